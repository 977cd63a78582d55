import RollScene

/// A proportional typeface of plain blocks, for tests that need metrics but no font. A glyph's index is its character.
public final class BlockTypeface: Typeface, TypefaceSource {
  public init() {}

  public func typeface(named name: String?) throws -> any Typeface { self }

  public func shape(_ text: String) -> ShapedText {
    var pen = 0.0
    var glyphs: [ShapedText.Glyph] = []
    for scalar in text.unicodeScalars {
      let advance = scalar == "1" ? 0.4 : ",.: ".unicodeScalars.contains(scalar) ? 0.25 : 0.6
      let ink = scalar.properties.isWhitespace ? .zero : Rect(x: 0.05, y: -0.7, width: advance - 0.1, height: 0.7)
      let id = GlyphID(font: 0, index: UInt16(truncatingIfNeeded: scalar.value))
      glyphs.append(ShapedText.Glyph(id: id, origin: Point(x: pen, y: 0), ink: ink))
      pen += advance
    }
    return ShapedText(string: text, glyphs: glyphs, advance: pen)
  }
}
