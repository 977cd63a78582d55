extension Row {
  /// How the row goes to a new value.
  struct Change {
    var time: Double
    var rises: Bool
    var easeDuration: Double?
    var isCut: Bool = false
    /// Only the format is new, so no wheel makes a whole turn for it.
    var isSameValue: Bool = false
  }

  /// Sends every cell to its part of `formatted`. The row must have been advanced to the change's time.
  mutating func show(_ formatted: FormattedNumber, change: Change) {
    var needsLayout: Bool = false
    if formatted.numerals != digits.numerals {
      setTypeface(typeface, numerals: formatted.numerals)
      needsLayout = true
    }
    if formatted.rounded != .zero { isBelowZero = formatted.isNegative }
    let step: Int = style.direction == .up || (change.rises && style.direction != .down) ? 1 : -1
    if !cells.indices.elementsEqual(formatted.columns, by: { !cells[$0].isLeaving && cells[$0].column.id == $1.id }) {
      match(formatted.columns, side: Double(step))
      needsLayout = true
    }

    let transition: NumberStyle.Transition = change.isCut ? .cut : transitionInEffect
    let departure: Wheel.Departure = Wheel.Departure(time: change.time, easeDuration: change.easeDuration)
    isGeared = transition == .geared
    if isGeared {
      gear.head(for: formatted, departure: departure, tolerance: look.wheelTolerance, with: &springs.wheel)
    } else {
      gear.snap(to: formatted)
    }
    let selection: NumberStyle.Columns =
      change.isSameValue || !makesWholeTurns(by: transition) ? .changed : style.columns
    let symbolsChanged: Bool = turnWheels(
      selection, to: formatted.columns, by: transition, step: step, departure: departure)
    if needsLayout || symbolsChanged { layOut(at: change.time, animated: true, restyling: needsLayout) }
    advance(to: change.time)
  }

  var transitionInEffect: NumberStyle.Transition {
    if style.columns == .none || style.effectiveTransition == .cut { return .cut }
    return style.reducesMotion ? .slide : style.effectiveTransition
  }

  /// Orders the cells as `columns`, making the new ones. One that is to leave stays beside its left-hand neighbour.
  private mutating func match(_ columns: [Column], side: Double) {
    let before: Range<Int> = cells.indices
    // Growing them step by step would scatter a new number's layers among the holes left behind.
    cells.reserveCapacity(columns.count)
    dials.reserveCapacity(columns.count)
    var order: [Int] = columns.map { column in before.first { cells[$0].column.id == column.id } ?? addCell(column) }
    var next: Int = 0
    for index: Int in cells.indices {
      let place: Int? = order.firstIndex(of: index)
      cells[index].isLeaving = place == nil
      if !cells[index].presence.isMoving { cells[index].side = place == nil ? -side : side }
      if place == nil { order.insert(index, at: next) }
      next = (place ?? next) + 1
    }
    guard !order.elementsEqual(order.indices) else { return }
    cells = order.map { cells[$0] }
    dials.reorder(as: order)
  }

  /// Answers its index.
  private mutating func addCell(_ column: Column) -> Int {
    let cell: Cell = Cell(column, faces: column.kind == .digit ? digits.faces : [typeface.shape(column.face)])
    cells.append(cell)
    dials.append(Dial(for: cell))
    return cells.count - 1
  }

  /// Answers whether a symbol changed, and with it perhaps the row's width.
  private mutating func turnWheels(
    _ selection: NumberStyle.Columns, to columns: [Column], by transition: NumberStyle.Transition, step: Int,
    departure: Wheel.Departure
  ) -> Bool {
    var digitsToTheRight: Int = columns.count { $0.kind == .digit }
    var isAfterFirstChange: Bool = false
    var symbolsChanged: Bool = false
    var remaining: IndexingIterator<[Column]> = columns.makeIterator()
    for index: Int in cells.indices {
      let previousFace: String = cells[index].column.face
      let previousRadix: Int = cells[index].column.radix
      if !cells[index].isLeaving, let column: Column = remaining.next() { cells[index].column = column }
      if cells[index].column.kind == .symbol {
        guard cells[index].column.face != previousFace else { continue }
        changeSymbol(at: index, isCut: transition == .cut, step: step, departure: departure)
        symbolsChanged = true
        continue
      }
      // The tens of minutes keep their six faces while the hours leave.
      let radix: Int = min(cells[index].column.radix, cells[index].column.digit < previousRadix ? previousRadix : .max)
      if transition == .geared && cells[index].column.weight > 0 {
        engageGear(at: index, radix: radix, time: departure.time)
        continue
      }
      dials[index].wheel.disengage(at: departure.time)
      guard !cells[index].isLeaving else { continue }
      digitsToTheRight -= 1
      let hasChanged: Bool = dials[index].wheel.finalFace != cells[index].column.digit
      // One that is only now arriving, or turning round, neither counts as the first change nor joins in.
      let isEstablished: Bool = cells[index].presence.target == 1
      isAfterFirstChange = isAfterFirstChange || (hasChanged && isEstablished)
      let joinsIn: Bool = selection == .all || (selection == .afterFirst && isAfterFirstChange)
      guard hasChanged || (joinsIn && isEstablished) else { continue }
      var staggered: Wheel.Departure = departure
      staggered.delay = style.stagger * Double(digitsToTheRight)
      turnWheel(at: index, by: transition, radix: radix, step: step, departure: staggered)
    }
    return symbolsChanged
  }

  private func makesWholeTurns(by transition: NumberStyle.Transition) -> Bool {
    transition == .slide ? !style.reducesMotion : transition == .roll && style.direction != .direct
  }

  private mutating func turnWheel(
    at index: Int, by transition: NumberStyle.Transition, radix: Int, step: Int, departure: Wheel.Departure
  ) {
    let digit: Int = cells[index].column.digit
    var order: FaceStrip.Order = style.direction == .auto && isBelowZero ? .descending : .ascending
    var ownStep: Int = style.direction == .shortest ? 0 : step
    if style.direction == .direct {
      order = .stack
      ownStep = digit > dials[index].wheel.finalFace ?? 0 ? 1 : -1
    }
    switch transition {
    case .cut: dials[index].wheel.cut(to: digit, order: order, radix: radix)
    case .slide:
      let facesAhead: Int = modulo((digit - (dials[index].wheel.finalFace ?? 0)) * step, radix)
      if ownStep == 0 { ownStep = 2 * facesAhead > radix ? -step : step }
      dials[index].wheel.slide(to: digit, step: ownStep, departure: departure, with: &springs.wheel)
    case .roll, .geared:
      dials[index].wheel.roll(
        to: digit, step: ownStep, tieStep: step, order: order, radix: radix, departure: departure, with: &springs.wheel)
    }
    dials[index].noteNewStrip()
  }

  private mutating func changeSymbol(at index: Int, isCut: Bool, step: Int, departure: Wheel.Departure) {
    let face: Int = cells[index].addFace(typeface.shape(cells[index].column.face), to: dials[index].wheel.strip)
    if isCut {
      dials[index].wheel.cut(to: face, order: .blank, radix: cells[index].column.radix)
    } else {
      dials[index].wheel.slide(to: face, step: step, departure: departure, with: &springs.wheel)
    }
  }

  private mutating func engageGear(at index: Int, radix: Int, time: Double) {
    let reading: Gear.Reading = gear.reading(weight: cells[index].column.weight, radix: radix)
    if !cells[index].layer.node.hasParent {
      dials[index].wheel.follow(reading, radix: radix)
    } else {
      dials[index].wheel.engage(reading, radix: radix, at: time)
    }
    dials[index].noteNewStrip()
  }
}
