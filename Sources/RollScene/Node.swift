internal import CPrefetch

/// A layer's place in its tree, and the outline that most frames draw it from: one cache line in a pool.
///
/// Digits that plainly roll are moved and drawn through their nodes alone. A node is not counted: it lasts as long as
/// its layer, and a parent clears a child's links when it lets go or ends.
package struct Node: Equatable {
  struct Marks: OptionSet {
    let rawValue: UInt8

    /// It or a layer below it has changed since it was last flattened.
    static var changed: Marks { Marks(rawValue: 1) }
    static var hidden: Marks { Marks(rawValue: 2) }
    static var reusesDrawing: Marks { Marks(rawValue: 4) }
    static var hasBeenDrawn: Marks { Marks(rawValue: 8) }
    static var hasKeptDrawing: Marks { Marks(rawValue: 16) }
  }

  struct Fields {
    var layer: Unmanaged<Layer>?
    var parent: Node?
    var nextSibling: Node?
    var position: SIMD2<Float> = .zero
    var outline: Outline = .stale
    var marks: Marks = .changed
  }

  private static let pool: Pool<Fields> = Pool()

  private let pointer: UnsafeMutablePointer<Fields>

  init() {
    pointer = Self.pool.take(1)
    pointer.initialize(to: Fields())
  }

  var fields: Fields {
    @inline(__always) unsafeAddress { UnsafePointer(pointer) }
    @inline(__always) nonmutating unsafeMutableAddress { pointer }
  }

  package var hasParent: Bool { fields.parent != nil }

  /// Whether it or one of its ancestors is hidden.
  package var isHiddenInTree: Bool { fields.marks.contains(.hidden) || fields.parent?.isHiddenInTree == true }

  func release() { Self.pool.giveBack(pointer, count: 1) }

  /// Asks memory for a node that was made a little later, and so is likely to have its turn soon.
  @inline(__always)
  func prefetchAhead() { roll_prefetch(UInt(bitPattern: pointer) &+ UInt(32 * MemoryLayout<Fields>.stride), 1) }

  /// Sets its layer's impressions.
  @inline(never)
  package func show(_ impressions: Stamp.Impressions) { withLayer { $0.impressions = impressions } }

  /// Sets its layer's impressions to plain ones.
  package func show(_ faces: Stamp.Faces) {
    prefetchAhead()
    guard case .wheel(var wheel) = fields.outline else { return show(faces.impressions) }
    guard wheel.faces != faces else { return }
    wheel.faces = faces
    fields.outline = .wheel(wheel)
    markChanged()
  }

  /// Sets its layer's colour.
  package func setColor(_ color: Color) {
    prefetchAhead()
    if case .group(let group) = fields.outline, group.color == color.components { return }
    withLayer { $0.color = color }
  }

  @inline(__always)
  func withLayer(_ body: (Layer) -> Void) { fields.layer?._withUnsafeGuaranteedRef(body) }

  @inline(__always)
  func renewOutline() {
    if case .stale = fields.outline { withLayer { $0.makeOutline() } }
  }

  func markChanged() {
    var node: Node = self
    while !node.fields.marks.contains(.changed) {
      node.fields.marks.formUnion(.changed)
      guard let parent: Node = node.fields.parent, !parent.fields.marks.contains(.hidden) else { return }
      node = parent
    }
  }
}
