import Foundation

/// Rolls the text of your own formatter.
///
/// The text's digits, in any numeral system, become wheels with ids by their place. The rest becomes symbols.
public struct CustomFormatter: ValueFormatter {
  private let write: (ExactDecimal) -> String

  /// Shows whatever `closure` writes for a value.
  public init(_ closure: @escaping (ExactDecimal) -> String) {
    write = closure
  }

  /// Shows what `formatter` writes, with its own rounding. Later changes to it apply to later values.
  public init(_ formatter: NumberFormatter) {
    self.init { formatter.string(from: NSDecimalNumber(decimal: $0.decimalValue)) ?? $0.description }
  }

  /// Shows what a style such as `Decimal.FormatStyle.Currency` writes.
  public init<Style: FormatStyle>(_ style: Style) where Style.FormatInput == Decimal, Style.FormatOutput == String {
    self.init { style.format($0.decimalValue) }
  }

  /// Shows what a style such as `FloatingPointFormatStyle<Double>` writes for the nearest `Double`.
  public init<Style: FormatStyle>(_ style: Style) where Style.FormatInput == Double, Style.FormatOutput == String {
    self.init { style.format(Double($0.description) ?? $0.doubleValue) }
  }

  /// The text is the formatter's alone: `context` changes nothing.
  public func format(_ value: ExactDecimal, context: FormatContext = FormatContext()) -> FormattedNumber {
    TextRow(write(value), value: value).formatted
  }
}
