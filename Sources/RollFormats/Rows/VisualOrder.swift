/// Puts a row's columns from reading order into the order in which they are seen, by UAX #9.
enum VisualOrder {
  /// Also drops the direction marks. A row runs right to left if its locale or its first strong character does.
  static func arrange(_ columns: inout [Column], text: String, isRightToLeft: Bool) {
    guard isRightToLeft || text.unicodeScalars.contains(where: mayMatter) else { return }
    var classes: [BidiClass] = []
    // For each column, the character that decides where it goes.
    var anchors: [Int] = []
    for column: Column in columns {
      let start: Int = classes.count
      appendClasses(of: column, to: &classes)
      anchors.append(classes[start...].firstIndex(where: \.isStrong) ?? min(start, max(classes.count - 1, 0)))
    }
    let base: BidiClass = isRightToLeft || classes.first(where: \.isStrong) ?? .left != .left ? .right : .left
    resolveWeak(&classes, base: base)
    let levels: [Int] = levels(of: classes, base: base)
    var placed: [(index: Int, level: Int)] = columns.indices.filter { columns[$0].id != Column.markID }
      .map { ($0, levels.isEmpty ? 0 : levels[anchors[$0]]) }
    // Rule L2.
    for level: Int in [2, 1] {
      for run: Range<Int> in runs(in: placed, where: { $0.level >= level }) { placed[run].reverse() }
    }
    columns = placed.map { place in
      var column: Column = columns[place.index]
      if column.face.unicodeScalars.contains(where: \.isInvisible) {
        column.face = String(scalars: column.face.unicodeScalars.filter { !$0.isInvisible })
      }
      return column
    }
  }

  private static func mayMatter(_ scalar: Unicode.Scalar) -> Bool {
    scalar.value >= 0x0590 && (BidiClass.ofBlock(scalar) != nil || scalar.isInvisible)
  }

  private static func appendClasses(of column: Column, to classes: inout [BidiClass]) {
    // Whatever a locale separates digits with, such as the Swiss apostrophe, must not split the number.
    guard column.kind == .digit || column.id % 5 != 0 else { return classes.append(.commonSeparator) }
    let start: Int = classes.count
    classes += column.face.unicodeScalars.lazy.compactMap(BidiClass.init)
    // A symbol such as ×۱۰^ is drawn left to right, so the mantissa and the exponent must stand that way round it.
    if column.id == ColumnRole.exponent.id(), !classes[start...].contains(where: \.isStrong) { classes.append(.left) }
  }

  /// Rules W2 to W7.
  private static func resolveWeak(_ classes: inout [BidiClass], base: BidiClass) {
    var strong: BidiClass = base
    for index: Int in classes.indices {
      if classes[index].isStrong { strong = classes[index] }
      if classes[index] == .europeanNumber, strong == .arabicLetter { classes[index] = .arabicNumber }
      if classes[index] == .arabicLetter { classes[index] = .right }
    }
    for index: Int in classes.indices.dropFirst().dropLast() where classes[index - 1] == classes[index + 1] {
      switch (classes[index - 1], classes[index]) {
      case (.europeanNumber, .europeanSeparator), (.europeanNumber, .commonSeparator),
        (.arabicNumber, .commonSeparator):
        classes[index] = classes[index - 1]
      default: break
      }
    }
    for run: Range<Int> in runs(in: classes, where: { $0 == .europeanTerminator || $0 == .europeanNumber })
    where classes[run].contains(.europeanNumber) {
      for index: Int in run { classes[index] = .europeanNumber }
    }
    strong = base
    for index: Int in classes.indices {
      switch classes[index] {
      case .left, .right: strong = classes[index]
      case .europeanNumber where strong == .left: classes[index] = .left
      case .europeanSeparator, .europeanTerminator, .commonSeparator: classes[index] = .neutral
      default: break
      }
    }
  }

  /// Rules N1, N2, I1 and I2.
  private static func levels(of weak: [BidiClass], base: BidiClass) -> [Int] {
    func direction(at index: Int) -> BidiClass {
      !weak.indices.contains(index) ? base : weak[index] == .left ? .left : .right
    }
    var classes: [BidiClass] = weak
    for run: Range<Int> in runs(in: weak, where: { $0 == .neutral }) {
      let before: BidiClass = direction(at: run.lowerBound - 1)
      for index: Int in run { classes[index] = before == direction(at: run.upperBound) ? before : base }
    }
    return classes.map { $0 == .right ? 1 : $0 == .left && base == .left ? 0 : 2 }
  }

  private static func runs<Element>(in elements: [Element], where belongs: (Element) -> Bool) -> [Range<Int>] {
    var runs: [Range<Int>] = []
    while let start: Int = elements[(runs.last?.upperBound ?? 0)...].firstIndex(where: belongs) {
      runs.append(start..<(elements[start...].firstIndex { !belongs($0) } ?? elements.count))
    }
    return runs
  }
}
