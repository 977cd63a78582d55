import RollNumbers
import XCTest

final class EffectTests: XCTestCase {
  func testThePopUpGrowsOnItsSpringAddsUpAndGoesBack() throws {
    let rig = try Rig("100", .dollars) { $0.showsDelta = true }
    let spring = try Spring("response=0.5,damping-fraction=0.7,speed=0.8")
    XCTAssertNil(rig.number.snapshot.delta)
    try rig.set("110")
    rig.run(for: 0.2)
    var delta = try XCTUnwrap(rig.number.snapshot.delta)
    XCTAssertEqual(delta.scale, spring.position(at: 0.2, to: 1.25), accuracy: 1e-9)
    XCTAssert(delta.text == "+$10.00" && delta.color == rig.number.style.upColor)

    rig.advance(to: 1)
    try rig.set("85")
    rig.advance(to: 2.9)
    delta = try XCTUnwrap(rig.number.snapshot.delta)
    XCTAssert(delta.text == "-$15.00" && delta.color == rig.number.style.downColor && delta.scale == 1.25)
    XCTAssertEqual(rig.request, .at(3))
    let middles = rig.items.map { $0.transform.y + ($0.bounds.y + $0.bounds.w) / 2 }
    XCTAssertEqual(try XCTUnwrap(middles.last) - middles[0], 170, accuracy: 2)

    rig.advance(to: 3.1)
    XCTAssertFalse(rig.number.isShowingDelta)
    XCTAssertEqual(rig.number.snapshot.delta?.scale ?? 0, spring.position(at: 0.1, from: 1.25, to: 0), accuracy: 1e-9)
    rig.settle { XCTAssertNotEqual(rig.number.snapshot.delta?.scale, 0) }
    XCTAssertNil(rig.number.snapshot.delta)
    try rig.set("86")
    XCTAssertEqual(rig.number.snapshot.delta?.text, "+$1.00")
  }

  func testColourIsAnimatedDuringARoll() throws {
    let rig = try Rig("1")
    try rig.set("9")
    rig.number.animateColor(to: .black, over: 0.4, at: 0)
    rig.run(for: 0.2)
    XCTAssertEqual(rig.items[0].color.x, 0.5, accuracy: 1e-6)
    XCTAssertEqual(rig.columns[0].wheel, Spring.snappy.position(at: 0.2, to: 8), accuracy: 1e-9)
    rig.settle()
    XCTAssertEqual(rig.number.snapshot.color, .black)
  }

  func testAFlashTintsAndFadesBack() throws {
    let rig = try Rig("5") { $0.flashes = true }
    for (value, color) in [("6", rig.number.style.upColor), ("4", rig.number.style.downColor)] {
      try rig.set(value)
      XCTAssertEqual(rig.number.snapshot.color.description, color.description)
      rig.settle()
      XCTAssertEqual(rig.number.snapshot.color, .white)
    }
  }

  func testANewSpringTakesOverInMidFlight() throws {
    let rig = try Rig("0")
    try rig.set("9")
    rig.run(for: 0.1)
    let before = rig.columns[0].wheel
    rig.restyle { $0.spring = Spring(duration: 5) }
    rig.run(for: 0.001, rate: 1000)
    XCTAssertEqual(rig.columns[0].wheel, Spring.snappy.position(at: 0.101, to: 9), accuracy: 1e-3)
    XCTAssertGreaterThan(rig.columns[0].wheel, before)
  }
}
