import RollNumbers
import XCTest

final class TimeTests: XCTestCase {
  /// A snapshot every tenth of a second, with changes that fall between frames.
  private func film(rate: Double, from start: Double = 0, style: (inout NumberStyle) -> Void) throws -> [NumberSnapshot]
  {
    let rig = try Rig("97", at: start) {
      ($0.showsDelta, $0.flashes, $0.width, $0.stagger, $0.easing) = (true, true, 150, 0.03, .linear)
      style(&$0)
    }
    var script = [(0.013, 104), (0.417, 96), (1.709, 101)][...]
    return (1...Int(4.5 * rate)).compactMap { frame in
      let time = Double(frame) / rate
      while let (due, value) = script.first, due <= time {
        rig.number.set(value, at: start + due)
        script.removeFirst()
      }
      rig.advance(to: start + time)
      return frame % Int(rate / 10) == 0 ? rig.number.snapshot : nil
    }
  }

  private func assertAlike(_ film: [NumberSnapshot], _ other: [NumberSnapshot], _ label: String) {
    XCTAssertEqual(film.map(\.text), other.map(\.text), label)
    XCTAssertEqual(film.map(\.color.description), other.map(\.color.description), label)
    for (one, two) in zip(film, other) {
      XCTAssertEqual(one.columns.map(\.face), two.columns.map(\.face), label)
      XCTAssertEqual(one.delta?.scale ?? -1, two.delta?.scale ?? -1, accuracy: 1e-4, label)
      for (left, right) in zip(one.columns, two.columns) {
        XCTAssertEqual(left.wheel, right.wheel, accuracy: 1e-4, label)
        XCTAssertEqual(left.x, right.x, accuracy: 1e-4, label)
        XCTAssertEqual(left.opacity, right.opacity, accuracy: 1e-4, label)
      }
    }
  }

  func testMotionIsTheSameAtAnyFrameRateAndAfterFourHundredDays() throws {
    for count in NumberStyle.Count.allCases {
      for transition in NumberStyle.Transition.allCases {
        let style: (inout NumberStyle) -> Void = { ($0.count, $0.transition) = (count, transition) }
        let usual = try film(rate: 60, style: style)
        for rate in [30.0, 240] {
          assertAlike(try film(rate: rate, style: style), usual, "\(count) \(transition) \(rate)")
        }
        assertAlike(try film(rate: 60, from: 400 * 86_400, style: style), usual, "\(count) \(transition) late")
      }
    }
  }

  func testTimeThatRunsBackOrIsNoNumberMovesNothing() throws {
    let rig = try Rig("1")
    try rig.set("25")
    rig.run(for: 0.1)
    let before = rig.number.snapshot
    for time in [0, -.infinity, .infinity, Double.nan] {
      rig.advance(to: time)
      XCTAssertEqual(rig.number.snapshot, before)
    }
  }
}
