import RollWidgets
import TestSupport
import XCTest

@testable import RollGallery

final class PageTests: XCTestCase {
  func testTheOpeningPageToursTheFormatsWithNoInput() throws {
    let visit = try Visit("live")
    var texts: Set<String> = []
    visit.wait(56, frameTime: 0.25) { texts.insert(visit.numbers[0].text) }
    XCTAssertGreaterThan(texts.count, 40)
    for mark in ["$", "€", "%", "E", "٤"] { XCTAssert(texts.contains { $0.contains(mark) }, mark) }
    visit.press("p")
    visit.wait(5)
    XCTAssertEqual(visit.request, .never)
  }

  func testMovingNumbersShowTheirPresetsAndIds() throws {
    let visit = try Visit("moving")
    func ids() -> [String] {
      visit.texts.filter {
        $0.size < 20 && Int($0.string) != nil && visit.scene.page.selected.frame.contains($0.frame.center)
      }.sorted {
        $0.frame.x < $1.frame.x
      }.map(\.string)
    }
    visit.wait(3)
    XCTAssertEqual([visit.faces, ids()], [["19", "19"], ["20", "10"]])
    visit.press("e")
    visit.wait(3)
    XCTAssertEqual(ids(), ["1", "40", "35", "30", "20", "10", "0", "-10", "-20"])
    visit.press("d", "d")
    visit.wait(3)
    XCTAssertEqual(visit.faces, ["-1,234.6", "-1,234.6"])
    visit.press("w")
    XCTAssertEqual(visit.scene.page.value, 1_234_567)
    visit.wait(3)
    XCTAssertEqual(visit.faces, ["0.0", "0.0"])
  }

  func testAFixedWidthShrinksALongValue() throws {
    let visit = try Visit("moving")
    visit.press("f", "v")
    visit.enter("123456789012")
    visit.wait(3)
    XCTAssertEqual(visit.faces[0], "123,456,789,012")
    XCTAssertLessThanOrEqual(visit.numbers[0].finalWidth, try XCTUnwrap(visit.numbers[0].style.width))
    XCTAssert(visit.command.contains("--width"))
  }

  func testARefusedValueStaysInTheFieldWithTheReason() throws {
    let visit = try Visit("odometer")
    visit.press("v")
    visit.enter("lots")
    XCTAssert(visit.scene.isModal)
    XCTAssert(visit.scene.screen.toast.text?.contains("lots") == true)
    visit.press("7", "escape")
    XCTAssertFalse(visit.scene.isModal)
    XCTAssertEqual(visit.scene.pageNumber, 5)
  }

  func testEachChoiceOfColumnsTurnsItsOwnWheelsAndIsMarkedWhenItFinishes() throws {
    let visit = try Visit("rolling")
    let before = visit.numbers.map(\.snapshot.columns)
    visit.press("space")
    visit.wait(0.6)
    let turning = zip(visit.numbers, before).map { number, old in
      zip(number.snapshot.columns, old).count { abs(($0.wheel - $1.wheel).remainder(dividingBy: 1)) > 1e-6 }
    }
    XCTAssertEqual(turning, [4, 3, 6, 0])
    XCTAssertEqual(visit.texts.count { $0.string == "✓ finished" }, 1)
    XCTAssertFalse([.white, visit.numbers[0].style.color].contains(visit.numbers[0].snapshot.color))
    visit.wait(4)
    XCTAssertEqual(visit.texts.count { $0.string == "✓ finished" }, 4)
    XCTAssertEqual(Set(visit.faces), ["$4,576.67"])
  }

  func testATransactionDisablesItsControlsUntilThePopUpStartsBack() throws {
    let visit = try Visit("transaction")
    try visit.click("+101")
    try visit.click("Submit")
    visit.wait(1.9)
    visit.press("enter", "up")
    try visit.click("Submit")
    XCTAssertLessThan(try visit.text("Submit").opacity, 0.5)
    XCTAssertEqual(visit.numbers[0].snapshot.delta?.text, "+$404")
    visit.wait(0.2)
    XCTAssertEqual(try visit.text("Submit").opacity, 1)
    XCTAssertEqual(visit.faces, ["$2,884", "+$404"])
  }

  func testSubmittingZeroIsHarmless() throws {
    let visit = try Visit("transaction")
    visit.press("down", "down", "down", "enter")
    visit.wait(1.5)
    XCTAssertEqual(visit.numbers.map(\.value), [2480, 0])
    XCTAssertEqual(try visit.text("Submit").opacity, 1)
    XCTAssertEqual(visit.request, .never)
  }

  func testTweensPickAValueBelow200AndDifferOnTheWay() throws {
    let visit = try Visit("tween")
    for _ in 0..<12 {
      let before = visit.scene.page.value
      visit.press("space")
      XCTAssert((0..<200).contains(visit.scene.page.value) && visit.scene.page.value != before)
      visit.wait(0.6, frameTime: 0.3)
      XCTAssertEqual(Set(visit.numbers.map(\.text)).count, 6)
      visit.wait(2, frameTime: 1)
    }
  }

  func testOnlyTheWalkShowsEveryValue() throws {
    let visit = try Visit("odometer")
    var seen: [Set<String>] = [[], [], []]
    visit.press("up")
    visit.wait(3) { for index in seen.indices { seen[index].insert(visit.numbers[index].text) } }
    XCTAssert(seen[0].isSuperset(of: ["00999", "01000", "01001"]))
    XCTAssertEqual(seen[1], ["01001"])
    visit.press("down", "space")
    XCTAssertEqual(visit.scene.page.value, 999)
    visit.press("j")
    XCTAssertGreaterThan(visit.scene.page.value, 10_000)
  }

  func testTheWorldWritesOneAmountEightWays() throws {
    let visit = try Visit("world")
    XCTAssertEqual(Set(visit.numbers.map(\.value)).count, 1)
    XCTAssertEqual(Set(visit.faces).count, 8)
    for part in ["$123,456.78", "123.456,78", "१,२३,४५६.७८", "١٢٣٬٤٥٦٫٧٨"] {
      XCTAssert(visit.faces.contains { $0.contains(part) }, part)
    }
  }
}
