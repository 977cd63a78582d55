extension DrawList {
  @inline(__always)
  mutating func addImpressions(of layer: Layer, in context: DrawContext) {
    guard layer.state.hasPlainStamps, layer.impressions.0.isPlain, layer.impressions.1.isPlain, context.isPlain else {
      return addAnyImpressions(of: layer, in: context)
    }
    addPlain(layer.impressions.0, of: layer, in: context)
    addPlain(layer.impressions.1, of: layer, in: context)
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

  @inline(never)
  private mutating func addAnyImpressions(of layer: Layer, in context: DrawContext) {
    let (first, second): (Stamp.Impression, Stamp.Impression) = layer.impressions
    if first.index >= 0 { add(layer.stamps[Int(first.index)], as: first, in: context) }
    if second.index >= 0 { add(layer.stamps[Int(second.index)], as: second, in: context) }
  }

  /// The engine's commonest work: what `add` does, for a face that is only shifted and where all is known to be finite.
  @inline(__always)
  private mutating func addPlain(_ impression: Stamp.Impression, of layer: Layer, in outer: DrawContext) {
    let alpha: Float = outer.color.w * (outer.opacity * impression.opacity)
    guard impression.index >= 0, alpha > DrawItem.faintest else { return }
    let stamp: Stamp = layer.stamps[Int(impression.index)]
    var context: DrawContext = outer
    context.translate(x: stamp.origin.x, y: impression.y + stamp.origin.y)
    let (bounds, crop): (SIMD4<Float>, SIMD4<Float>) = (stamp.bounds, context.crop)
    guard bounds[1] < crop[3], crop[1] < bounds[3], bounds[0] < crop[2], crop[0] < bounds[2] else { return }
    context.color.w = alpha
    items.append(
      DrawItem(
        transform: context.transform, bounds: bounds, crop: crop, fade: context.fade, color: context.color,
        shape: .glyph(stamp.glyph, size: stamp.size)))
  }

  /// Scaled text is rasterised by octaves: never so far off that it blurs or shimmers, and only at a few sizes.
  private static func rasterSize(for size: Float, scale: Float) -> Float {
    var raster: Float = min(size, Stamp.largestSize)
    while raster >= 16 && raster > 2 * size * scale { raster = (raster / 2).rounded(.up) }
    while raster <= Stamp.largestSize / 2 && raster * 1.3 < size * scale { raster *= 2 }
    return raster
  }
}

extension DrawContext {
  /// It does not scale, lies within reach of a screen, and is not cropped to nothing.
  @inline(__always)
  fileprivate var isPlain: Bool {
    transform.a * transform.a + transform.b * transform.b == 1 && abs(transform.x) + abs(transform.y) < Stamp.reach
      && crop[0] < crop[2] && crop[1] < crop[3]
  }
}
