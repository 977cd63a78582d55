/// What a row's cells need in order to draw, in pixels at the font size that the row will rest at.
///
/// A cell's origin is the middle of its digits.
struct RowLook {
  var fontSize: Int = 1
  var cellHeight: Double = 2
  /// From one face to the next.
  var pitch: Double = 2
  var baseline: Double = 0
  var fade: Double = 0
  var isMasked: Bool = true
  /// From 0 to 1: how much a digit fades and shrinks as it leaves the middle.
  var slide: Double = 0
  /// From 1 to 0: under reduced motion, faces only fade.
  var travel: Double = 1

  /// A wheel this many faces from its target is within a fraction of a pixel of it.
  var wheelTolerance: Double { min(0.001, 0.15 / pitch) }
}
