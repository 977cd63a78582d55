/// One glyph at one size, as plain data. A layer that shows it draws as a child layer with that text would, at far
/// less cost.
@usableFromInline
package struct Stamp: Equatable, Sendable {
  /// Where and how a layer shows one of its stamps.
  @usableFromInline
  package struct Impression: Sendable {
    /// Its place among the layer's stamps, or negative for none.
    package var index: Int32 = -1
    /// How far the point that it scales about lies below the layer's origin.
    package var y: Float = 0
    package var scale: Float = 1
    package var opacity: Float = 1

    package init() {}
  }

  /// Draws nothing.
  package static var blank: Stamp { Stamp(bounds: .zero, glyph: GlyphID(font: 0, index: 0), size: 0, origin: .zero) }
  /// Round the ink, for its smoothed edges.
  static var margin: SIMD4<Float> { SIMD4(-1, -1, 1, 1) }

  /// All its pixels at `size`, from the glyph's origin.
  let bounds: SIMD4<Float>
  let glyph: GlyphID
  let size: Int32
  /// From the point that it scales about to the glyph's origin, in pixels.
  let origin: SIMD2<Float>
}

extension Stamp {
  /// - Parameter baseline: The left end of the baseline of the text that the glyph is part of.
  package init(_ glyph: ShapedText.Glyph, size: Int, baseline: Point = .zero) {
    let em: Int32 = Int32(clamping: size)
    let origin: Point = Point(x: (glyph.origin.x * Double(em)).rounded(), y: (glyph.origin.y * Double(em)).rounded())
    self.init(
      bounds: glyph.ink.edges * Float(em) + Self.margin, glyph: glyph.id, size: em,
      origin: SIMD2(Float(baseline.x + origin.x), Float(baseline.y + origin.y)))
  }
}
