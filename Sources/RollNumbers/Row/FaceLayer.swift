/// A layer that shows one face of a column at a time. A few of them take turns as the wheel goes round.
struct FaceLayer {
  let layer: Layer = Layer()
  private(set) var face: Int = -1
  /// From the face's middle to the layer's origin.
  private var offset: Point = .zero
  /// What an element builder has made so far, by face.
  private var built: [Int: Layer] = [:]

  /// For when the faces, their size or their builder have changed.
  mutating func invalidate() {
    face = -1
    guard !built.isEmpty else { return }
    built.removeAll()
    layer.removeAllChildren()
  }

  mutating func show(_ face: Int, text: ShapedText, look: RowLook) {
    self.face = face
    offset = Self.origin(of: text, look: look)
    layer.content = .text(text, size: look.fontSize)
  }

  /// - Parameter build: Given the plain glyph, returns what to show in its place.
  mutating func show(_ face: Int, text: ShapedText, look: RowLook, build: (Layer) -> Layer) {
    self.face = face
    offset = .zero
    layer.content = nil
    layer.removeAllChildren()
    if built[face] == nil {
      let glyph: Layer = Layer(.text(text, size: look.fontSize))
      glyph.position = Self.origin(of: text, look: look)
      built[face] = build(Layer(children: [glyph]))
    }
    if let element: Layer = built[face] { layer.addChild(element) }
  }

  func place(y: Double, scale: Double, opacity: Double) {
    layer.place(at: Point(x: offset.x * scale, y: y + offset.y * scale), scale: scale, opacity: opacity)
  }

  private static func origin(of text: ShapedText, look: RowLook) -> Point {
    Point(x: -(text.advance * Double(look.fontSize) / 2).rounded(), y: look.baseline)
  }
}
