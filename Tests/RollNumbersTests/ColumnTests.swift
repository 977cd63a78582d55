import RollNumbers
import XCTest

final class ColumnTests: XCTestCase {
  func testIDs() throws {
    XCTAssertEqual(try Rig("-1234.56").ids, [1, 40, 35, 30, 20, 10, 0, -10, -20])
  }

  func testAnInsertedColumnFadesInWhileItsNeighbourGlides() throws {
    let rig = try Rig("9")
    try rig.set("19")
    XCTAssertEqual(rig.ids, [20, 10])
    XCTAssertEqual(rig.columns.map(\.opacity), [0, 1])
    var (opacities, places) = ([0.0], [0.0])
    rig.settle {
      opacities.append(rig.columns[0].opacity)
      places.append(rig.columns[1].x)
      XCTAssertEqual(rig.columns[1].wheel, 0)
    }
    XCTAssertEqual(opacities, opacities.sorted())
    XCTAssertEqual(places, places.sorted())
    XCTAssertGreaterThan(places.count { $0 != $0.rounded() }, 10)
    XCTAssertEqual(rig.columns.map(\.x), [-30, 30])
  }

  func testAColumnThatComesBackTurnsRound() throws {
    let rig = try Rig("72")
    try rig.set("0")
    for turn in 0..<20 {
      rig.run(for: 0.05)
      let before = rig.columns
      try rig.set(turn % 2 == 0 ? "72" : "0")
      rig.assertNoJump(from: before)
      XCTAssertEqual(rig.ids, [20, 10])
    }
    rig.settle()
    XCTAssertEqual(rig.ids, [10])
    XCTAssertEqual(rig.faces, "0")
    XCTAssertEqual(rig.items.count, 1)
  }

  func testPaddingLeavesNothingToInsert() throws {
    let rig = try Rig("999.999", .english { ($0.digits, $0.usesGrouping) = (5, false) })
    let ids = rig.ids
    XCTAssertEqual(rig.faces, "00999.999")
    try rig.set("1000.000")
    rig.settle { XCTAssertEqual(rig.ids, ids) }
    XCTAssertEqual(rig.faces, "01000.000")
  }

  func testSymbolsKeepTheirIDs() throws {
    let rig = try Rig("999.99", .english { ($0.locale, $0.notation) = ("de-DE", .currency) })
    let symbols = rig.columns.filter { ["€", ","].contains($0.face) }
    try rig.set("1000")
    rig.settle { for symbol in symbols { XCTAssertEqual(rig[symbol.id]?.opacity, 1) } }
    XCTAssertEqual(symbols.map { rig[$0.id]?.face }, [",", "€"])
  }

  func testRightToLeft() throws {
    let arabic = try Rig("1234", .english { ($0.locale, $0.decimals) = ("ar-EG", 2...2) })
    XCTAssertEqual(arabic.columns.filter { $0.kind == .digit }.map(\.face), ["١", "٢", "٣", "٤", "٠", "٠"])
    try arabic.set("-1234")
    arabic.settle()
    XCTAssertEqual(arabic.items.count, 9)
    XCTAssertEqual(try Rig("5", .english { ($0.locale, $0.notation) = ("he-IL", .currency) }).columns[0].face, "₪")
  }

  func testASymbolThatChangesIsExchangedInItsColumn() throws {
    let rig = try Rig("5000", .english { $0.notation = .compact })
    let ids = rig.ids
    for value in ["5e6", "5e9", "5e3", "5e12", "5e6"] {
      try rig.set(value)
      rig.run(for: 0.05) { XCTAssertEqual(rig.ids, ids) }
    }
    rig.settle()
    XCTAssertEqual(rig.faces, "5M")
  }

  func testWidthAlignmentAndSpacing() throws {
    for (alignment, places) in [
      (NumberStyle.Alignment.left, [330.0, 390]), (.center, [470, 530]), (.right, [610, 670]),
    ] {
      let rig = try Rig("18") { ($0.width, $0.alignment) = (400, alignment) }
      rig.number.frame = Rect(x: 0, y: 0, width: 1000, height: 200)
      XCTAssertEqual(rig.columns.map(\.x), places)
    }
    XCTAssertEqual(try Rig("18") { $0.spacing = 1.5 }.columns.map(\.x), [-45, 45])
  }

  func testARowTooWideShrinksSmoothly() throws {
    let rig = try Rig("999") { $0.width = 200 }
    try rig.set("1000000")
    XCTAssertEqual(rig.number.currentWidth, 180, accuracy: 1e-6)
    XCTAssertEqual(rig.number.finalWidth, 195, accuracy: 5)
    var size = 100.0
    rig.settle(rate: 240) {
      let item = rig.items[0]
      guard case .glyph(_, let raster) = item.shape else { return XCTFail("not a glyph") }
      let next = Double(item.transform.scale) * Double(raster)
      XCTAssertEqual(next, size, accuracy: 3)
      XCTAssertLessThanOrEqual(rig.number.currentWidth, 200)
      size = next
    }
    XCTAssertEqual(rig.number.currentWidth, rig.number.finalWidth, accuracy: 1e-6)
    XCTAssertEqual(size, Double(rig.number.fontSize))
  }

  func testAtRestEveryGlyphIsUndimmedAndOnOneWholePixelBaseline() throws {
    for fade in [0, 0.2, 0.3] {
      let rig = try Rig("7", .dollars) { ($0.size, $0.fade) = (37, fade) }
      rig.number.frame = Rect(x: 0.3, y: 0.4, width: 333.3, height: 77.7)
      _ = try rig.turns(to: "-1234.56")
      XCTAssertEqual(Set(rig.items.map(\.transform.y)).count, 1)
      for item in rig.items {
        XCTAssertEqual([item.transform.x, item.transform.y].map { $0 - $0.rounded() }, [0, 0])
        XCTAssertEqual([item.transform.a, item.color.w], [1, 1])
        XCTAssertEqual([item.bounds.y, item.bounds.w].map(item.fadeOpacity), [1, 1])
      }
    }
  }

  func testLineGapAndTheUnmaskedStack() throws {
    func pitch(lineGap: Double) throws -> Float {
      let rig = try Rig("4") { ($0.lineGap, $0.isMasked) = (lineGap, false) }
      let heights = rig.items.map(\.transform.y).sorted()
      XCTAssertGreaterThanOrEqual(heights.count, 9)
      return heights[1] - heights[0]
    }
    XCTAssertEqual(try pitch(lineGap: 30) - pitch(lineGap: 0), 30)
  }

  func testTheBuilderMakesEachFace() throws {
    let rig = try Rig("1.5")
    var asked: Set<String> = []
    rig.number.elementBuilder = { element in
      asked.insert("\(element.id) \(element.kind) \(element.face)")
      return Layer(.box(Rect(center: .zero, size: element.cellSize)), children: [element.glyph])
    }
    XCTAssertEqual(asked, ["10 digit 1", "0 symbol .", "-10 digit 5"])
    XCTAssertEqual(try rig.turns(to: "1.7"), [0, 2])
    XCTAssert(asked.isSuperset(of: ["-10 digit 6", "-10 digit 7"]))
    XCTAssertEqual(rig.items.count, 6)
    rig.number.elementBuilder = nil
    XCTAssertEqual(rig.items, try Rig("1.7").items)
  }

  func testABuilderMayReadItsNumber() throws {
    let rig = try Rig("1")
    var seen: [String] = []
    rig.number.elementBuilder = { [unowned rig] element in
      seen.append(rig.faces)
      return element.glyph
    }
    XCTAssertEqual(seen, ["1"])
  }
}
