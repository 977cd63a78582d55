import RollMotion
import XCTest

final class MotionTextTests: XCTestCase {
  func testEachFormAndPreset() throws {
    XCTAssertEqual(try Spring("mass=2"), Spring(mass: 2, stiffness: 100, damping: 10))
    XCTAssertEqual(try Spring(" Damping = 17 "), Spring(mass: 1, stiffness: 100, damping: 17))
    XCTAssertEqual(try Spring("duration=0.5,bounce=0.3"), .bouncy)
    XCTAssertEqual(try Spring("bounce=-0.5").dampingRatio, 2)
    let response = try Spring("response=0.5,damping-fraction=0.7")
    XCTAssertEqual(response.position(at: 0.2), Spring.bouncy.position(at: 0.2), accuracy: 1e-12)
    XCTAssertEqual(try ["smooth", "snappy", "bouncy"].map { try Spring($0).bounce }, [0, 0.15, 0.3])
    XCTAssertEqual(try Spring("stiffness=100,damping=17,velocity=1,speed=0.3,cutoff=1"), try Spring("rolling-numbers"))
    XCTAssertEqual(try Spring("speed=2"), try Spring("snappy,speed=2"))
  }

  func testTextReadsBackAsItWasWritten() throws {
    for text in [
      "smooth", "rolling-numbers", "mass=1,stiffness=100,damping=17", "duration=0.3,bounce=-0.2,velocity=-1",
      "response=0.5,damping-fraction=0.7,speed=0.8,cutoff=2",
    ] {
      XCTAssertEqual(try Spring(text).description, text)
    }
    for text in ["linear", "ease-out-expo", "0.2,-1,0,1.5"] { XCTAssertEqual(try Easing(text).description, text) }
    XCTAssertEqual(try Easing("cubic-bezier(0.42, 0, 1, 1)"), .easeIn)
  }

  func testRangesIncludeTheirEndsAndNothingBeyond() {
    for (name, low, high) in [
      ("mass", 0.01, 100), ("stiffness", 0.1, 100_000), ("damping", 0.1, 10_000), ("duration", 0.01, 30),
      ("bounce", -0.95, 0.95),
    ] {
      for value in [low, high] { XCTAssertNoThrow(try Spring("\(name)=\(value)")) }
      for value in [low - 0.001, high + 0.001] { XCTAssertThrowsError(try Spring("\(name)=\(value)")) }
    }
  }

  func testErrorsNameTheCause() {
    func expect(_ words: String, line: UInt = #line, _ read: () throws -> Any) {
      XCTAssertThrowsError(try read(), line: line) { XCTAssert("\($0)".contains(words), "\($0)", line: line) }
    }
    expect("needs a preset") { try Spring("") }
    expect("unknown spring 'snapy' (choose from smooth") { try Spring("snapy") }
    expect("unknown spring parameter 'stifness'") { try Spring("stifness=1") }
    for bad in ["0", "nan", "inf", "", "0x1", "1kg"] { expect("from 0.01 to 100") { try Spring("mass=\(bad)") } }
    expect("given twice") { try Spring("mass=1,mass=2") }
    expect("two ways") { try Spring("mass=1,bounce=0.2") }
    expect("two ways") { try Spring("smooth,damping=3") }
    expect("unknown easing") { try Easing("quick") }
    expect("four numbers") { try Easing("0,0,1") }
    expect("x2 must be a number from 0 to 1") { try Easing("0,0,2,1") }
  }
}
