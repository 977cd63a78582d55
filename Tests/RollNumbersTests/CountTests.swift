import RollNumbers
import XCTest

final class CountTests: XCTestCase {
  func testATweenPausesAndResumes() throws {
    let rig = try Rig("100") { ($0.count, $0.easing, $0.duration) = (.tween, .linear, 2) }
    try rig.set("0")
    rig.number.pause(at: 0.5)
    rig.advance(to: 10)
    XCTAssertEqual(rig.request, .never)
    rig.number.resume(at: 10)
    for (time, text) in [(10, "75"), (11, "25"), (11.48, "1"), (11.5, "0")] {
      rig.advance(to: time)
      XCTAssertEqual(rig.number.text, text)
    }
  }

  func testATweenEasesAndStartsAgainFromTheValueOnShow() throws {
    let rig = try Rig("0") { $0.count = .tween }
    try rig.set("1000")
    rig.run(for: 0.25)
    XCTAssertEqual(rig.faces, "129")
    try rig.set("329")
    rig.run(for: 0.5)
    XCTAssertEqual(rig.faces, "229")
  }

  func testATweensStepShowsOnlyMultiples() throws {
    let texts = try Rig("0") { ($0.count, $0.step) = (.tween, 1000) }.texts(to: "10250")
    XCTAssertEqual(texts, ["0"] + (1...10).map { "\($0),000" } + ["10,250"])
    let falling = try Rig("250") { ($0.count, $0.step) = (.tween, 100) }.texts(to: "-130")
    XCTAssertEqual(falling, ["250", "200", "100", "0", "-100", "-130"])
    let step = try ExactDecimal("2.5")
    XCTAssertEqual(try Rig("0") { ($0.count, $0.step) = (.tween, step) }.texts(to: "11"), ["0", "5", "10", "11"])
  }

  func testTheBoxDoesNotJitter() throws {
    let rig = try Rig("1", .english { $0.decimals = 0...2 }) { ($0.count, $0.width) = (.tween, 150) }
    try rig.set("8.25")
    let (width, size) = (rig.number.finalWidth, rig.number.fontSize)
    rig.settle {
      XCTAssertEqual(rig.number.text.count, 4)
      XCTAssert(rig.number.finalWidth == width && rig.number.fontSize == size)
    }
  }

  func testChunks() throws {
    let rig = try Rig("0") { $0.count = .chunks }
    XCTAssertEqual(try rig.texts(to: "250"), stride(from: 52, through: 250, by: 2).map(String.init))
    XCTAssertEqual(try rig.texts(to: "0"), stride(from: 198, through: 0, by: -2).map(String.init))
    let cents = try Rig("0", .dollars) { $0.count = .chunks }
    try cents.set("0.04")
    for step in 1...3 {
      XCTAssertEqual(cents.faces, "$0.0\(step)")
      XCTAssertEqual(cents.request, .at(Double(step) / 4))
      cents.advance(to: Double(step) / 4)
    }
    try cents.set("0.041")
    XCTAssertEqual(cents.request, .never)
  }

  func testAWalkPassesEveryValueAndEasesEachStep() throws {
    XCTAssertEqual(try Rig("2") { $0.count = .walk }.texts(to: "-2"), ["2", "1", "0", "-1", "-2"])
    let rig = try Rig("0") { $0.count = .walk }
    try rig.set("3")
    for (time, wheel, text) in [(0.025, 0.129162, "0"), (0.1, 1, "1"), (0.15, 1.5, "1"), (0.3, 3, "3")] {
      rig.advance(to: time)
      XCTAssertEqual(rig.columns[0].wheel, wheel, accuracy: 1e-4)
      XCTAssertEqual(rig.number.text, text)
    }
    XCTAssertEqual(rig.request, .never)
  }

  func testALongWalkKeepsToItsDuration() throws {
    let rig = try Rig("0") { $0.count = .walk }
    try rig.set("900000000")
    rig.run(for: 0.45)
    XCTAssertEqual(rig.number.text, "450,000,000")
    XCTAssertEqual(rig.faces, "450,000,000")
    rig.run(for: 0.45)
    XCTAssertEqual(rig.faces, "900,000,000")
  }

  func testAnInterruptedWalkDoesNotGoBackFirst() throws {
    let rig = try Rig("0") { ($0.count, $0.transition, $0.direction) = (.walk, .roll, .up) }
    try rig.set("2")
    rig.run(for: 0.05)
    XCTAssertEqual(try rig.turns(to: "4")[0], 3.5, accuracy: 1e-6)
  }

  func testAHugeCountDoesNoMoreWorkInAFrameThanASmallOne() throws {
    for count in [NumberStyle.Count.walk, .tween] {
      for transition in NumberStyle.Transition.allCases {
        let busiest = try ["10", "1e18"].map { target in
          var (calls, most) = (0, 0)
          let formatter = CustomFormatter {
            calls += 1
            return $0.description
          }
          let rig = try Rig("0", formatter: formatter) { ($0.count, $0.transition) = (count, transition) }
          try rig.set(target)
          calls = 0
          rig.run(for: 0.85) { (most, calls) = (max(most, calls), 0) }
          return most
        }
        XCTAssertEqual(busiest, [1, 1], "\(count), \(transition)")
      }
    }
  }
}
