import Glibc

extension DrawList {
  /// Larger text is drawn by scaling this size up, which bounds what one glyph can cost.
  private static let largestGlyphSize: Int32 = 4096

  @inline(never)
  mutating func addContent(of layer: Layer, in context: DrawContext) {
    switch layer.content {
    case .text(let text, let size):
      guard size > 0 else { return }
      for glyph: ShapedText.Glyph in text.glyphs {
        add(Stamp(glyph, size: size), as: Stamp.Impression(index: 0), in: context)
      }
    case .box(let rect, let cornerRadius, let lineWidth):
      guard lineWidth ?? 1 > 0 else { return }
      let radius: Double = cornerRadius > 0 ? min(cornerRadius, rect.width / 2, rect.height / 2) : 0
      add(.box(cornerRadius: Float(radius), lineWidth: Float(lineWidth ?? 0)), bounds: rect.edges, in: context)
    case .line(let points, let width):
      for (start, end): (Point, Point) in zip(points, points.dropFirst()) {
        addSegment(from: start, to: end, radius: Float(width / 2), in: context)
      }
    case .image(let bitmap, let rect):
      var untinted: DrawContext = context
      untinted.color = .one
      bitmaps.append(bitmap)
      add(.image(id: bitmap.id), bounds: rect.edges, in: untinted)
    case nil: break
    }
  }

  @inline(__always)
  mutating func add(_ stamp: Stamp, as impression: Stamp.Impression, in outer: DrawContext) {
    guard stamp.size > 0 else { return }
    guard impression.scale == 1, outer.transform.a == 1, stamp.size <= Self.largestGlyphSize else {
      return addScaled(stamp, as: impression, in: outer)
    }
    var context: DrawContext = outer
    context.translate(x: stamp.origin.x, y: impression.y + stamp.origin.y)
    context.opacity *= impression.opacity
    add(.glyph(stamp.glyph, size: stamp.size), bounds: stamp.bounds, in: context)
  }

  @inline(never)
  private mutating func addScaled(_ stamp: Stamp, as impression: Stamp.Impression, in outer: DrawContext) {
    var context: DrawContext = outer
    context.translate(x: stamp.origin.x * impression.scale, y: impression.y + stamp.origin.y * impression.scale)
    let size: Float = Float(stamp.size)
    let rasterSize: Float = Self.rasterSize(for: size, scale: context.transform.scale * impression.scale)
    context.scale(by: impression.scale * size / rasterSize)
    context.opacity *= impression.opacity
    let bounds: SIMD4<Float> = (stamp.bounds - Stamp.margin) * (rasterSize / size) + Stamp.margin
    add(.glyph(stamp.glyph, size: Int32(rasterSize)), bounds: bounds, in: context)
  }

  /// Scaled text is rasterised by octaves: never so far off that it blurs or shimmers, and only at a few sizes.
  private static func rasterSize(for size: Float, scale: Float) -> Float {
    var raster: Float = min(size, Float(largestGlyphSize))
    while raster >= 16 && raster > 2 * size * scale { raster = (raster / 2).rounded(.up) }
    while raster <= Float(largestGlyphSize / 2) && raster * 1.3 < size * scale { raster *= 2 }
    return raster
  }

  private mutating func addSegment(from start: Point, to end: Point, radius: Float, in outer: DrawContext) {
    var context: DrawContext = outer
    context.translate(x: Float(start.x), y: Float(start.y))
    context.rotate(by: atan2(end.y - start.y, end.x - start.x))
    let length: Float = Float(hypot(end.x - start.x, end.y - start.y))
    add(.box(cornerRadius: radius, lineWidth: 0), bounds: SIMD4(-radius, -radius, length + radius, radius), in: context)
  }

  /// Drops what is empty, cropped away, clear or not finite, so that renderers meet none of those.
  @inline(__always)
  private mutating func add(_ shape: DrawItem.Shape, bounds: SIMD4<Float>, in context: DrawContext) {
    let crop: SIMD4<Float> = context.crop
    let transform: Transform = context.transform
    var color: SIMD4<Float> = context.color
    color.w *= context.opacity
    let reach: Float = abs(transform.x) + abs(transform.y) + abs(transform.a) + abs(transform.b)
    let extent: Float = abs(bounds[0]) + abs(bounds[1]) + abs(bounds[2]) + abs(bounds[3])
    guard color.w > 0.001, reach + extent < DrawItem.far / 100,
      max(bounds[0], crop[0]) < min(bounds[2], crop[2]), max(bounds[1], crop[1]) < min(bounds[3], crop[3])
    else { return }
    items.append(
      DrawItem(transform: transform, bounds: bounds, crop: crop, fade: context.fade, color: color, shape: shape))
  }
}
