/// The faces that have been opened, numbered for glyph ids, and the fallbacks that have been chosen.
final class FaceStore {
  private struct Need: Hashable {
    var scalar: Unicode.Scalar
    var style: FontStyle
  }

  private static let mostChoices: Int = 8192

  private(set) lazy var catalog: FontCatalog = FontCatalog()
  private var faces: [FontFace] = []
  private var facesByFile: [String: FontFace] = [:]
  private var fallbacks: [Need: FontFace?] = [:]

  func face(path: String, index: Int32) -> FontFace? {
    let key: String = "\(index) \(path)"
    if let face: FontFace = facesByFile[key] { return face }
    guard let number: UInt16 = UInt16(exactly: faces.count),
      let face: FontFace = FontFace(path: path, index: index, number: number)
    else { return nil }
    faces.append(face)
    facesByFile[key] = face
    return face
  }

  func fallback(for scalar: Unicode.Scalar, style: FontStyle) -> FontFace? {
    let need: Need = Need(scalar: scalar, style: style)
    if let known: FontFace? = fallbacks[need] { return known }
    if fallbacks.count >= Self.mostChoices { fallbacks.removeAll(keepingCapacity: true) }
    let found: FontFace? = catalog.fallback(for: scalar, style: style).flatMap { face(path: $0.path, index: $0.index) }
    fallbacks[need] = .some(found)
    return found
  }

  /// Nothing for a glyph with no ink, or from another library.
  func mask(of glyph: GlyphID, size: Int32) -> GlyphMask? {
    Int(glyph.font) < faces.count ? faces[Int(glyph.font)].rasterizer.mask(of: glyph.index, size: size) : nil
  }
}
