internal import CPrefetch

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
struct Row {
  // What every frame reads comes first.
  var cells: [Cell] = []
  private(set) var isMoving: Bool = false
  var springs: RowSprings
  var look: RowLook = RowLook()
  var gear: Gear = Gear()
  var frameMotion: FrameMotion = FrameMotion()
  let layer: Layer = Layer()
  /// The digits at the look's font size.
  var digitStamps: [Stamp] = []
  var builder: RollingNumber.ElementBuilder?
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
    if isMoving { fetchCells() }
    var moving: Bool = false
    if frameMotion.needsPlacing {
      frameMotion.advance(to: time, with: &springs.layout)
      moving = frameMotion.isMoving
    }
    if gear.isMoving { advanceGear(to: time) }
    var anyHasLeft: Bool = false
    for index: Int in cells.indices {
      if cells[index].advance(to: time, with: &springs) { moving = true }
      anyHasLeft = anyHasLeft || cells[index].hasLeft
    }
    if anyHasLeft { removeCellsThatLeft() }
    isMoving = moving || gear.isMoving
  }

  /// Brings the layers up to the springs.
  mutating func place() {
    if frameMotion.needsPlacing { placeFrame() }
    for index: Int in cells.indices {
      if cells[index].needsPlacing { placeCell(at: index) }
      if cells[index].needsTurning { cells[index].turn(travel: look.travel) }
    }
  }

  mutating func snap() {
    frameMotion.snap()
    gear.snap()
    for index: Int in cells.indices { cells[index].snap() }
    removeCellsThatLeft()
    isMoving = false
  }

  /// The row must have been advanced to `time`.
  mutating func setStyle(_ newStyle: NumberStyle, at time: Double) {
    if newStyle.spring != style.spring || newStyle.count != style.count {
      springs = RowSprings(newStyle)
      frameMotion.changeSpring(at: time)
      gear.changeSpring(at: time)
      for index: Int in cells.indices { cells[index].changeSpring(at: time) }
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

  mutating func setTypeface(_ newTypeface: any Typeface, numerals: [String]) {
    typeface = newTypeface
    digits = DigitSet(numerals: numerals, typeface: typeface)
    for index: Int in cells.indices {
      let isDigit: Bool = cells[index].column.kind == .digit
      cells[index].setFaces(isDigit ? digits.faces : cells[index].faces.map { newTypeface.shape($0.string) })
    }
  }

  /// Among thousands of numbers a row has left the cache since the last frame. Asked for together, its cells and
  /// their layers arrive together.
  @inline(__always)
  private func fetchCells() {
    cells.withUnsafeBufferPointer { cells in
      for index: Int in cells.indices {
        roll_prefetch(UInt(bitPattern: cells.baseAddress) &+ UInt(index &* MemoryLayout<Cell>.stride), 256)
      }
      for index: Int in cells.indices { roll_prefetch(UInt(bitPattern: ObjectIdentifier(cells[index].layer)), 128) }
    }
  }

  @inline(never)
  private mutating func placeCell(at index: Int) {
    if cells[index].needsDressing { cells[index].dress(look, digitStamps: digitStamps, builder: builder) }
    cells[index].place(look)
  }

  private mutating func advanceGear(to time: Double) {
    gear.advance(to: time, with: &springs.wheel)
    for index: Int in cells.indices {
      guard cells[index].wheel.isGeared else { continue }
      let radix: Int = cells[index].wheel.strip.radix
      cells[index].wheel.follow(gear.reading(weight: cells[index].column.weight, radix: radix), radix: radix)
      cells[index].noteNewStrip()
    }
  }

  private mutating func removeCellsThatLeft() {
    for cell: Cell in cells where cell.hasLeft { cell.layer.removeFromParent() }
    cells.removeAll(where: \.hasLeft)
  }
}
