import RollFormats
import XCTest

final class TableTests: XCTestCase {
  func testEveryFormat() throws {
    let rows = try fixtureRows("formats.tsv")
    XCTAssertGreaterThan(rows.count, 100)
    for fields in rows {
      let format = makeFormat(try XCTUnwrap(NumberFormat.Notation(rawValue: fields[1])), fields[0]) {
        $0.currency = fields[2].isEmpty ? nil : fields[2]
        $0.decimals = Int(fields[3]).map { $0...$0 }
      }
      XCTAssertEqual(try row(fields[4], format).text, fields[5], "\(fields)")
    }
  }

  func testEveryReading() throws {
    let rows = try fixtureRows("readings.tsv")
    XCTAssertGreaterThan(rows.count, 30)
    for fields in rows {
      func read(_ notation: NumberFormat.Notation) throws -> String {
        let reader = try ValueReader(format: makeFormat(notation, fields[0]), mode: .auto)
        guard let reading = try? reader.read(fields[1]) else { return "error" }
        return "\(reading.value)" + (reading.warning == nil ? "" : " with a warning")
      }
      // "765 in the time format, else an error"
      let words = fields[2].components(separatedBy: " ")
      if fields[2].contains(", else ") {
        XCTAssertEqual(try read(XCTUnwrap(NumberFormat.Notation(rawValue: words[3]))), words.first, "\(fields)")
        XCTAssertEqual(try read(.number), words.last, "\(fields)")
      } else {
        XCTAssertEqual(try read(.number), fields[2], "\(fields)")
      }
    }
  }
}
