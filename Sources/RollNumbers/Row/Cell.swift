/// One column on screen: a layer with a place in the row and a presence, each on its own spring. Its `Dial` turns it.
struct Cell {
  let layer: Layer = Layer()
  /// Its layer has yet to be given its faces.
  var needsDressing: Bool = true
  var isLeaving: Bool = false
  /// Its middle, in ems from the row's anchor.
  var x: SprungValue = SprungValue(0)
  /// From 0 when it has left to 1 when it has arrived.
  var presence: SprungValue = SprungValue(0, tolerance: 0.004)
  /// Which way it is displaced while not fully present: 1 is below.
  var side: Double = 1
  /// In ems.
  var width: Double = 0
  var column: Column
  var poser: FacePoser = FacePoser()
  /// What the wheel's faces show: the ten digits, or the few symbols that are in sight.
  private(set) var faces: [ShapedText]

  init(_ column: Column, faces: [ShapedText]) {
    self.column = column
    self.faces = faces
  }

  var isMoving: Bool { x.isMoving || presence.isMoving }
  var hasLeft: Bool { isLeaving && !presence.isMoving }

  mutating func advance(to time: Double, with solver: inout SpringSolver) {
    x.advance(to: time, with: &solver)
    presence.advance(to: time, with: &solver)
  }

  mutating func changeSpring(at time: Double) {
    x.changeSpring(at: time)
    presence.changeSpring(at: time)
  }

  mutating func snap() {
    x.snap(to: x.target)
    presence.snap(to: presence.target)
  }

  mutating func setFaces(_ faces: [ShapedText]) { (self.faces, needsDressing) = (faces, true) }

  /// Takes a new symbol among its faces, in place of one that `strip` has no use for, and answers its number.
  mutating func addFace(_ text: ShapedText, to strip: FaceStrip) -> Int {
    let face: Int = min(strip.firstUnusedFace, faces.count)
    if face == faces.count { faces.append(text) } else { faces[face] = text }
    needsDressing = true
    return face
  }

  mutating func adopt(_ look: RowLook) {
    // Open at the sides, so that italics are never clipped.
    layer.mask = column.kind == .digit && look.isMasked ? .band(height: look.cellHeight, fade: look.fade) : nil
    x.tolerance = 0.1 / Double(look.fontSize)
    needsDressing = true
  }

  /// Gives its layer the faces as stamps, or where those will not do, answers the layers that draw them.
  mutating func dress(_ look: RowLook, digitStamps: StampTable?, builder: RollingNumber.ElementBuilder?) -> FaceLayers?
  {
    needsDressing = false
    layer.removeAllChildren()
    let isStack: Bool = column.kind == .digit && !look.isMasked
    layer.stampTable = builder != nil || isStack ? nil : column.kind == .digit ? digitStamps : look.stamps(of: faces)
    guard layer.stampTable == nil else { return nil }
    let size: Size = Size(width: (width * Double(look.fontSize)).rounded(), height: look.cellHeight)
    return FaceLayers(count: isStack ? 10 : 2, in: layer) { [faces, column] face in
      let text: Layer = Layer(.text(faces[face], size: look.fontSize))
      text.position = look.origin(of: faces[face])
      return builder?(
        RollingNumber.Element(
          id: column.id, kind: column.kind, face: faces[face].string, fontSize: look.fontSize, cellSize: size,
          glyph: Layer(children: [text]))) ?? text
    }
  }

  /// Brings the layer up to `x` and `presence`.
  func place(_ look: RowLook) {
    let pixels: Double = x.value * Double(look.fontSize)
    // It shrinks as its room does, so that it hardly overlaps its neighbours on the way in or out.
    let absence: Double = (1 - presence.value) * look.travel
    layer.place(
      at: Point(x: x.isMoving ? pixels : pixels.rounded(), y: absence * side * 0.4 * look.cellHeight),
      scale: 1 - 0.8 * absence, opacity: presence.value * presence.value * (3 - 2 * presence.value))
  }
}
