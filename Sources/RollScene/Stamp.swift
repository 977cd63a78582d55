/// One glyph at one size, as plain data. A layer that shows it draws as a child layer with that text would, at far
/// less cost.
@usableFromInline
package struct Stamp: Equatable, Sendable {
  /// Where and how a layer shows one of its stamps.
  @usableFromInline
  package struct Impression: Equatable, Sendable {
    static var unused: Impression { Impression(index: -1) }

    /// Its place among the layer's stamps, or negative for none.
    @usableFromInline package let index: Int8
    /// How far the point that it scales about lies below the layer's origin.
    @usableFromInline let y: Float
    @usableFromInline let scale: Float
    @usableFromInline package let opacity: Float

    @inlinable
    package init(index: Int8, y: Float = 0, scale: Float = 1, opacity: Float = 1) {
      (self.index, self.y, self.scale, self.opacity) = (index, y, scale, opacity)
    }

    /// It is only shifted, or unseen, as the spare face of a symbol at rest is.
    var isPlain: Bool { (scale == 1 && opacity == 1) || opacity == 0 }
    /// Negative if it shows nothing.
    package var seenIndex: Int8 { opacity > 0 ? index : -1 }
  }

  package typealias Impressions = (Impression, Impression)

  /// Two plain impressions in ten bytes.
  @usableFromInline
  package struct Faces: Equatable, Sendable {
    @usableFromInline let firstY: Float
    @usableFromInline let secondY: Float
    @usableFromInline let first: Int8
    @usableFromInline let second: Int8

    @inlinable
    package init(_ first: Int8, y firstY: Float, _ second: Int8, y secondY: Float) {
      (self.first, self.firstY, self.second, self.secondY) = (first, firstY, second, secondY)
    }

    init?(_ both: Impressions) {
      guard both.0.isPlain, both.1.isPlain else { return nil }
      self.init(both.0.seenIndex, y: both.0.y, both.1.seenIndex, y: both.1.y)
    }

    var impressions: Impressions { (Impression(index: first, y: firstY), Impression(index: second, y: secondY)) }
  }

  /// Draws nothing.
  package static var blank: Stamp { Stamp(bounds: .zero, glyph: GlyphID(font: 0, index: 0), size: 0, origin: .zero) }
  /// Larger text is drawn by scaling this size up, which bounds what one glyph can cost.
  static var largestSize: Float { 4096 }
  /// Pixels beyond which nothing is on any screen.
  static var reach: Float { 1e6 }
  /// Round the ink, for its smoothed edges.
  static var margin: SIMD4<Float> { SIMD4(-1, -1, 1, 1) }

  /// All its pixels at `size`, from the glyph's origin.
  let bounds: SIMD4<Float>
  let glyph: GlyphID
  let size: Int32
  /// From the point that it scales about to the glyph's origin, in pixels.
  let origin: SIMD2<Float>

  /// It is drawn at its own size, and needs no checking.
  var isPlain: Bool {
    (1...Self.largestSize).contains(Float(size))
      && (bounds * bounds).sum() + (origin * origin).sum() < Self.reach * Self.reach
  }
}

/// The stamps that layers' impressions choose from.
package final class StampTable: @unchecked Sendable {
  /// They never change, and last as long as the table. An array would be retained at each use.
  package let stamps: UnsafeBufferPointer<Stamp>
  let isPlain: Bool

  package init(_ stamps: [Stamp]) {
    let copy: UnsafeMutableBufferPointer<Stamp> = .allocate(capacity: stamps.count)
    _ = copy.initialize(fromContentsOf: stamps)
    (self.stamps, isPlain) = (UnsafeBufferPointer(copy), stamps.allSatisfy(\.isPlain))
  }

  deinit { stamps.deallocate() }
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
