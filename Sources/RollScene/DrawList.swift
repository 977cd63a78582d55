internal import CPrefetch

/// A layer tree flattened for one frame, back to front, for any renderer.
///
/// Keep one list and update it every frame: it then allocates nothing, and copies what has not changed.
package struct DrawList {
  /// A layer's items, and the context that they were made for.
  final class Drawing {
    @exclusivity(unchecked) var items: [DrawItem] = []
    @exclusivity(unchecked) var context: DrawContext = DrawContext()
  }

  package internal(set) var items: [DrawItem] = []
  /// The bitmaps that the items name, perhaps more than once.
  package internal(set) var bitmaps: [Bitmap] = []
  private var trail: Trail = Trail()

  package init() {}

  /// Replaces the list with what `root` shows now.
  package mutating func update(from root: Layer) {
    items.removeAll(keepingCapacity: true)
    bitmaps.removeAll(keepingCapacity: true)
    trail.rewind()
    let capacity: Int = items.capacity
    add(root, within: DrawContext())
    if items.capacity != capacity { leaveRoomToMove() }
  }

  /// A turning wheel has two items where a resting one has one, so the list need not grow when things start to move.
  private mutating func leaveRoomToMove() {
    var resized: [DrawItem] = []
    resized.reserveCapacity(2 * items.count + 64)
    resized += items
    items = resized
  }

  @inline(__always)
  private mutating func add(_ layer: Layer, within outer: DrawContext) {
    trail.visit(layer)
    prefetchRoom()
    if layer.state.reusesDrawing { addReusing(layer, within: outer) } else { flatten(layer, within: outer) }
  }

  /// Asks memory for the place of an item that is still some way off.
  @inline(__always)
  private mutating func prefetchRoom() {
    let size: UInt = UInt(MemoryLayout<DrawItem>.stride)
    items.withUnsafeBufferPointer {
      roll_prefetch(UInt(bitPattern: $0.baseAddress) &+ UInt(bitPattern: $0.count &+ 48) &* size, size)
    }
  }

  @inline(never)
  private mutating func addReusing(_ layer: Layer, within outer: DrawContext) {
    // What has changed is likely to change again, so only a still layer's drawing is kept. The first one is too, so
    // that the memory for it is not allocated in some later frame.
    guard !layer.state.hasChanged || !layer.state.hasBeenDrawn else {
      layer.state.hasKeptDrawing = false
      return flatten(layer, within: outer)
    }
    layer.keptDrawing?._withUnsafeGuaranteedRef { kept in
      if layer.state.hasKeptDrawing && kept.context == outer {
        kept.items.withUnsafeBufferPointer { items += $0 }
        return
      }
      let (start, bitmapCount): (Int, Int) = (items.count, bitmaps.count)
      flatten(layer, within: outer)
      kept.items.removeAll(keepingCapacity: true)
      kept.items += items[start...]
      kept.context = outer
      layer.state.hasBeenDrawn = true
      // Bitmaps are not kept, so a drawing that has any is not reused.
      layer.state.hasKeptDrawing = bitmaps.count == bitmapCount
    }
  }

  @inline(__always)
  private mutating func flatten(_ layer: Layer, within outer: DrawContext) {
    // Changes below a layer that is not drawn stay marked, and stop there: they ask for no frame.
    layer.state.hasChanged = false
    guard !layer.state.isHidden, layer.state.opacity > 0, layer.state.scale > 1e-4 else { return }
    var context: DrawContext = outer
    context.enter(layer)
    if layer.state.hasContent { addContent(of: layer, in: context) }
    if layer.state.hasStamps { addImpressions(of: layer, in: context) }
    if layer.firstChild != nil { addChildren(of: layer, within: context) }
  }

  @inline(never)
  private mutating func addChildren(of layer: Layer, within context: DrawContext) {
    layer.forEachChild { add($0, within: context) }
  }
}
