/// All that it takes to draw a layer of the two commonest kinds, in the 31 bytes that its node has left.
///
/// Neither kind scales, rotates, fades as a whole or has content.
enum Outline {
  /// The layer has changed since its outline was made.
  case stale
  /// It is of neither kind.
  case general
  case group(Group)
  case wheel(Wheel)

  /// A layer that only holds others, and perhaps colours them.
  struct Group {
    let firstChild: Node?
    // In halves, as a whole vector would ask for padding.
    private let redAndGreen: SIMD2<Float>
    private let blueAndAlpha: SIMD2<Float>
    private let hasColor: Bool

    init(firstChild: Node?, color: SIMD4<Float>?) {
      self.firstChild = firstChild
      (redAndGreen, blueAndAlpha, hasColor) = (color?.lowHalf ?? .one, color?.highHalf ?? .one, color != nil)
    }

    var color: SIMD4<Float>? { hasColor ? SIMD4(lowHalf: redAndGreen, highHalf: blueAndAlpha) : nil }
  }

  /// A layer that only shows two plain stamps through a band. While it has this outline, its impressions are here.
  struct Wheel {
    let table: Unmanaged<StampTable>
    let top: Float
    let bottom: Float
    let fadeDepth: Float
    var faces: Stamp.Faces
  }
}

extension Layer {
  @inline(never)
  func makeOutline() {
    node.fields.position = SIMD2(Float(position.x), Float(position.y))
    node.fields.outline = outline
  }

  private var outline: Outline {
    guard !isHidden, opacity >= 1, scale == 1, rotation == 0, content == nil else { return .general }
    guard let table: StampTable = stampTable else {
      return mask == nil ? .group(Outline.Group(firstChild: firstChild, color: color?.components)) : .general
    }
    let edges: SIMD4<Float> = mask?.rect.edges ?? SIMD4(-1, -1, 1, 1) * .infinity
    guard table.isPlain, let faces: Stamp.Faces = Stamp.Faces(impressions), firstChild == nil, color == nil,
      !reusesDrawing,
      edges[0] <= -Mask.bandReach, edges[2] >= Mask.bandReach, abs(position.x) + abs(position.y) < Double(Stamp.reach)
    else { return .general }
    return .wheel(
      Outline.Wheel(
        table: .passUnretained(table), top: edges[1], bottom: edges[3], fadeDepth: mask?.fadeDepth ?? 0, faces: faces))
  }
}
