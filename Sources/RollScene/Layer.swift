internal import CPrefetch

/// A node of the scene graph: it draws its content, then its children in order.
///
/// A layer scales and rotates about its own origin, which lies at `position` in its parent. Changing a layer marks
/// it and its ancestors, which tells the frame loop that there is something to draw.
public final class Layer {
  /// What a layer draws, in its own space and colour.
  public enum Content {
    /// One line with its baseline's left end at the origin. `size` is the em, in whole pixels so that it is sharp.
    case text(ShapedText, size: Int)
    /// A filled rectangle, or with a `lineWidth` its outline, drawn inside the edge.
    case box(Rect, cornerRadius: Double = 0, lineWidth: Double? = nil)
    /// Straight lines from point to point, with round ends.
    case line([Point], width: Double)
    /// A picture stretched over a rectangle. It takes the layer's opacity but not its colour.
    case image(Bitmap, Rect)
  }

  /// A window through which a layer and its children are seen.
  ///
  /// Under a rotation between the mask and what it covers, the window grows to its bounding box. Where two fades
  /// nest, the outer one dims the inner layer evenly.
  public struct Mask: Equatable, Sendable {
    /// In the layer's own space.
    public var rect: Rect
    /// The fraction of the height, up to 0.5, over which the top and the bottom each fade to nothing.
    public var fade: Double

    public init(_ rect: Rect, fade: Double = 0) {
      self.rect = rect
      self.fade = fade
    }
  }

  /// What flattening reads, as plain data: that loop is the engine's hottest, and reading this retains nothing.
  struct State {
    var maskEdges: SIMD4<Float> = .zero
    var color: SIMD4<Float> = .one
    var position: Point = .zero
    var scale: Double = 1
    var opacity: Double = 1
    /// How far the mask's fade reaches in from its top and its bottom.
    var fadeDepth: Float = 0
    var isHidden: Bool = false
    var isRotated: Bool = false
    var hasChanged: Bool = true
    var hasContent: Bool = false
    var hasStamps: Bool = false
    var hasPlainStamps: Bool = false
    var hasColor: Bool = false
    var hasMask: Bool = false
    var reusesDrawing: Bool = false
    var hasBeenDrawn: Bool = false
    var hasKeptDrawing: Bool = false
  }

  // What a frame reads comes first, through `stamps`, and fills three cache lines. What a wheel changes ends it.
  // The links are not counted, so that walking the tree retains nothing. `children` keeps the layers alive, and a
  // parent clears a child's links when it lets go or ends.
  @exclusivity(unchecked) private(set) var firstChild: Unmanaged<Layer>?
  @exclusivity(unchecked) private var nextSibling: Unmanaged<Layer>?
  @exclusivity(unchecked) var state: State = State()
  /// Drawn after the content: the two faces of a wheel that can be in sight at once.
  @exclusivity(unchecked) package private(set) var impressions: (Stamp.Impression, Stamp.Impression) = (
    .unused, .unused
  )
  @exclusivity(unchecked) private var owner: Unmanaged<Layer>?
  @exclusivity(unchecked) private(set) var stamps: [Stamp] = []
  /// Only a layer that reuses its drawing has one, which it counts by hand.
  @exclusivity(unchecked) private(set) var keptDrawing: Unmanaged<DrawList.Drawing>?
  /// From back to front.
  @exclusivity(unchecked) public private(set) var children: [Layer] = []

  /// Drawn behind the children.
  @exclusivity(unchecked) public var content: Content? {
    didSet {
      state.hasContent = content != nil
      markChanged()
    }
  }

  /// Hides what lies outside it.
  public var mask: Mask? {
    didSet {
      guard mask != oldValue else { return }
      state.hasMask = mask != nil
      state.maskEdges = mask?.rect.edges ?? .zero
      state.fadeDepth = mask.map { Float(min($0.fade, 0.5) * $0.rect.height) } ?? 0
      markChanged()
    }
  }

  /// A layer at its parent's origin.
  public init(_ content: Content? = nil, color: Color? = nil, children: [Layer] = []) {
    self.content = content
    state.hasContent = content != nil
    self.color = color
    for child: Layer in children { addChild(child) }
  }

  deinit {
    for child: Layer in children { child.unlink() }
    keptDrawing?.release()
  }

  /// Where its origin lies in its parent.
  public var position: Point {
    get { state.position }
    set { if state.position.replace(with: newValue) { markChanged() } }
  }

  /// A factor on both sides.
  public var scale: Double {
    get { state.scale }
    set { if state.scale.replace(with: newValue) { markChanged() } }
  }

  /// In radians, clockwise.
  @exclusivity(unchecked) public var rotation: Double = 0 {
    didSet {
      state.isRotated = rotation != 0
      if rotation != oldValue { markChanged() }
    }
  }

  /// Multiplies into everything below.
  public var opacity: Double {
    get { state.opacity }
    set { if state.opacity.replace(with: newValue) { markChanged() } }
  }

  /// Without one, a layer has its parent's colour. The root's is white.
  public var color: Color? {
    get { state.hasColor ? Color(components: state.color) : nil }
    set {
      let new: (Bool, SIMD4<Float>) = (newValue != nil, newValue?.components ?? .one)
      guard new != (state.hasColor, state.color) else { return }
      (state.hasColor, state.color) = new
      markChanged()
    }
  }

  /// Hides it and everything below it.
  public var isHidden: Bool {
    get { state.isHidden }
    set { if state.isHidden.replace(with: newValue) { markChanged() } }
  }

  /// Whether this layer or one below it has changed since it was last flattened.
  public var needsDrawing: Bool { state.hasChanged }

  /// While nothing in it changes, its items are copied from a drawing that it keeps, and its children are not visited.
  package var reusesDrawing: Bool {
    get { state.reusesDrawing }
    set {
      (state.reusesDrawing, state.hasBeenDrawn, state.hasKeptDrawing) = (newValue, false, false)
      keptDrawing?.release()
      keptDrawing = newValue ? .passRetained(DrawList.Drawing()) : nil
    }
  }

  /// The layer whose child it is.
  public var parent: Layer? { owner?.takeUnretainedValue() }
  package var hasParent: Bool { owner != nil }

  /// Whether it or one of its ancestors is hidden.
  package var isHiddenInTree: Bool { state.isHidden || owner?._withUnsafeGuaranteedRef { $0.isHiddenInTree } == true }

  /// Shows none of them until it is given impressions.
  package func setStamps(_ newStamps: [Stamp]) {
    stamps = newStamps
    (state.hasStamps, state.hasPlainStamps) = (!stamps.isEmpty, stamps.allSatisfy(\.isPlain))
    setImpressions(.unused, .unused)
  }

  package func setImpressions(_ first: Stamp.Impression, _ second: Stamp.Impression) {
    guard impressions.0 != first || impressions.1 != second else { return }
    impressions = (first, second)
    markChanged()
  }

  /// Sets at once what an animation changes in every frame, and shows the layer.
  package func place(at position: Point, scale: Double, opacity: Double) {
    guard state.position != position || state.scale != scale || state.opacity != opacity || state.isHidden else {
      return
    }
    (state.position, state.scale, state.opacity, state.isHidden) = (position, scale, opacity, false)
    markChanged()
  }

  /// Where its origin lies among its ancestors, up to one that is rotated, as a rotated screen's root is.
  package var originInScene: Point {
    var point: Point = position
    for ancestor: Layer in sequence(first: self, next: \.parent).dropFirst().prefix(while: { $0.rotation == 0 }) {
      point = Point(
        x: ancestor.position.x + point.x * ancestor.scale, y: ancestor.position.y + point.y * ancestor.scale)
    }
    return point
  }

  /// Puts `child` in front of the other children, taking it from any parent that it had.
  public func addChild(_ child: Layer) { insertChild(child, at: children.count) }

  /// Puts `child` at `index` from the back. A layer cannot hold itself or an ancestor, and ignores them.
  public func insertChild(_ child: Layer, at index: Int) {
    guard !sequence(first: self, next: \.parent).contains(where: { $0 === child }) else { return }
    child.removeFromParent()
    let place: Int = min(max(index, 0), children.count)
    children.insert(child, at: place)
    child.owner = .passUnretained(self)
    link(to: place)
    link(to: place + 1)
    markChanged()
  }

  /// Does nothing if it has no parent.
  public func removeFromParent() {
    guard let parent: Layer = parent, let place: Int = parent.children.firstIndex(where: { $0 === self }) else {
      return
    }
    unlink()
    parent.children.remove(at: place)
    parent.link(to: place)
    parent.markChanged()
  }

  /// Leaves its own content.
  public func removeAllChildren() {
    guard !children.isEmpty else { return }
    for child: Layer in children { child.unlink() }
    children.removeAll(keepingCapacity: true)
    firstChild = nil
    markChanged()
  }

  /// What flattening reads, unless it is rotated, kept or has content.
  @inline(__always)
  var drawnBytes: (start: UInt, count: UInt) {
    (address(of: &firstChild), address(of: &keptDrawing) &- address(of: &firstChild))
  }

  /// Asks memory for its reference count and all that it usually changes.
  package func prefetchFields() {
    let start: UInt = UInt(bitPattern: ObjectIdentifier(self))
    roll_prefetch(start, address(of: &stamps) &- start)
  }

  /// Asks memory for all that `setImpressions` touches.
  package func prefetchImpressions() {
    roll_prefetch(address(of: &state.isHidden), address(of: &stamps) &- address(of: &state.isHidden))
  }

  /// `body` must not change the tree.
  @inline(__always)
  func forEachChild(_ body: (Layer) -> Void) {
    var next: Unmanaged<Layer>? = firstChild
    while let link: Unmanaged<Layer> = next {
      next = link._withUnsafeGuaranteedRef { child in
        body(child)
        return child.nextSibling
      }
    }
  }

  /// Points what comes before the child at `index` to it.
  private func link(to index: Int) {
    let child: Unmanaged<Layer>? = index < children.count ? .passUnretained(children[index]) : nil
    if index == 0 { firstChild = child } else { children[index - 1].nextSibling = child }
  }

  private func unlink() { (owner, nextSibling) = (nil, nil) }

  private func markChanged() {
    guard !state.hasChanged else { return }
    state.hasChanged = true
    owner?._withUnsafeGuaranteedRef { if !$0.state.isHidden { $0.markChanged() } }
  }
}

extension Equatable {
  /// Answers whether that changed anything.
  @inline(__always)
  fileprivate mutating func replace(with value: Self) -> Bool {
    guard self != value else { return false }
    self = value
    return true
  }
}
