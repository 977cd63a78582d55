import Synchronization

/// A layer tree flattened for one frame, back to front, for any renderer.
///
/// Keep one list and update it every frame: it then allocates nothing, and copies what has not changed.
public struct DrawList {
  /// Where a layer's items lie in one frame's list, and the context that they were made for.
  final class Drawing {
    @exclusivity(unchecked) var frame: Int = -1
    @exclusivity(unchecked) var range: Range<Int> = 0..<0
    @exclusivity(unchecked) var context: DrawContext = DrawContext()
  }

  /// Frames are numbered across all lists, so that a layer drawn into two of them never mistakes one for the other.
  private static let lastFrame: Atomic<Int> = Atomic(0)

  package internal(set) var items: [DrawItem] = []
  /// The bitmaps that the items name, perhaps more than once.
  package internal(set) var bitmaps: [Bitmap] = []
  private var previousItems: [DrawItem] = []
  private var frame: Int = 0
  private var previousFrame: Int = 0

  public init() {}

  /// Replaces the list with what `root` shows now.
  public mutating func update(from root: Layer) {
    swap(&items, &previousItems)
    items.removeAll(keepingCapacity: true)
    bitmaps.removeAll(keepingCapacity: true)
    previousFrame = frame
    frame = Self.lastFrame.add(1, ordering: .relaxed).newValue
    let capacity: Int = items.capacity
    add(root, within: DrawContext())
    if items.capacity != capacity { leaveRoomToMove() }
  }

  /// Gives both lists the same modest slack, in place of an array's doubling, so that neither grows in a later frame.
  private mutating func leaveRoomToMove() {
    let capacity: Int = items.count + items.count / 4 + 64
    var resized: [DrawItem] = []
    resized.reserveCapacity(capacity)
    resized += items
    (items, previousItems) = (resized, [])
    previousItems.reserveCapacity(capacity)
  }

  @inline(__always)
  private mutating func add(_ layer: Layer, within outer: borrowing DrawContext) {
    guard let last: Unmanaged<Drawing> = layer.lastDrawing else { return flatten(layer, within: outer) }
    let context: DrawContext = copy outer
    last._withUnsafeGuaranteedRef { add(layer, reusing: $0, within: context) }
  }

  @inline(never)
  private mutating func add(_ layer: Layer, reusing last: Drawing, within outer: borrowing DrawContext) {
    let start: Int = items.count
    let bitmapCount: Int = bitmaps.count
    if !layer.state.hasChanged, last.frame == previousFrame, last.context == outer {
      Self.copy(last.range, of: previousItems, to: &items)
    } else {
      flatten(layer, within: outer)
      last.context = copy outer
    }
    // Bitmaps are not copied, so a drawing that has any is not reused.
    last.frame = bitmaps.count == bitmapCount ? frame : -1
    last.range = start..<items.count
  }

  @inline(__always)
  private static func copy(_ range: Range<Int>, of source: borrowing [DrawItem], to items: inout [DrawItem]) {
    // Unlike a slice, a buffer is not counted.
    source.withUnsafeBufferPointer { items.append(contentsOf: UnsafeBufferPointer(rebasing: $0[range])) }
  }

  private mutating func flatten(_ layer: Layer, within outer: borrowing DrawContext) {
    // Changes below a layer that is not drawn stay marked, and stop there: they ask for no frame.
    layer.state.hasChanged = false
    guard !layer.state.isHidden, layer.state.opacity > 0, layer.state.scale > 1e-4 else { return }
    var context: DrawContext = copy outer
    context.enter(layer.state)
    if layer.state.hasContent { addContent(of: layer, in: context) }
    add(layer.stamps.0, in: context)
    add(layer.stamps.1, in: context)
    if layer.firstChild != nil { addChildren(of: layer, within: context) }
  }

  @inline(never)
  private mutating func addChildren(of layer: Layer, within context: DrawContext) {
    layer.forEachChild { add($0, within: context) }
  }
}
