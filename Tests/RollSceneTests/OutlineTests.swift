import TestSupport
import XCTest

@testable import RollScene

final class OutlineTests: XCTestCase {
  private let table = StampTable(
    BlockTypeface().shape("018").glyphs.map { Stamp($0, size: 20, baseline: Point(x: -6, y: 7)) })
  private var random = SeededGenerator(seed: 7)

  private func pick<Value>(_ values: Value...) -> Value { values[Int.random(in: values.indices, using: &random)] }

  private func makeWheel() -> Layer {
    let layer = Layer()
    (layer.stampTable, layer.mask) = (table, .band(height: 24, fade: 0.2))
    layer.node.show(Stamp.Faces(0, y: -9, 2, y: 15))
    return layer
  }

  /// Most leave the outline possible, so that layers go in and out of having one.
  private func anyChange() -> (Layer) -> Void {
    let (x, y) = (Double.random(in: -30...30, using: &random), Float.random(in: -24...0, using: &random))
    let (face, isRare) = (Int8.random(in: -1...2, using: &random), Int.random(in: 0..<5, using: &random) == 0)
    let band = Layer.Mask.band(height: pick(0, 24, 24, 60), fade: pick(0, 0.2))
    let (angle, table) = (pick(0.3, .pi / 2, .pi), table)
    let faces = Stamp.Faces(face, y: y, 1, y: y + 24)
    return pick(
      { $0.node.show(faces) }, { $0.node.show(faces) }, { $0.node.show(faces) },
      { $0.impressions = (Stamp.Impression(index: face, y: y, opacity: 0.5), Stamp.Impression(index: 0, scale: 0.7)) },
      { $0.position = Point(x: isRare ? .nan : x, y: Double(y)) }, { $0.scale = isRare ? 0.5 : 1 },
      { $0.rotation = isRare ? angle : 0 }, { $0.opacity = isRare ? 0.5 : 1 }, { $0.isHidden = isRare },
      { $0.color = isRare ? Color(hex: 0x336699, alpha: 0.5) : nil },
      { if $0.stampTable == nil { $0.node.setColor(isRare ? .black : .white) } },
      { $0.mask = isRare ? Layer.Mask(Rect(x: 0, y: -20, width: 9, height: 40)) : $0.stampTable.map { _ in band } },
      { $0.content = isRare ? .box(Rect(x: 0, y: 0, width: 4, height: 4)) : nil },
      { if $0.stampTable != nil { $0.stampTable = table } }, { $0.reusesDrawing = isRare },
      { $0.parent?.addChild($0) })
  }

  func testANodeFillsOneCacheLine() { XCTAssertEqual(MemoryLayout<Node.Fields>.stride, 64) }

  func testOutlinesDrawWhatTheirLayersDraw() {
    let trees = (0..<2).map { _ in
      let wheels = (0..<6).map { _ in makeWheel() }
      let rows = [Layer(children: Array(wheels[..<4])), Layer(children: Array(wheels[4...]))]
      return [Layer(children: rows)] + rows + wheels
    }
    for layer in trees[1] { layer.node.fields.outline = .general }
    var (outlined, layered) = (DrawList(), DrawList())
    var (wheels, groups, items) = (0, 0, 0)
    for step in 0..<6000 {
      let (index, change) = (Int.random(in: trees[0].indices, using: &random), anyChange())
      for tree in trees { change(tree[index]) }
      for layer in trees[1] { layer.node.fields.outline = .general }
      XCTAssert(trees[0][0].needsDrawing || outlined.items.elementsEqual(freshItems(of: trees[1][0])), "step \(step)")
      outlined.update(from: trees[0][0])
      layered.update(from: trees[1][0])
      XCTAssertEqual(Array(outlined.items), Array(layered.items), "step \(step)")
      items += outlined.items.count
      for layer in trees[0] {
        if case .wheel = layer.node.fields.outline { wheels += 1 }
        if case .group = layer.node.fields.outline { groups += 1 }
      }
    }
    XCTAssertGreaterThan(min(wheels, groups, items), 2000, "the test must reach both outlines")
  }

  func testTheSameFacesAskForNoFrame() {
    let wheel = makeWheel()
    let root = Layer(children: [wheel])
    XCTAssertEqual(freshItems(of: root).count, 2)
    wheel.node.show(Stamp.Faces(0, y: -9, 2, y: 15))
    XCTAssertFalse(root.needsDrawing)
    wheel.node.show(Stamp.Faces(0, y: -8, 2, y: 16))
    XCTAssert(root.needsDrawing)
  }

  func testALongRunOfWheelsOutgrowsTheListAndLosesNothing() {
    let root = Layer(children: (0..<500).map { _ in makeWheel() })
    for (index, wheel) in root.children.enumerated() { wheel.position.x = Double(index) }
    let first = freshItems(of: root)
    XCTAssertEqual(first.count, 1000)
    XCTAssertEqual(freshItems(of: root), first)
    XCTAssertEqual(freshItems(of: root.children[3]), Array(first[6...7]), "a root is drawn without its siblings")
  }

  private func freshItems(of root: Layer) -> [DrawItem] {
    var list = DrawList()
    list.update(from: root)
    return Array(list.items)
  }
}
