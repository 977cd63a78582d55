import Foundation
import RollFormats

/// The rows of a table in Fixtures, without its comments and heading.
func fixtureRows(_ name: String) throws -> [[String]] {
  let url = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent("Fixtures/\(name)")
  let lines = try String(contentsOf: url, encoding: .utf8).split(separator: "\n").filter { !$0.hasPrefix("#") }
  return lines.dropFirst().map { $0.components(separatedBy: "\t") }
}

func makeFormat(
  _ notation: NumberFormat.Notation = .number, _ locale: String = "en-US",
  _ edit: (inout NumberFormat) -> Void = { _ in }
) -> NumberFormat {
  var format = NumberFormat()
  format.notation = notation
  format.locale = locale
  edit(&format)
  return format
}

func row(_ value: String, _ format: NumberFormat = makeFormat(), _ context: FormatContext = FormatContext()) throws
  -> FormattedNumber
{
  try LocaleFormatter(format).format(ExactDecimal(value), context: context)
}

extension FormattedNumber {
  var ids: [Int] { columns.map(\.id) }
  var faces: [String] { columns.map(\.face) }
}
