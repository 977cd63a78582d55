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

  /// Where the left end of a face's baseline lies in its cell.
  func origin(of face: ShapedText) -> Point { Point(x: -(face.advance * Double(fontSize) / 2).rounded(), y: baseline) }

  /// A stamp for each face, tagged with its number, or none at all if a face has several glyphs.
  func stamps(of faces: [ShapedText]) -> [Stamp] {
    guard faces.allSatisfy({ $0.glyphs.count <= 1 }) else { return [] }
    return faces.enumerated().map { number, face in
      var stamp: Stamp = face.glyphs.first.map { Stamp($0, size: fontSize, baseline: origin(of: face)) } ?? .blank
      stamp.tag = Int32(number)
      return stamp
    }
  }
}
