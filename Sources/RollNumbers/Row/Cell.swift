/// One column on screen: a layer with a wheel, a place in the row and a presence, each on its own spring.
///
/// What a turning wheel needs in every frame comes first, to share as few cache lines as it can.
struct Cell {
  let layer: Layer = Layer()
  /// Draws the faces where the layer's own stamps cannot.
  private var faceLayers: FaceLayers?
  private var faceLook: FaceLook = FaceLook()
  private(set) var needsDressing: Bool = true
  /// Its layer is behind `x`, `presence` or the row's look. It stays set while they move.
  var needsPlacing: Bool = true
  /// Its faces are behind the wheel.
  private(set) var needsTurning: Bool = true
  var isLeaving: Bool = false
  private var placedPosition: Double = 0
  /// The whole position on the wheel of the upper face that the layer's stamps show, unless the strip has changed.
  private var stampedPosition: Int = .min
  private var stampedFaces: (even: Int32, odd: Int32) = (-1, -1)
  var wheel: Wheel

  /// Its middle, in ems from the row's anchor.
  var x: SprungValue = SprungValue(0)
  /// From 0 when it has left to 1 when it has arrived.
  var presence: SprungValue = SprungValue(0, tolerance: 0.004)
  /// Which way it is displaced while not fully present: 1 is below.
  var side: Double = 1
  /// In ems.
  var width: Double = 0
  private var unseenTurns: Double = 0
  var column: Column
  /// What the wheel's faces show: the ten digits, or the few symbols that are in sight.
  private(set) var faces: [ShapedText]

  init(_ column: Column, faces: [ShapedText]) {
    self.column = column
    self.faces = faces
    wheel = Wheel(face: column.digit, radix: column.radix, order: column.kind == .digit ? .ascending : .blank)
  }

  var hasLeft: Bool { isLeaving && !presence.isMoving }
  var finalText: ShapedText { faces[wheel.finalFace ?? 0] }
  /// How far the faces have been seen to move: the wheel's position, less its cross-fades.
  var seenTurns: Double { placedPosition - unseenTurns }

  /// The face nearest the window's middle, read from the layers.
  var nearestFace: String {
    let nearest: Int = Int(placedPosition.rounded())
    let shown: [Int] = [nearest, nearest + (Double(nearest) > placedPosition ? -1 : 1)].compactMap { index in
      if let faceLayers: FaceLayers = faceLayers { return faceLayers.face(at: index) }
      let drawn: Stamp.Impression = index & 1 == 0 ? layer.impressions.0 : layer.impressions.1
      return drawn.opacity > 0 && drawn.index >= 0 && !needsDressing ? Int(drawn.index) : nil
    }
    return shown.first.map { faces[$0].string } ?? column.face
  }

  /// Answers whether it is still moving.
  @inline(__always)
  mutating func advance(to time: Double, with springs: inout RowSprings) -> Bool {
    if wheel.isMoving {
      wheel.advance(to: time, with: &springs.wheel)
      needsTurning = true
    }
    guard needsPlacing else { return wheel.isMoving }
    x.advance(to: time, with: &springs.layout)
    presence.advance(to: time, with: &springs.layout)
    return wheel.isMoving || x.isMoving || presence.isMoving
  }

  mutating func changeSpring(at time: Double) {
    wheel.changeSpring(at: time)
    x.changeSpring(at: time)
    presence.changeSpring(at: time)
  }

  mutating func snap() {
    wheel.snap()
    x.snap(to: x.target)
    presence.snap(to: presence.target)
    needsPlacing = true
  }

  mutating func setFaces(_ faces: [ShapedText]) {
    self.faces = faces
    invalidateFaces()
  }

  /// Takes a new symbol among its faces, in place of one that is out of sight, and answers its number.
  mutating func addFace(_ text: ShapedText) -> Int {
    let face: Int = min(wheel.strip.firstUnusedFace, faces.count)
    if face == faces.count { faces.append(text) } else { faces[face] = text }
    invalidateFaces()
    return face
  }

  /// For when the wheel has been given other faces.
  mutating func noteNewStrip() { (needsTurning, stampedPosition) = (true, .min) }

  /// For when the faces, their size or their builder have changed.
  mutating func invalidateFaces() { (needsDressing, needsPlacing, faceLayers) = (true, true, nil) }

  mutating func adopt(_ look: RowLook) {
    // Far wider than any ink, so that italics are never clipped sideways.
    let window: Rect = Rect(center: .zero, size: Size(width: 1e6, height: look.cellHeight))
    layer.mask = column.kind == .digit && look.isMasked ? Layer.Mask(window, fade: look.fade) : nil
    wheel.tolerance = look.wheelTolerance
    x.tolerance = 0.1 / Double(look.fontSize)
    invalidateFaces()
  }

  /// Chooses what draws the faces.
  mutating func dress(_ look: RowLook, digitStamps: [Stamp], builder: RollingNumber.ElementBuilder?) {
    needsDressing = false
    noteNewStrip()
    layer.removeAllChildren()
    let isStack: Bool = column.kind == .digit && !look.isMasked
    let stamps: [Stamp] = builder != nil || isStack ? [] : column.kind == .digit ? digitStamps : look.stamps(of: faces)
    layer.setStamps(stamps)
    guard stamps.isEmpty else { return }
    let size: Size = Size(width: (width * Double(look.fontSize)).rounded(), height: look.cellHeight)
    faceLayers = FaceLayers(count: isStack ? 10 : 2, in: layer) { [faces, column] face in
      let text: Layer = Layer(.text(faces[face], size: look.fontSize))
      text.position = look.origin(of: faces[face])
      return builder?(
        RollingNumber.Element(
          id: column.id, kind: column.kind, face: faces[face].string, fontSize: look.fontSize, cellSize: size,
          glyph: Layer(children: [text]))) ?? text
    }
  }

  /// Brings the layer up to `x` and `presence`.
  mutating func place(_ look: RowLook) {
    (needsPlacing, needsTurning) = (x.isMoving || presence.isMoving, true)
    faceLook = FaceLook(look, kind: column.kind)
    let pixels: Double = x.value * Double(look.fontSize)
    // It shrinks as its room does, so that it hardly overlaps its neighbours on the way in or out.
    let absence: Double = (1 - presence.value) * look.travel
    layer.place(
      at: Point(x: x.isMoving ? pixels : pixels.rounded(), y: absence * side * 0.4 * look.cellHeight),
      scale: 1 - 0.8 * absence, opacity: presence.value * presence.value * (3 - 2 * presence.value))
  }

  /// Brings the faces up to the wheel.
  @inline(__always)
  mutating func turn(travel: Double) {
    needsTurning = false
    let position: Double = wheel.position
    if travel != 1 { unseenTurns += (position - placedPosition) * (1 - travel) }
    placedPosition = position
    guard faceLayers == nil else { return turnFaceLayers() }
    // One impression takes the even positions and one the odd, so a face keeps its place in the order of drawing.
    let upper: Int = position.floored
    let (even, odd): (Int, Int) = (upper &+ upper & 1, upper | 1)
    if upper != stampedPosition { lookUpFaces(even: even, odd: odd) }
    stampedPosition = upper
    let first: Stamp.Impression = faceLook.impression(of: stampedFaces.even, at: Double(even) - position)
    let second: Stamp.Impression = faceLook.impression(of: stampedFaces.odd, at: Double(odd) - position)
    // Uncounted, as a retain and a release would cost as much as all the rest.
    Unmanaged.passUnretained(layer)._withUnsafeGuaranteedRef { $0.setImpressions(first, second) }
  }

  private mutating func lookUpFaces(even: Int, odd: Int) {
    stampedFaces = (Int32(wheel.strip.face(at: even) ?? -1), Int32(wheel.strip.face(at: odd) ?? -1))
  }

  @inline(never)
  private func turnFaceLayers() { faceLayers?.place(wheel, look: faceLook) }
}
