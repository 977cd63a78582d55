import TestSupport
import XCTest

@testable import RollNumbers

final class ArithmeticTests: XCTestCase {
  func testTheQuickConversionsAgreeWithTheStandardOnes() {
    var random = SeededGenerator(seed: 5)
    let edges: [Int128] = [0, 1, (1 << 62) - 1, 1 << 62, 1 << 63, 1 << 64, 1 << 126]
    for whole in edges + (0..<2000).map({ Int128.random(in: 0...1 << 126, using: &random) >> ($0 % 126) }) {
      for value in [whole, -whole] {
        XCTAssertEqual(value.double, Double(value), accuracy: Double(value).ulp)
        XCTAssertEqual((Double(value) * 0.7).truncated, Int128(Double(value) * 0.7))
        XCTAssertEqual(Double(value).truncated, Int128(Double(value)))
      }
    }
    for value in [-2.5, -2, -0.1, 0, 0.9, 3] { XCTAssertEqual(value.floored, Int(value.rounded(.down))) }
  }
}
