/// A value as a row of columns. Old and new rows are matched by their columns' ids.
public struct FormattedNumber: Equatable, Sendable {
  /// Left to right as seen, after bidirectional ordering, without direction marks. Ids are unique.
  public package(set) var columns: [Column]
  /// In reading order, with any direction marks.
  public package(set) var text: String
  /// The ten digits of the row's numeral system, from zero.
  package var numerals: [String]
  /// Whether the value is below zero after rounding, whether or not a sign shows.
  package var isNegative: Bool
  /// What one step of the last shown digit adds to the value: 0.01 in `$1.50` and `25%`, 100 in `1.3K`. Above zero.
  package var unit: ExactDecimal
  /// The value that the row reads as: 1300 for `1.3K`.
  package var rounded: ExactDecimal

  package init(
    columns: [Column], text: String, numerals: [String], isNegative: Bool, unit: ExactDecimal, rounded: ExactDecimal
  ) {
    self.columns = columns
    self.text = text
    self.numerals = numerals
    self.isNegative = isNegative
    self.unit = unit
    self.rounded = rounded
  }
}

/// One digit, or one symbol or word, of a formatted value.
public struct Column: Equatable, Sendable {
  /// A digit turns on a wheel, and a symbol comes and goes.
  public enum Kind: String, Sendable {
    case digit, symbol
  }

  /// Ten times the place for a digit (ones 10, tens 20, tenths -10), 0 for the decimal separator, 1 for the sign,
  /// and for a group separator the id of the digit on its right plus 5. Other roles have fixed ids of their own.
  public package(set) var id: Int
  /// Whether it is a wheel or a symbol.
  public package(set) var kind: Kind
  /// What it shows. A word is in reading order.
  public package(set) var face: String
  /// A digit's value, and 0 for a symbol.
  package var digit: Int
  /// The faces on a digit's wheel: 10, or 6 for the tens of seconds and minutes.
  package var radix: Int
  /// What one face is worth in the digits as shown, in units of `ExactDecimal`: 0.1 for the 3 of `1.3K`, 60 for the
  /// minutes of a time. It is 0 for symbols and an exponent's digits, which no gear drives.
  package var weight: Int128

  package init(id: Int, digit: Int, face: String, radix: Int = 10, weight: Int128) {
    self.id = id
    self.kind = .digit
    self.face = face
    self.digit = digit
    self.radix = radix
    self.weight = weight
  }

  package init(id: Int, symbol: String) {
    self.init(id: id, digit: 0, face: symbol, weight: 0)
    kind = .symbol
  }
}
