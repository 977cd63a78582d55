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

  var onlyShifts: Bool { fading == 0 }

  /// Of a face that is `distance` faces below the middle.
  @inline(__always)
  func pose(at distance: Float) -> Pose {
    guard !onlyShifts else { return (distance * pitch, 1, 1) }
    let gone: Float = min(abs(distance) / Float(Wheel.slideReach), 1)
    return (distance * pitch, 1 - shrinking * min(abs(distance), 1), 1 - fading * gone * gone)
  }

  /// A face that is negative shows nothing.
  @inline(__always)
  func impression(of face: Int8, at distance: Double) -> Stamp.Impression {
    let pose: Pose = pose(at: Float(distance))
    return Stamp.Impression(index: face, y: pose.y, scale: pose.scale, opacity: face < 0 ? 0 : pose.opacity)
  }
}
