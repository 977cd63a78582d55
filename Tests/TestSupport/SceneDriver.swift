import RollScene

/// Stands in for a window, and keeps what a scene asks of it.
package final class RecordingHost: SceneHost {
  package let rendererName = "cpu"
  package let lastFrameWork = 0.0012
  package var clipboard = ""
  package private(set) var isClosed = false

  package init() {}

  package func close() { isClosed = true }
}

/// Runs a scene on a simulated clock as a frame loop would, advancing it only when it asks, and uses it as a person
/// would: by its keys, and by what is written on it.
package final class SceneDriver<Subject: Scene> {
  package struct Text {
    package let string: String
    /// Around its ink, in pixels of the window.
    package let frame: Rect
    package let size: Double
    package let opacity: Double
  }

  package let scene: Subject
  package private(set) var size: Size
  package private(set) var time = 100.0
  package private(set) var request = FrameRequest.now

  package init(_ scene: Subject, size: Size = Size(width: 1280, height: 720)) {
    self.scene = scene
    self.size = size
    resize(to: size)
  }

  package func resize(to size: Size) {
    self.size = size
    scene.layout(in: size, at: time)
    frame()
  }

  package func frame() { request = scene.advance(to: time) }

  package func wait(_ seconds: Double, frameTime: Double = 1 / 60, eachFrame: () -> Void = {}) {
    let end = time + seconds
    while time < end {
      switch request {
      case .now: time = min(time + frameTime, end)
      case .at(let due): time = min(max(due, time + frameTime), end)
      case .never: time = end
      }
      frame()
      eachFrame()
    }
  }

  @discardableResult
  package func send(_ event: InputEvent) -> Bool {
    defer { frame() }
    return scene.handle(event, at: time)
  }

  /// Presses keys such as `q` or `ctrl+shift+z`.
  package func press(_ keys: String..., isRepeat: Bool = false) {
    for key in keys { send(.key(KeyPress(chord: key, isRepeat: isRepeat))) }
  }

  /// Types into an open field, and presses Enter.
  package func enter(_ text: String) {
    for character in text {
      send(.key(KeyPress(character == " " ? "space" : character.lowercased())))
      send(.text(String(character)))
    }
    press("enter")
  }

  package func click(at point: Point) {
    for event in [InputEvent.pointerMoved(point), .pointerDown(point), .pointerUp(point)] { send(event) }
  }

  /// Clicks the frontmost line that says exactly this.
  package func click(_ string: String) throws { click(at: try text(string).frame.center) }

  package func text(_ string: String) throws -> Text {
    guard let text = texts.last(where: { $0.string == string }) else {
      throw TestFailure("'\(string)' is not among \(texts.map(\.string))")
    }
    return text
  }

  /// Whether the lines in sight hold this, where a line may have wrapped at a space.
  package func shows(_ part: String) -> Bool { texts.map(\.string).joined(separator: " ").contains(part) }

  /// Every line in sight, back to front.
  package var texts: [Text] { Self.texts(in: scene.layer, origin: .zero, scale: 1, opacity: 1, window: nil) }

  /// The lines that leave the window or cross one another.
  package var layoutFaults: [String] {
    let all = texts
    return all.enumerated().flatMap { index, text in
      let box = text.frame
      let isOutside = box.x < 0 || box.y < 0 || box.maxX > size.width || box.maxY > size.height
      let crossed = all[..<index].filter { Self.common($0.frame, box.insetBy(dx: 1, dy: 1)) != nil }
      return (isOutside ? ["'\(text.string)' is outside"] : []) + crossed.map { "'\(text.string)' on '\($0.string)'" }
    }
  }

  private static func common(_ first: Rect, _ second: Rect) -> Rect? {
    let (x, y) = (max(first.x, second.x), max(first.y, second.y))
    let rect = Rect(x: x, y: y, width: min(first.maxX, second.maxX) - x, height: min(first.maxY, second.maxY) - y)
    return rect.width > 0 && rect.height > 0 ? rect : nil
  }

  private static func texts(in layer: Layer, origin: Point, scale: Double, opacity: Double, window: Rect?) -> [Text] {
    guard !layer.isHidden, layer.opacity > 0 else { return [] }
    let origin = Point(x: origin.x + layer.position.x * scale, y: origin.y + layer.position.y * scale)
    let (scale, opacity) = (scale * layer.scale, opacity * layer.opacity)
    func placed(_ rect: Rect, by factor: Double) -> Rect? {
      let rect = Rect(
        x: origin.x + rect.x * factor, y: origin.y + rect.y * factor, width: rect.width * factor,
        height: rect.height * factor)
      return common(rect, window ?? rect)
    }
    var found: [Text] = []
    if case .text(let shaped, let size) = layer.content, let frame = placed(shaped.ink, by: Double(size) * scale) {
      found.append(Text(string: shaped.string, frame: frame, size: Double(size) * scale, opacity: opacity))
    }
    let inner = layer.mask.map { placed($0.rect, by: scale) ?? .zero } ?? window
    return found
      + layer.children.flatMap { texts(in: $0, origin: origin, scale: scale, opacity: opacity, window: inner) }
  }
}
