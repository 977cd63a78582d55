/// A layer tree flattened for one frame, back to front, for any renderer.
///
/// Keep one list and update it every frame: it then allocates nothing, and copies what has not changed.
package struct DrawList {
  /// A layer's items, and the context that they were made for.
  final class Drawing {
    @exclusivity(unchecked) var items: [DrawItem] = []
    @exclusivity(unchecked) var context: DrawContext = DrawContext()
  }

  var buffer: ItemBuffer = ItemBuffer()
  /// The bitmaps that the items name, perhaps more than once.
  package internal(set) var bitmaps: [Bitmap] = []

  package init() {}

  /// A slice, as another module would allocate for each item that it read from a collection of this one's.
  package var items: ArraySlice<DrawItem> { buffer.items }
  /// The items that it has room for.
  package var capacity: Int { buffer.capacity }

  /// Replaces the list with what `root` shows now.
  package mutating func update(from root: Layer) {
    buffer.removeAll()
    bitmaps.removeAll(keepingCapacity: true)
    let capacity: Int = buffer.capacity
    add(root.node, within: DrawContext())
    // A turning wheel has two items where a resting one has one, so the list need not grow when things start to move.
    if buffer.capacity != capacity { buffer.setCapacity(2 * buffer.count + 64) }
  }

  @inline(__always)
  private mutating func add(_ node: Node, within outer: DrawContext) {
    node.prefetchAhead()
    if node.fields.marks.contains(.reusesDrawing) {
      addReusing(node, within: outer)
    } else {
      flatten(node, within: outer)
    }
  }

  @inline(never)
  private mutating func addReusing(_ node: Node, within outer: DrawContext) {
    // What has changed is likely to change again, so only a still layer's drawing is kept. The first one is too, so
    // that the memory for it is not allocated in some later frame.
    guard !node.fields.marks.isSuperset(of: [.changed, .hasBeenDrawn]) else {
      node.fields.marks.subtract(.hasKeptDrawing)
      return flatten(node, within: outer)
    }
    node.withLayer { layer in
      guard let kept: Drawing = layer.keptDrawing else { return }
      if node.fields.marks.contains(.hasKeptDrawing) && kept.context == outer {
        return buffer.append(contentsOf: kept.items)
      }
      let (start, bitmapCount): (Int, Int) = (buffer.count, bitmaps.count)
      flatten(node, within: outer)
      kept.items.removeAll(keepingCapacity: true)
      kept.items += items[start...]
      kept.context = outer
      node.fields.marks.formUnion([.hasBeenDrawn, .hasKeptDrawing])
      // Bitmaps are not kept, so a drawing that has any is not reused.
      if bitmaps.count != bitmapCount { node.fields.marks.subtract(.hasKeptDrawing) }
    }
  }

  @inline(__always)
  private mutating func flatten(_ node: Node, within outer: DrawContext) {
    // Changes below a layer that is not drawn stay marked, and stop there: they ask for no frame.
    node.fields.marks.subtract(.changed)
    node.renewOutline()
    guard case .group(let group) = node.fields.outline else { return node.withLayer { flatten($0, within: outer) } }
    var context: DrawContext = outer
    context.translate(x: node.fields.position.x, y: node.fields.position.y)
    if let color: SIMD4<Float> = group.color { context.color = color }
    addSiblings(from: group.firstChild, within: context)
  }

  @inline(never)
  private mutating func flatten(_ layer: Layer, within outer: DrawContext) {
    guard !layer.isHidden, layer.opacity > 0, layer.scale > 1e-4 else { return }
    var context: DrawContext = outer
    context.enter(layer)
    if layer.content != nil { addContent(of: layer, in: context) }
    addImpressions(of: layer, in: context)
    if layer.firstChild != nil { addSiblings(from: layer.firstChild, within: context) }
  }

  @inline(never)
  private mutating func addSiblings(from first: Node?, within context: DrawContext) {
    var next: Node? = first
    while let node: Node = next {
      node.renewOutline()
      if case .wheel = node.fields.outline, context.isPlain {
        next = addWheels(from: node, within: context)
      } else {
        add(node, within: context)
        next = node.fields.nextSibling
      }
    }
  }
}
