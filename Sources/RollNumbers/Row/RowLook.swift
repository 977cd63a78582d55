import Synchronization

/// What a row's cells need in order to draw, in pixels at the font size that the row will rest at.
///
/// A cell's origin is the middle of its digits.
struct RowLook {
  /// Rows that look alike share one table, which then stays in the processor's cache.
  private static let recentStamps: Mutex<[StampTable]> = Mutex([])
  private static let mostRecentStamps: Int = 8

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

  /// A stamp for each face, or none at all if a face has several glyphs.
  func stamps(of faces: [ShapedText]) -> StampTable? {
    guard faces.allSatisfy({ $0.glyphs.count <= 1 }) else { return nil }
    let stamps: [Stamp] = faces.map { face in
      face.glyphs.first.map { Stamp($0, size: fontSize, baseline: origin(of: face)) } ?? .blank
    }
    return Self.recentStamps.withLock { recent in
      if let equal: StampTable = recent.first(where: { $0.stamps.elementsEqual(stamps) }) { return equal }
      if recent.count == Self.mostRecentStamps { recent.removeFirst() }
      let table: StampTable = StampTable(stamps)
      recent.append(table)
      return table
    }
  }
}
