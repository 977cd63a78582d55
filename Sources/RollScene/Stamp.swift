/// One glyph that a layer shows, as plain data. It draws as a child layer with that text would, at far less cost.
@usableFromInline
package struct Stamp: Sendable {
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
  /// How far that point lies below the layer's origin.
  package var y: Float = 0
  package var scale: Float = 1
  package var opacity: Float = 1
  /// What its owner knows it by.
  package var tag: Int32 = -1
}

extension Stamp {
  /// - Parameter baseline: The left end of the baseline of the text that the glyph is part of.
  package init(_ glyph: ShapedText.Glyph, size: Int, baseline: Point = .zero) {
    let em: Double = Double(size)
    self.init(
      bounds: glyph.ink.edges * Float(Int32(clamping: size)) + Self.margin, glyph: glyph.id, size: Int32(clamping: size),
      origin: SIMD2(
        Float(baseline.x + (glyph.origin.x * em).rounded()), Float(baseline.y + (glyph.origin.y * em).rounded())))
  }
}
