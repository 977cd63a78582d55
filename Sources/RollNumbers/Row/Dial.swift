/// A column's wheel, and the faces that it shows in the column's layer.
///
/// It is all that a turning wheel needs in a frame, and fills three cache lines. The rest of the column is its `Cell`.
struct Dial {
  var wheel: Wheel
  /// Its faces are behind the wheel.
  private(set) var needsTurning: Bool = true
  private var hasNewStrip: Bool = true
  /// What the strip has on either side of `placedPosition`.
  private var stampedFaces: (even: Int8, odd: Int8) = (-1, -1)
  private var faceLook: FaceLook = FaceLook()
  /// The share of the wheel's motion that shows only as a fade.
  private var crossFade: Float = 0
  private var placedPosition: Double = 0
  private var unseenTurns: Double = 0
  /// Of its cell's layer.
  let node: Node
  /// Draws the faces where the layer's own stamps cannot.
  private var faceLayers: FaceLayers?

  init(for cell: Cell) {
    let column: Column = cell.column
    wheel = Wheel(face: column.digit, radix: column.radix, order: column.kind == .digit ? .ascending : .blank)
    node = cell.layer.node
  }

  /// How far the faces have been seen to move: the wheel's position, less its cross-fades.
  var seenTurns: Double { placedPosition - unseenTurns }

  /// The face nearest the window's middle, read from the layers.
  func nearestFace(in layer: Layer) -> Int? {
    let nearest: Int = Int(placedPosition.rounded())
    let other: Int = nearest + (Double(nearest) > placedPosition ? -1 : 1)
    return shownFace(at: nearest, in: layer) ?? shownFace(at: other, in: layer)
  }

  /// Answers whether it is still moving.
  @inline(__always)
  mutating func advance(to time: Double, with solver: inout SpringSolver) -> Bool {
    guard wheel.isMoving else { return false }
    wheel.advance(to: time, with: &solver)
    needsTurning = true
    return wheel.isMoving
  }

  /// For when the wheel has been given other faces.
  mutating func noteNewStrip() { (needsTurning, hasNewStrip) = (true, true) }

  /// Without layers, the faces are the stamps of its own.
  mutating func showFaces(in layers: FaceLayers?) {
    faceLayers = layers
    noteNewStrip()
  }

  mutating func adopt(_ look: RowLook, kind: Column.Kind) {
    (faceLook, crossFade, needsTurning) = (FaceLook(look, kind: kind), Float(1 - look.travel), true)
  }

  /// Brings the faces up to the wheel.
  @inline(__always)
  mutating func turn() {
    needsTurning = false
    let (position, previous): (Double, Double) = (wheel.position, placedPosition)
    if crossFade != 0 { unseenTurns += (position - previous) * Double(crossFade) }
    placedPosition = position
    guard faceLayers == nil else { return turnFaceLayers() }
    // One impression takes the even positions and one the odd, so a face keeps its place in the order of drawing.
    let upper: Int = position.floored
    let (even, odd): (Int, Int) = (upper &+ upper & 1, upper | 1)
    if hasNewStrip || previous < Double(upper) || previous >= Double(upper) + 1 { lookUpFaces(even: even, odd: odd) }
    faceLook.show(
      stampedFaces.even, at: Double(even) - position, stampedFaces.odd, at: Double(odd) - position, in: node)
  }

  private func shownFace(at index: Int, in layer: Layer) -> Int? {
    if let faceLayers: FaceLayers = faceLayers { return faceLayers.face(at: index) }
    let drawn: Stamp.Impression = index & 1 == 0 ? layer.impressions.0 : layer.impressions.1
    return drawn.seenIndex >= 0 ? Int(drawn.index) : nil
  }

  private mutating func lookUpFaces(even: Int, odd: Int) {
    stampedFaces = (Int8(wheel.strip.face(at: even) ?? -1), Int8(wheel.strip.face(at: odd) ?? -1))
    hasNewStrip = false
  }

  @inline(never)
  private func turnFaceLayers() { faceLayers?.place(wheel, look: faceLook) }
}
