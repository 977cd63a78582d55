import RollMotion
import XCTest

/// Figures measured on Core Animation.
final class ReferenceTests: XCTestCase {
  private struct Figures: Decodable {
    struct Positions: Decodable {
      struct Row: Decodable { let damping, velocity: Double, values: [Double] }
      let from, to, mass, stiffness: Double
      let times: [Double]
      let rows: [Row]
    }
    struct Conversion: Decodable { let duration, bounce, stiffness, damping: Double, note: String? }
    struct Curves: Decodable {
      struct Row: Decodable { let name: String, points, values: [Double] }
      let x: [Double]
      let rows: [Row]
    }
    let positions: Positions
    let conversions: [Conversion]
    let easing: Curves
  }

  private func figures() throws -> Figures {
    let file = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Fixtures/springs.json")
    return try JSONDecoder().decode(Figures.self, from: Data(contentsOf: file))
  }

  func testPositions() throws {
    let table = try figures().positions
    XCTAssertEqual(table.rows.count, 4)
    for row in table.rows {
      var spring = Spring(mass: table.mass, stiffness: table.stiffness, damping: row.damping)
      spring.velocity = row.velocity
      for (time, expected) in zip(table.times, row.values) {
        XCTAssertEqual(spring.position(at: time, from: table.from, to: table.to), expected, accuracy: 1e-4)
      }
    }
  }

  func testConversionsBothWays() throws {
    for row in try figures().conversions {
      let physical = Spring(stiffness: row.stiffness, damping: row.damping)
      XCTAssertEqual(physical.duration, row.duration, accuracy: 0.005)
      XCTAssertEqual(physical.bounce, row.bounce, accuracy: 0.001)
      guard row.note == nil else { continue }
      let perceptual = Spring(duration: row.duration, bounce: row.bounce)
      XCTAssertEqual(perceptual.stiffness, row.stiffness, accuracy: 0.005)
      XCTAssertEqual(perceptual.damping, row.damping, accuracy: 0.005)
    }
  }

  func testEasing() throws {
    let table = try figures().easing
    XCTAssertEqual(table.rows.count, 3)
    for row in table.rows {
      let easing = try Easing(row.name)
      XCTAssertEqual(easing, Easing(x1: row.points[0], y1: row.points[1], x2: row.points[2], y2: row.points[3]))
      for (x, expected) in zip(table.x, row.values) { XCTAssertEqual(easing.progress(at: x), expected, accuracy: 1e-4) }
    }
  }
}
