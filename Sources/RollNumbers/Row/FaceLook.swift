/// How a column's faces move and fade as they leave the middle of its cell.
struct FaceLook {
  typealias Pose = (y: Float, scale: Float, opacity: Float)

  private var pitch: Float = 0
  private var shrinking: Float = 0
  private var fading: Float = 0

  init() {}

  /// A symbol always slides. It has no window to hide behind, so it keeps nearer its cell.
  init(_ look: RowLook, kind: Column.Kind) {
    let slide: Double = kind == .digit ? look.slide : 1
    pitch = Float((kind == .digit ? look.pitch : look.cellHeight / 2) * look.travel)
    shrinking = Float(0.4 * slide * look.travel)
    fading = Float(slide)
  }

  /// Of a face that is `distance` faces below the middle.
  @inline(__always)
  func pose(at distance: Float) -> Pose {
    guard fading != 0 else { return (distance * pitch, 1, 1) }
    let gone: Float = min(abs(distance) / Float(Wheel.slideReach), 1)
    return (distance * pitch, 1 - shrinking * min(abs(distance), 1), 1 - fading * gone * gone)
  }

  /// Gives a layer its two faces, each at its distance below the middle.
  @inline(__always)
  func show(_ first: Int8, at firstDistance: Double, _ second: Int8, at secondDistance: Double, in node: Node) {
    guard fading == 0 else {
      return node.show(impression(of: first, at: firstDistance), impression(of: second, at: secondDistance))
    }
    node.show(
      Stamp.Faces(
        firstDistance < 1 ? first : -1, y: Float(firstDistance) * pitch, secondDistance < 1 ? second : -1,
        y: Float(secondDistance) * pitch))
  }

  @inline(never)
  private func impression(of face: Int8, at distance: Double) -> Stamp.Impression {
    let pose: Pose = pose(at: Float(distance))
    return Stamp.Impression(index: face, y: pose.y, scale: pose.scale, opacity: distance < 1 ? pose.opacity : 0)
  }
}
