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

    /// So far to either side that it crops nothing there, at any scale that is drawn.
    static var bandReach: Float { 1e20 }

    /// How far the fade reaches in from the top and the bottom.
    var fadeDepth: Float { Float(min(fade, 0.5) * rect.height) }

    /// A window about the origin that has only a top and a bottom.
    package static func band(height: Double, fade: Double) -> Mask {
      Mask(Rect(center: .zero, size: Size(width: 2 * Double(bandReach), height: height)), fade: fade)
    }
  }

  package let node: Node = Node()
  // Unchecked, as a layer with no outline is read in every frame.
  @exclusivity(unchecked) private(set) var firstChild: Node?
  @exclusivity(unchecked) private var ownImpressions: Stamp.Impressions = (.unused, .unused)
  /// Only a layer that reuses its drawing has one.
  @exclusivity(unchecked) private(set) var keptDrawing: DrawList.Drawing?
  /// From back to front.
  @exclusivity(unchecked) public private(set) var children: [Layer] = []

  /// Drawn behind the children.
  @exclusivity(unchecked) public var content: Content? { didSet { markChanged() } }
  /// Hides what lies outside it.
  @exclusivity(unchecked) public var mask: Mask? { didSet { if mask != oldValue { markChanged() } } }
  /// Where its origin lies in its parent.
  @exclusivity(unchecked) public var position: Point = .zero { didSet { if position != oldValue { markChanged() } } }
  /// A factor on both sides.
  @exclusivity(unchecked) public var scale: Double = 1 { didSet { if scale != oldValue { markChanged() } } }
  /// In radians, clockwise.
  @exclusivity(unchecked) public var rotation: Double = 0 { didSet { if rotation != oldValue { markChanged() } } }
  /// Multiplies into everything below.
  @exclusivity(unchecked) public var opacity: Double = 1 { didSet { if opacity != oldValue { markChanged() } } }
  /// Without one, a layer has its parent's colour. The root's is white.
  @exclusivity(unchecked) public var color: Color? { didSet { if color != oldValue { markChanged() } } }

  /// What its impressions choose from. With a new table it shows none until it is given them again.
  @exclusivity(unchecked) package var stampTable: StampTable? {
    didSet {
      markChanged()
      ownImpressions = (.unused, .unused)
    }
  }

  /// A layer at its parent's origin.
  public init(_ content: Content? = nil, color: Color? = nil, children: [Layer] = []) {
    self.content = content
    self.color = color
    node.fields.layer = .passUnretained(self)
    for child: Layer in children { addChild(child) }
  }

  deinit {
    for child: Layer in children { child.unlink() }
    node.release()
  }

  /// Hides it and everything below it.
  public var isHidden: Bool {
    get { node.fields.marks.contains(.hidden) }
    set {
      guard newValue != isHidden else { return }
      node.fields.marks.formSymmetricDifference(.hidden)
      markChanged()
    }
  }

  /// Whether this layer or one below it has changed since it was last flattened.
  public var needsDrawing: Bool { node.fields.marks.contains(.changed) }

  /// While nothing in it changes, its items are copied from a drawing that it keeps, and its children are not visited.
  package var reusesDrawing: Bool {
    get { keptDrawing != nil }
    set {
      node.fields.marks.subtract([.reusesDrawing, .hasBeenDrawn, .hasKeptDrawing])
      if newValue { node.fields.marks.formUnion(.reusesDrawing) }
      keptDrawing = newValue ? DrawList.Drawing() : nil
      markChanged()
    }
  }

  /// The layer whose child it is.
  public var parent: Layer? { node.fields.parent?.fields.layer?.takeUnretainedValue() }

  /// Drawn after the content: the two faces of a wheel that can be in sight at once.
  package var impressions: Stamp.Impressions {
    get { if case .wheel(let wheel) = node.fields.outline { wheel.faces.impressions } else { ownImpressions } }
    set {
      if let faces: Stamp.Faces = Stamp.Faces(newValue) {
        // Compared as an outline keeps them, without the pose of a face that is out of sight.
        guard faces != Stamp.Faces(impressions) else { return }
        markChanged()
      } else {
        guard newValue != impressions else { return }
        node.fields.outline = .general
        node.markChanged()
      }
      ownImpressions = newValue
    }
  }

  /// Sets what an animation changes in every frame, and shows the layer.
  package func place(at position: Point, scale: Double, opacity: Double) {
    (self.position, self.scale, self.opacity, isHidden) = (position, scale, opacity, false)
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
    child.node.fields.parent = node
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

  /// Points what comes before the child at `index` to it.
  private func link(to index: Int) {
    let child: Node? = index < children.count ? children[index].node : nil
    if index == 0 { firstChild = child } else { children[index - 1].node.fields.nextSibling = child }
  }

  private func unlink() { (node.fields.parent, node.fields.nextSibling) = (nil, nil) }

  private func markChanged() {
    ownImpressions = impressions
    node.fields.outline = .stale
    node.markChanged()
  }
}
