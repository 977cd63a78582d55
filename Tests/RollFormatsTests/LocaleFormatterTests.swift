import RollFormats
import XCTest

final class LocaleFormatterTests: XCTestCase {
  private let twoPlaces = makeFormat { $0.decimals = 2...2 }

  func testIdsFollowPlaces() throws {
    XCTAssertEqual(try row("-1234.56").ids, [1, 40, 35, 30, 20, 10, 0, -10, -20])
    XCTAssertEqual(try row("9").ids, [10])
    XCTAssertEqual(try row("19").ids, [20, 10])
    XCTAssertEqual(try row("1234567", makeFormat(.number, "en-IN")).ids, [70, 60, 55, 50, 40, 35, 30, 20, 10])
  }

  func testFaultsOfOtherCounters() throws {
    XCTAssertEqual(try row("-111").text, "-111")
    XCTAssertEqual(try row("-178238").text, "-178,238")
    XCTAssertEqual(try row("420", twoPlaces).text, "420.00")
    XCTAssertEqual(try row("0.58", twoPlaces).faces, ["0", ".", "5", "8"])
    XCTAssertEqual(try row("1e21").text, "1,000,000,000,000,000,000,000")
  }

  func testPaddingInsertsNoColumn() throws {
    let format = makeFormat { ($0.digits, $0.usesGrouping) = (5, false) }
    let (before, after) = (try row("999.999", format), try row("1000.000", format))
    XCTAssertEqual([before.text, after.text], ["00999.999", "01000.000"])
    XCTAssertEqual(before.ids, after.ids)
  }

  func testSymbolsKeepTheirIds() throws {
    let euros = makeFormat(.number, "de-DE") { $0.currency = "EUR" }
    XCTAssertEqual(try row("999.99", euros).ids, [30, 20, 10, 0, -10, -20, 14, 2])
    XCTAssertEqual(try row("1000", euros).ids, [40, 35, 30, 20, 10, 0, -10, -20, 14, 2])
  }

  func testPlacesAreTheMostGivenUpToSix() throws {
    var context = FormatContext()
    context.givenPlaces = 1
    XCTAssertEqual(try row("22", makeFormat(), context).text, "22.0")
    XCTAssertEqual(try row("12.50").text, "12.50")
    XCTAssertEqual(try row("0.1234565").text, "0.123457")
    let range = makeFormat { $0.decimals = 1...3 }
    XCTAssertEqual(try ["2", "2.50", "2.0005"].map { try row($0, range).text }, ["2.0", "2.5", "2.001"])
  }

  func testSigns() throws {
    XCTAssertEqual(try row("-0.004", twoPlaces).text, "0.00")
    XCTAssertFalse(try row("-0.004", twoPlaces).isNegative)
    XCTAssertEqual(try row("-0.005", twoPlaces).text, "-0.01")
    XCTAssertEqual(try row("5", makeFormat(.currency) { $0.sign = .always }).text, "+$5.00")
    let hidden = try row("-5", makeFormat { $0.sign = .never })
    XCTAssertEqual(hidden.text, "5")
    XCTAssertTrue(hidden.isNegative)
  }

  func testAChangeIsSignedAndUnpadded() throws {
    var context = FormatContext()
    context.isChange = true
    XCTAssertEqual(try row("7", makeFormat { ($0.digits, $0.sign) = (3, .never) }, context).text, "+7")
  }

  func testHeldPlacesKeepZeros() throws {
    var context = FormatContext()
    context.heldPlaces = 0
    XCTAssertEqual(try row("2000", makeFormat(.compact), context).text, "2.0K")
    XCTAssertEqual(try row("2000", makeFormat(.scientific), context).text, "2.000E3")
    context.heldPlaces = 2
    XCTAssertEqual(try row("3", makeFormat { $0.decimals = 0...3 }, context).text, "3.00")
  }

  func testTimes() throws {
    let texts = try ["0", "59.5", "765", "3599.4", "3599.5", "-0.4", "-61", "360000"].map {
      try row($0, makeFormat(.time)).text
    }
    XCTAssertEqual(texts, ["0:00", "1:00", "12:45", "59:59", "1:00:00", "0:00", "-1:01", "100:00:00"])
    XCTAssertEqual(try row("5.25", makeFormat(.time) { $0.decimals = 1...1 }).text, "0:05.3")
    XCTAssertEqual(try row("65", makeFormat(.time) { $0.digits = 2 }).text, "01:05")
    XCTAssertEqual(try row("5400", makeFormat(.time) { $0.timeFields = .minutes }).text, "90:00")
    XCTAssertEqual(try row("65", makeFormat(.time) { $0.timeFields = .hours }).text, "0:01:05")
  }

  func testTimeWheels() throws {
    let time = try row("3723", makeFormat(.time))
    let digits = time.columns.filter { $0.kind == .digit }
    XCTAssertEqual(time.ids, [50, 112, 40, 30, 12, 20, 10])
    XCTAssertEqual(digits.map(\.radix), [10, 6, 10, 6, 10])
    XCTAssertEqual(digits.map { $0.weight / ExactDecimal.unitsPerOne }, [3600, 600, 60, 10, 1])
    XCTAssertEqual(try row("765", makeFormat(.time)).columns.first?.radix, 10)
  }

  func testScientific() throws {
    let texts = try ["0", "12345", "-0.00012", "9999.5", "1e-12"].map { try row($0, makeFormat(.scientific)).text }
    XCTAssertEqual(texts, ["0E0", "1.235E4", "-1.2E-4", "1E4", "1E-12"])
    XCTAssertEqual(try row("1.5e-11", makeFormat(.scientific)).ids, [10, 0, -10, 8, 9, 111, 11])
  }

  func testUnitsAndRoundedValues() throws {
    for (value, notation, unit, rounded) in [
      ("1.499", NumberFormat.Notation.currency, "0.01", "1.5"), ("0.254", .percent, "0.01", "0.25"),
      ("-1250", .compact, "100", "-1300"), ("12345", .scientific, "10", "12350"), ("59.5", .time, "1", "60"),
    ] {
      let shown = try row(value, makeFormat(notation))
      XCTAssertEqual([shown.unit, shown.rounded], try [ExactDecimal(unit), ExactDecimal(rounded)], value)
    }
  }

  func testWordsAreWholeColumns() throws {
    let wrapped = makeFormat { ($0.prefix, $0.suffix) = ("Lap no. ", " km/h") }
    XCTAssertEqual(try row("-5", wrapped).faces, ["Lap no.", " ", "-", "5", " ", "km/h"])
    XCTAssertEqual(try row("-5", wrapped).ids, [6, 16, 1, 10, 17, 7])
    let money = try row("2e6", makeFormat(.compact, "de-DE") { $0.currency = "EUR" })
    XCTAssertEqual(money.faces, ["2", "\u{A0}", "Mio.", "\u{A0}", "€"])
    XCTAssertEqual(money.ids, [10, 14, 4, 114, 2])
  }

  func testRightToLeftRows() throws {
    func seen(_ value: String, _ format: NumberFormat) throws -> String {
      try row(value, format).faces.filter { !$0.allSatisfy(\.isWhitespace) }.joined(separator: "|")
    }
    let arabic = try row("1234", makeFormat(.number, "ar-EG") { $0.decimals = 2...2 })
    XCTAssertEqual(arabic.ids, [40, 35, 30, 20, 10, 0, -10, -20])
    XCTAssertEqual(arabic.columns.filter { $0.kind == .digit }.map(\.face), ["١", "٢", "٣", "٤", "٠", "٠"])
    XCTAssertEqual(try row("-5", makeFormat(.currency, "ar-EG")).ids, [2, 14, 10, 0, -10, -20, 1])
    XCTAssertEqual(try seen("-5", makeFormat(.currency, "he-IL")), "₪|-|5|.|0|0")
    XCTAssertEqual(try seen("0.25", makeFormat(.percent, "he-IL")), "2|5|%")
    XCTAssertEqual(try row("0.25", makeFormat(.percent, "ar-EG")).ids, [3, 20, 10])
    XCTAssertEqual(try row("65", makeFormat(.time, "ar-EG")).ids, [30, 12, 20, 10])
    XCTAssertEqual(try row("-2e6", makeFormat(.compact, "ar-AE")).ids, [4, 14, 1, 10])
    XCTAssertEqual(try row("2e-4", makeFormat(.scientific, "fa-IR")).ids, [10, 8, 9, 11])
    XCTAssertEqual(
      try row("1234", makeFormat(.number, "de-CH") { $0.prefix = "סך " }).ids, [40, 35, 30, 20, 10, 16, 6])
  }
}
