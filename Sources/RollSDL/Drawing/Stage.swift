/// Places a scene on an output, turned and inside a margin, and flattens it.
struct Stage {
  static let longestSide: Double = 16384
  static let largestMargin: Double = 45

  var outputSize: Size { didSet { place() } }
  /// Whole pixels of the output by which everything is moved.
  var shift: Point = .zero { didSet { place() } }
  private(set) var list: DrawList = DrawList()
  private let rotation: Rotation
  private let margin: Double
  private let root: Layer = Layer()

  init(size: Size, rotation: Rotation, margin: Double) throws {
    guard (1...Self.longestSide).contains(size.width), (1...Self.longestSide).contains(size.height) else {
      throw DisplayError("each side of a picture must be from 1 to \(Int(Self.longestSide)) pixels")
    }
    guard (0...Self.largestMargin).contains(margin) else {
      throw DisplayError("the margin must be from 0 to \(Int(Self.largestMargin)) percent")
    }
    outputSize = Size(width: size.width.rounded(), height: size.height.rounded())
    self.rotation = rotation
    self.margin = margin
    root.rotation = Double(rotation.rawValue) * .pi / 180
    place()
  }

  var sceneSize: Size {
    let size: Size = area.size
    return rotation == .right || rotation == .left ? Size(width: size.height, height: size.width) : size
  }

  func scenePoint(fromOutput point: Point) -> Point {
    let x: Double = point.x - root.position.x
    let y: Double = point.y - root.position.y
    switch rotation {
    case .upright: return Point(x: x, y: y)
    case .right: return Point(x: y, y: -x)
    case .upsideDown: return Point(x: -x, y: -y)
    case .left: return Point(x: -y, y: x)
    }
  }

  mutating func flatten(_ layer: Layer) {
    guard rotation != .upright || root.position != .zero else { return list.update(from: layer) }
    if layer.parent !== root {
      root.removeAllChildren()
      root.addChild(layer)
    }
    list.update(from: root)
  }

  private var area: Rect {
    Rect(size: outputSize).insetBy(
      dx: (outputSize.width * margin / 100).rounded(.down), dy: (outputSize.height * margin / 100).rounded(.down))
  }

  private func place() {
    root.position = Point(
      x: shift.x + (rotation == .right || rotation == .upsideDown ? area.maxX : area.x),
      y: shift.y + (rotation == .left || rotation == .upsideDown ? area.maxY : area.y))
  }
}
