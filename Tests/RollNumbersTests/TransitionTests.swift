import RollNumbers
import XCTest

final class TransitionTests: XCTestCase {
  func testWhichWheelsTurn() throws {
    for (columns, expected) in [
      (NumberStyle.Columns.afterFirst, [0.0, 0, -1, -2, -1, -10]), (.changed, [0, 0, -1, -2, -1, 0]),
      (.all, [-10, -10, -1, -2, -1, -10]), (.none, [0, 0, 0, 0, 0, 0]),
    ] {
      XCTAssertEqual(try Rig("4588.77", .dollars) { $0.columns = columns }.turns(to: "4576.67"), expected)
    }
    XCTAssertEqual(try Rig("123").turns(to: "23"), [0, 0])
  }

  func testDirections() throws {
    for (direction, rising, falling) in [
      (NumberStyle.Direction.auto, [7.0, 3], [-7.0, -3]), (.up, [7, 3], [3, 7]), (.down, [-3, -7], [-7, -3]),
      (.shortest, [-3, 3], [3, -3]), (.direct, [7, -7], [-7, 7]),
    ] {
      let roll = try Rig("18") { $0.direction = direction }
      XCTAssertEqual(try [roll.turns(to: "81"), roll.turns(to: "18")], [rising, falling], "\(direction)")
      let slide = try Rig("18") { ($0.direction, $0.transition) = (direction, .slide) }
      XCTAssertEqual(try slide.turns(to: "81"), rising.map { $0 > 0 ? 1 : -1 }, "\(direction)")
    }
  }

  func testRollingUpTheNextFaceComesFromBelow() throws {
    let rig = try Rig("3")
    try rig.set("4")
    rig.run(for: 0.1)
    let faces = rig.items.sorted { $0.transform.y < $1.transform.y }.map(\.shape)
    XCTAssertEqual(faces, [51, 52].map { .glyph(GlyphID(font: 0, index: $0), size: 100) })
  }

  func testOneMoreOrLessIsOneFace() throws {
    for transition in [NumberStyle.Transition.roll, .slide, .geared] {
      for (low, format) in [19, 9, 0, -1, -4, -10, -100].map({ ($0, NumberFormat.english()) })
        + [(59, .clock), (3599, .clock), (-60, .clock)]
      {
        let rising = try Rig("\(low)", format) { $0.transition = transition }.turns(to: "\(low + 1)")
        let falling = try Rig("\(low + 1)", format) { $0.transition = transition }.turns(to: "\(low)")
        XCTAssertEqual(Set(rising), [1], "\(transition) from \(low)")
        XCTAssertEqual(Set(falling), [-1], "\(transition) to \(low)")
      }
    }
  }

  func testTheTensOfSecondsHaveSixFaces() throws {
    let rig = try Rig("60", .clock) { ($0.spring, $0.columns) = (.bouncy, .all) }
    for value in ["59", "60", "61"] {
      try rig.set(value)
      rig.settle(rate: 240) { XCTAssertLessThan(rig[20]?.face ?? "9", "6") }
    }
  }

  func testAChangeOfSignInMidFlightJumpsNoFaceAndLeavesNoTrace() throws {
    let rig = try Rig("1")
    try rig.set("8")
    rig.run(for: 0.1)
    let before = rig.items
    try rig.set("-9")
    XCTAssertEqual(rig.items, before)
    rig.settle()
    for value in -8...0 { XCTAssertEqual(try rig.turns(to: "\(value)"), [1], "to \(value)") }
  }

  func testAWheelWhoseTargetStaysIsNotDisturbed() throws {
    let rigs = try [Rig("19"), Rig("19")]
    for rig in rigs {
      try rig.set("20")
      rig.run(for: 0.1)
    }
    try rigs[0].set("21")
    rigs[0].settle {
      rigs[1].advance(to: rigs[0].time)
      XCTAssertEqual(rigs[0][20], rigs[1][20])
    }
  }

  func testAWheelFollowsItsSpring() throws {
    let spring = try Spring("damping=10,velocity=5")
    let rig = try Rig("0") { $0.spring = spring }
    try rig.set("5")
    rig.run(for: 0.5) { XCTAssertEqual(rig.columns[0].wheel, spring.position(at: rig.time, to: 5), accuracy: 1e-9) }
  }

  func testTurnsDoNotPileUp() throws {
    let rig = try Rig("1000") { $0.columns = .all }
    for value in 1001...1300 {
      try rig.set("\(value)")
      rig.run(for: 0.002, rate: 500)
    }
    for turn in try rig.turns(to: "1300") { XCTAssert((0...20).contains(turn), "\(turn)") }
  }

  func testStaggerRunsFromTheRight() throws {
    let rig = try Rig("111") { $0.stagger = 0.1 }
    try rig.set("222")
    rig.run(for: 0.15)
    for (column, time) in zip(rig.columns, [0, 0.05, 0.15]) {
      XCTAssertEqual(column.wheel, Spring.snappy.position(at: time), accuracy: 1e-9)
    }
  }

  func testASlideShowsNoFaceBetweenAndFadesAndScales() throws {
    let rig = try Rig("1") { $0.transition = .slide }
    try rig.set("7")
    rig.run(for: 0.1)
    XCTAssertEqual(rig.items.map { $0.color.w < 1 && $0.transform.scale < 1 }, [true, true])
    rig.settle { XCTAssert(["1", "7"].contains(rig.faces)) }
  }

  func testACutIsImmediate() throws {
    let rig = try Rig("15") { $0.transition = .cut }
    try rig.set("72")
    XCTAssertEqual(rig.faces, "72")
    XCTAssertEqual(rig.request, .never)
  }

  func testGearedTensMoveOnlyBetweenNineAndTen() throws {
    let rig = try Rig("0") { $0.transition = .geared }
    try rig.set("10")
    let start = rig.columns.map(\.wheel)
    rig.settle(rate: 500) {
      let (tens, ones) = (rig.columns[0].wheel - start[0], rig.columns[1].wheel - start[1])
      XCTAssertEqual(tens, min(max(ones - 9, 0), 1), accuracy: 1e-6)
      XCTAssertNotEqual(rig.faces, "19")
    }
  }

  func testGearedWheelsSetOffFromTheFacesOnShow() throws {
    for (from, to) in [("-3", "-4"), ("-27", "31"), ("3", "1000000000"), ("-1234567", "7654321")] {
      let rig = try Rig(from) { $0.transition = .geared }
      let before = rig.items
      try rig.set(to)
      XCTAssertEqual(rig.items.map(\.shape), before.map(\.shape), "from \(from)")
    }
  }

  func testReducedMotionOnlyFades() throws {
    let rig = try Rig("19") { ($0.reducesMotion, $0.count) = (true, .walk) }
    let baseline = rig.items[0].transform.y
    try rig.set("57")
    rig.run(for: 0.1)
    XCTAssertEqual(rig.items.map { $0.color.w < 1 }, [true, true, true, true])
    rig.settle {
      XCTAssert(rig.items.allSatisfy { $0.transform.y == baseline && $0.transform.a == 1 })
      XCTAssertEqual(rig.columns.map(\.wheel), [0, 0])
    }
    XCTAssertEqual(rig.faces, "57")
  }
}
