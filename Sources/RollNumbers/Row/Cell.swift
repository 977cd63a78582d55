/// One column on screen: a layer with a wheel, a place in the row and a presence, each on its own spring.
struct Cell {
  let layer: Layer = Layer()
  var column: Column
  var wheel: Wheel
  /// Its middle, in ems from the row's anchor.
  var x: SprungValue = SprungValue(0)
  /// From 0 when it has left to 1 when it has arrived.
  var presence: SprungValue = SprungValue(0, tolerance: 0.004)
  /// Which way it is displaced while not fully present: 1 is below.
  var side: Double = 1
  var isLeaving: Bool = false
  /// In ems.
  var width: Double = 0
  var needsPlacing: Bool = true
  /// What the wheel's faces show: the ten digits, or the few symbols that are in sight.
  private(set) var faces: [ShapedText]
  /// How far the faces have been seen to move: the wheel's position, less its cross-fades.
  var seenTurns: Double { placedPosition - unseenTurns }
  private var placedPosition: Double = 0
  private var unseenTurns: Double = 0
  private var faceLayers: [FaceLayer] = []

  init(_ column: Column, faces: [ShapedText]) {
    self.column = column
    self.faces = faces
    wheel = Wheel(face: column.digit, radix: column.radix, order: column.kind == .digit ? .ascending : .blank)
  }

  var isMoving: Bool { wheel.isMoving || x.isMoving || presence.isMoving }
  var hasLeft: Bool { isLeaving && !presence.isMoving }
  var finalText: ShapedText { faces[wheel.finalFace ?? 0] }

  /// The face nearest the window's middle, read from the layers.
  var nearestFace: String {
    let nearest: FaceLayer = faceLayers[modulo(Int(placedPosition.rounded()), faceLayers.count)]
    let shown: FaceLayer? = ([nearest] + faceLayers).first { !$0.layer.isHidden && $0.face >= 0 }
    return shown.map { faces[$0.face].string } ?? column.face
  }

  mutating func advance(to time: Double, with springs: inout RowSprings) {
    if wheel.isMoving {
      wheel.advance(to: time, with: &springs.wheel)
      needsPlacing = true
    }
    if x.isMoving || presence.isMoving {
      x.advance(to: time, with: &springs.layout)
      presence.advance(to: time, with: &springs.layout)
      needsPlacing = true
    }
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

  mutating func invalidateFaces() {
    for index: Int in faceLayers.indices { faceLayers[index].invalidate() }
    needsPlacing = true
  }

  /// Sets the window, and as many face layers as can be in sight at once.
  mutating func adopt(_ look: RowLook) {
    let isDigit: Bool = column.kind == .digit
    let count: Int = isDigit && !look.isMasked ? 10 : 2
    if faceLayers.count != count {
      layer.removeAllChildren()
      faceLayers = (0..<count).map { _ in FaceLayer() }
      for face: FaceLayer in faceLayers { layer.addChild(face.layer) }
    }
    // Far wider than any ink, so that italics are never clipped sideways.
    let window: Rect = Rect(center: .zero, size: Size(width: 1e6, height: look.cellHeight))
    layer.mask = isDigit && look.isMasked ? Layer.Mask(window, fade: look.fade) : nil
    wheel.tolerance = look.wheelTolerance
    x.tolerance = 0.1 / Double(look.fontSize)
    invalidateFaces()
  }

  /// Brings the layers up to the springs.
  mutating func place(_ look: RowLook, builder: ElementBuilder?) {
    needsPlacing = false
    let pixels: Double = x.value * Double(look.fontSize)
    // It shrinks as its room does, so that it hardly overlaps its neighbours on the way in or out.
    let absence: Double = (1 - presence.value) * look.travel
    layer.place(
      at: Point(x: x.isMoving ? pixels : pixels.rounded(), y: absence * side * 0.4 * look.cellHeight),
      scale: 1 - 0.8 * absence, opacity: presence.value * presence.value * (3 - 2 * presence.value))

    let position: Double = wheel.position
    unseenTurns += (position - placedPosition) * (1 - look.travel)
    placedPosition = position
    let count: Int = faceLayers.count
    let first: Int = Int(position.rounded(.down)) - count / 2 + 1
    let slide: Double = column.kind == .digit ? look.slide : 1
    // A symbol has no window to hide behind, so it keeps nearer its cell.
    let pitch: Double = (column.kind == .digit ? look.pitch : look.cellHeight / 2) * look.travel
    for index: Int in first..<first + count {
      let slot: Int = count == 2 ? index & 1 : modulo(index, count)
      let distance: Double = Double(index) - position
      let opacity: Double = Self.opacity(at: abs(distance), slide: slide, reach: Double(count / 2))
      guard opacity > 0, let face: Int = wheel.strip.face(at: index) else {
        faceLayers[slot].layer.isHidden = true
        continue
      }
      if faceLayers[slot].face != face { show(face, inSlot: slot, look: look, builder: builder) }
      let scale: Double = 1 - 0.4 * slide * look.travel * min(abs(distance), 1)
      faceLayers[slot].place(y: distance * pitch, scale: scale, opacity: opacity)
    }
  }

  /// An unmasked stack is dim outside the window, and fades out at its ends so that no face pops in.
  private static func opacity(at distance: Double, slide: Double, reach: Double) -> Double {
    guard distance < reach else { return 0 }
    let gone: Double = min(distance / Wheel.slideReach, 1)
    let sliding: Double = 1 - slide * gone * gone
    return reach == 1 ? sliding : sliding * (1 - 0.72 * min(distance, 1)) * min(reach - distance, 1)
  }

  @inline(never)
  private mutating func show(_ face: Int, inSlot slot: Int, look: RowLook, builder: ElementBuilder?) {
    let text: ShapedText = faces[face]
    guard let builder: ElementBuilder = builder else { return faceLayers[slot].show(face, text: text, look: look) }
    let column: Column = column
    let size: Size = Size(width: (width * Double(look.fontSize)).rounded(), height: look.cellHeight)
    faceLayers[slot].show(face, text: text, look: look) { glyph in
      builder(
        Element(
          id: column.id, kind: column.kind, face: text.string, fontSize: look.fontSize, cellSize: size, glyph: glyph))
    }
  }
}
