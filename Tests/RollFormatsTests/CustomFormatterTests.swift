import RollFormats
import XCTest

final class CustomFormatterTests: XCTestCase {
  private func written(_ text: String, for value: String) throws -> FormattedNumber {
    CustomFormatter { _ in text }.format(try ExactDecimal(value))
  }

  func testFoundationsFormatters() throws {
    let german = Locale(identifier: "de_DE")
    let formatter = NumberFormatter()
    formatter.locale = german
    formatter.numberStyle = .decimal
    for custom in [
      CustomFormatter(formatter), CustomFormatter(Decimal.FormatStyle(locale: german)),
      CustomFormatter(FloatingPointFormatStyle<Double>(locale: german)),
    ] {
      let shown = custom.format(try ExactDecimal("-1234.56"))
      XCTAssertEqual(shown.text, "-1.234,56")
      XCTAssertEqual(shown.ids, [1, 40, 35, 30, 20, 10, 0, -10, -20])
      XCTAssertTrue(shown.isNegative)
    }
  }

  func testTheValueTellsGroupsFromDecimals() throws {
    XCTAssertEqual(try written("1,234", for: "1234").ids, [40, 35, 30, 20, 10])
    XCTAssertEqual(try written("1,234", for: "1.234").ids, [10, 0, -10, -20, -30])
    XCTAssertEqual(try written("1.234 %", for: "12.34").ids, [40, 35, 30, 20, 10, 14, 7])
    XCTAssertEqual(try written("1,234,567", for: "1234567").ids, [70, 65, 60, 50, 40, 35, 30, 20, 10])
  }

  func testOtherShapes() throws {
    XCTAssertEqual(try written("1h 05m", for: "3900").ids, [30, 18, 19, 20, 10, 7])
    XCTAssertEqual(try written("1:05", for: "65").columns.map(\.radix), [10, 10, 6, 10])
    XCTAssertEqual(try written("1.5E-12", for: "0").ids, [10, 0, -10, 8, 111, 11])
    XCTAssertEqual(try written("sold out", for: "0").faces, ["sold out"])
    XCTAssertEqual(try written("", for: "0").columns, [])
  }

  func testOtherNumerals() throws {
    let arabic = try written("\u{61C}-١٢٫٥", for: "-12.5")
    XCTAssertEqual(arabic.ids, [20, 10, 0, -10, 1])
    XCTAssertEqual(arabic.numerals.joined(), "٠١٢٣٤٥٦٧٨٩")
    XCTAssertEqual(try written("二〇", for: "20").columns.map(\.digit), [2, 0])
  }

  func testUnitsFollowTheScale() throws {
    let compact = try written("1.3K", for: "1250")
    XCTAssertEqual([compact.unit, compact.rounded], [100, 1300])
    XCTAssertEqual(try written("25%", for: "0.25").unit, try ExactDecimal("0.01"))
    XCTAssertEqual(try written("1:05", for: "65").unit, 1)
    XCTAssertEqual(try written("1h 06m", for: "3960").rounded, 3960)
  }
}
