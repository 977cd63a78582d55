/// The springs that a row's values share.
struct RowSprings {
  private static let longestCountingLayout: Double = 0.2

  var wheel: SpringSolver
  /// Never overshoots. Every position is then a mix of positions that it has had, so no column leaves the box.
  var layout: SpringSolver

  init(_ style: NumberStyle) {
    var calm: Spring = style.spring.withoutBounce
    // A count soon has another value to show, and reads wrongly until a new leading digit has arrived.
    if style.count != .none { calm.speed = max(calm.speed, calm.duration / Self.longestCountingLayout) }
    wheel = SpringSolver(style.spring)
    layout = SpringSolver(calm)
  }
}

/// A formatted value as a row of cells, matched by id from one value to the next.
///
/// `Row+Changes` turns the wheels, and `Row+Layout` places the cells. The row's layer has its origin on the anchor:
/// the left, middle or right of the box, level with the middle of the digits.
struct Row: ~Copyable {
  // What turning wheels need in every frame comes first, up to `springs.wheel`.
  /// One for each cell, in the same order.
  var dials: Dials = Dials()
  let layer: Layer = Layer()
  private(set) var isMoving: Bool = false
  /// Its layer or its cells' are behind their springs or the look. It stays set while those move.
  var needsPlacing: Bool = true
  /// The last change went to the gear. Otherwise that is at rest.
  var isGeared: Bool = false
  /// The look's, for plain dials.
  private var pitch: Float = 0
  var springs: RowSprings
  var cells: [Cell] = []
  var look: RowLook = RowLook()
  var gear: Gear = Gear()
  var frameMotion: FrameMotion = FrameMotion()
  /// The digits at the look's font size.
  var digitStamps: StampTable?
  var builder: RollingNumber.ElementBuilder? {
    didSet {
      for index: Int in cells.indices { cells[index].needsDressing = true }
      needsPlacing = true
    }
  }
  /// Whether digits fall as the value rises. Zero keeps what it had, so that -1 to 0 is one face.
  var isBelowZero: Bool = false
  var style: NumberStyle
  var typeface: any Typeface
  var digits: DigitSet
  /// The room that the row may use.
  var frame: Rect = .zero
  /// Ems that a count will need, so that the font size holds still while it runs.
  private(set) var reservedWidth: Double = 0

  init(typeface: any Typeface, style: NumberStyle, numerals: [String]) {
    self.typeface = typeface
    self.style = style
    springs = RowSprings(style)
    digits = DigitSet(numerals: numerals, typeface: typeface)
  }

  /// Moves the springs. The layers follow at `place`.
  mutating func advance(to time: Double) {
    var moving: Bool = needsPlacing && advanceLayout(to: time)
    if isGeared && advanceGear(to: time) { moving = true }
    for index: Int in dials.indices {
      dials.prefetchAhead(of: index)
      if dials[index].advance(to: time, with: &springs.wheel) { moving = true }
    }
    isMoving = moving
  }

  /// Brings the layers up to the springs.
  mutating func place() {
    if needsPlacing { placeLayout() }
    for index: Int in dials.indices where dials[index].needsTurning {
      if dials[index].isPlain { dials[index].turn(pitch: pitch) } else { poseFaces(at: index) }
    }
  }

  mutating func snap() {
    frameMotion.snap()
    gear.snap()
    for index: Int in cells.indices {
      cells[index].snap()
      dials[index].wheel.snap()
    }
    removeCellsThatLeft()
    (isMoving, needsPlacing) = (false, true)
  }

  /// The row must have been advanced to `time`.
  mutating func setStyle(_ newStyle: NumberStyle, at time: Double) {
    if newStyle.spring != style.spring || newStyle.count != style.count {
      springs = RowSprings(newStyle)
      frameMotion.changeSpring(at: time)
      gear.changeSpring(at: time)
      for index: Int in cells.indices {
        cells[index].changeSpring(at: time)
        dials[index].wheel.changeSpring(at: time)
      }
    }
    let wheelsAreStill: Bool = !isMoving
    style = newStyle
    layOut(at: time, animated: true, restyling: true)
    // With no face on its way there is nothing to blend.
    if wheelsAreStill { frameMotion.snapBlends() }
  }

  mutating func reserve(width: Double, at time: Double) {
    guard width != reservedWidth else { return }
    reservedWidth = width
    layOut(at: time, animated: true, restyling: false)
  }

  /// The row must be laid out again afterwards.
  mutating func setTypeface(_ newTypeface: any Typeface, numerals: [String]) {
    typeface = newTypeface
    digits = DigitSet(numerals: numerals, typeface: typeface)
    for index: Int in cells.indices {
      let isDigit: Bool = cells[index].column.kind == .digit
      cells[index].setFaces(isDigit ? digits.faces : cells[index].faces.map { newTypeface.shape($0.string) })
    }
  }

  /// Answers whether the frame or a cell is still moving.
  @inline(never)
  private mutating func advanceLayout(to time: Double) -> Bool {
    frameMotion.advance(to: time, with: &springs.layout)
    for index: Int in cells.indices { cells[index].advance(to: time, with: &springs.layout) }
    removeCellsThatLeft()
    return isLayoutMoving()
  }

  @inline(never)
  private mutating func placeLayout() {
    needsPlacing = isLayoutMoving()
    placeFrame()
    pitch = Float(look.pitch)
    for index: Int in cells.indices {
      if cells[index].needsDressing {
        cells[index].poser.faceLayers = cells[index].dress(look, digitStamps: digitStamps, builder: builder)
        dials[index].noteNewStrip()
      }
      cells[index].place(look)
      let kind: Column.Kind = cells[index].column.kind
      cells[index].poser.adopt(look, kind: kind, for: &dials[index])
    }
  }

  @inline(never)
  private mutating func poseFaces(at index: Int) { cells[index].poser.pose(&dials[index]) }

  private func isLayoutMoving() -> Bool { frameMotion.isMoving || cells.indices.contains { cells[$0].isMoving } }

  /// Answers whether it is still moving.
  private mutating func advanceGear(to time: Double) -> Bool {
    guard gear.isMoving else { return false }
    gear.advance(to: time, with: &springs.wheel)
    for index: Int in dials.indices where dials[index].wheel.isGeared {
      let radix: Int = dials[index].wheel.strip.radix
      dials[index].wheel.follow(gear.reading(weight: cells[index].column.weight, radix: radix), radix: radix)
      dials[index].noteNewStrip()
    }
    return gear.isMoving
  }

  private mutating func removeCellsThatLeft() {
    for index: Int in cells.indices.reversed() where cells[index].hasLeft {
      cells.remove(at: index).layer.removeFromParent()
      dials.remove(at: index)
    }
  }
}
