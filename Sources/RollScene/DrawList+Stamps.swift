extension DrawList {
  @inline(__always)
  mutating func addImpressions(of layer: Layer, in context: DrawContext) {
    guard let stamps: UnsafeBufferPointer<Stamp> = layer.stampTable?.stamps else { return }
    let (first, second): Stamp.Impressions = layer.impressions
    if first.seenIndex >= 0 { add(stamps[Int(first.index)], as: first, in: context) }
    if second.seenIndex >= 0 { add(stamps[Int(second.index)], as: second, in: context) }
  }

  mutating func add(_ stamp: Stamp, as impression: Stamp.Impression, in outer: DrawContext) {
    guard stamp.size > 0 else { return }
    var context: DrawContext = outer
    context.translate(x: stamp.origin.x * impression.scale, y: impression.y + stamp.origin.y * impression.scale)
    context.opacity *= impression.opacity
    let size: Float = Float(stamp.size)
    let rasterSize: Float = Self.rasterSize(for: size, scale: context.transform.scale * impression.scale)
    context.scale(by: impression.scale * size / rasterSize)
    let bounds: SIMD4<Float> =
      rasterSize == size ? stamp.bounds : (stamp.bounds - Stamp.margin) * (rasterSize / size) + Stamp.margin
    add(.glyph(stamp.glyph, size: Int32(rasterSize)), bounds: bounds, in: context)
  }

  /// Scaled text is rasterised by octaves: never so far off that it blurs or shimmers, and only at a few sizes.
  private static func rasterSize(for size: Float, scale: Float) -> Float {
    var raster: Float = min(size, Stamp.largestSize)
    while raster >= 16 && raster > 2 * size * scale { raster = (raster / 2).rounded(.up) }
    while raster <= Stamp.largestSize / 2 && raster * 1.3 < size * scale { raster *= 2 }
    return raster
  }
}
