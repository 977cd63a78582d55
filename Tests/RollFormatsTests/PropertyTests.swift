import RollFormats
import TestSupport
import XCTest

final class PropertyTests: XCTestCase {
  private let locales = [
    "en-US", "de-DE", "fr-FR", "de-CH", "es-ES", "en-IN", "ar-EG", "fa-IR", "he-IL", "bn-BD", "ja-JP", "sv-SE", "tr-TR",
    "nl-NL", "fy-NL", "pt-CV", "da-DK", "sw-KE", "zh-u-nu-hanidec", "ff-Adlm-GN",
  ]
  private var random = SeededGenerator(seed: 7)

  private func pick<Element>(_ elements: [Element]) -> Element {
    elements[Int.random(in: elements.indices, using: &random)]
  }

  private func randomValue() -> ExactDecimal {
    let limit = (0..<Int.random(in: 1...36, using: &random)).reduce(Int128(1)) { limit, _ in limit * 10 }
    let units = pick([0, limit - 1, limit / 2, .random(in: 0..<limit, using: &random), ExactDecimal.largestUnits])
    return ExactDecimal(clampingUnits: pick([units, -units]))
  }

  private func randomFormat(_ notations: [NumberFormat.Notation]) -> NumberFormat {
    makeFormat(pick(notations), pick(locales)) {
      $0.decimals = pick([nil, nil, 0...0, 1...3, 3...3, 0...12, 12...12])
      $0.digits = pick([1, 1, 1, 2, 5, 24])
      $0.usesGrouping = pick([true, true, false])
      $0.sign = pick([.auto, .always])
      $0.prefix = pick(["", "", "No. ", "סך "])
      $0.suffix = pick(["", "", " kg"])
    }
  }

  private func randomText() -> String {
    let pieces = "0 1 5 9 123 000 . , : - + e E k M % $ ( ) \" ' ١ ٫ ٬ ５ 二 x א \u{200F} \u{61C} \u{301} \0 \n \u{A0} 🎉"
    let alphabet =
      pieces.unicodeScalars.split(separator: " ").map(String.init) + [" ", String(repeating: "9", count: 45)]
    return (0..<Int.random(in: 0...8, using: &random)).map { _ in pick(alphabet) }.joined()
  }

  private func assertSound(_ shown: FormattedNumber, line: UInt = #line) {
    XCTAssertEqual(Set(shown.ids).count, shown.columns.count, shown.text, line: line)
    XCTAssertGreaterThan(shown.unit, 0, shown.text, line: line)
    for column in shown.columns {
      XCTAssertFalse(
        column.face.isEmpty || column.face.unicodeScalars.contains(where: \.properties.isBidiControl), line: line)
      guard column.kind == .digit else { continue }
      XCTAssertTrue(column.digit < column.radix && column.face == shown.numerals[column.digit], shown.text, line: line)
    }
  }

  func testRowsAreSoundAtEveryExtreme() throws {
    for _ in 0..<2500 {
      var context = FormatContext()
      context.givenPlaces = pick([0, 2, 12])
      context.heldPlaces = pick([nil, nil, 0, 12])
      context.isChange = pick([false, true])
      var format = randomFormat(NumberFormat.Notation.allCases)
      format.currency = pick([nil, nil, "USD", "XOF"])
      let value = randomValue()
      let shown = try LocaleFormatter(format).format(value, context: context)
      assertSound(shown)
      XCTAssertLessThanOrEqual(
        (shown.rounded.units - value.units).magnitude, shown.unit.units.magnitude / 2 + 1, shown.text)
    }
  }

  func testWhatIsWrittenReadsBack() throws {
    for _ in 0..<2500 {
      let format = randomFormat([.number, .currency, .percent, .scientific, .time])
      let shown = try LocaleFormatter(format).format(randomValue())
      // The largest values round up to 25 digits, which can be shown and not read.
      guard shown.rounded.units.magnitude < ExactDecimal.largestUnits.magnitude else { continue }
      let reading = try? ValueReader(format: format, mode: .locale).read(shown.text)
      XCTAssertEqual(
        reading, Reading(value: shown.rounded), "\(shown.text) in \(format.locale ?? "") \(format.notation)")
    }
  }

  func testAnyTextGivesAStableValueOrAnError() throws {
    var readCount = 0
    for _ in 0..<8000 {
      let reader = try ValueReader(format: randomFormat(NumberFormat.Notation.allCases), mode: .plain)
      guard let value = try? reader.read(randomText()).value else { continue }
      readCount += 1
      XCTAssertEqual(try reader.read(value.description).value, value)
    }
    XCTAssertGreaterThan(readCount, 300)
  }

  func testAnyTextGivesASoundRow() {
    for _ in 0..<4000 {
      let text = randomText()
      assertSound(CustomFormatter { _ in text }.format(randomValue()))
    }
  }
}
