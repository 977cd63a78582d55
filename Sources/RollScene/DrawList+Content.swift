import Glibc

extension DrawList {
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

  private mutating func addSegment(from start: Point, to end: Point, radius: Float, in outer: DrawContext) {
    var context: DrawContext = outer
    context.translate(x: Float(start.x), y: Float(start.y))
    context.rotate(by: atan2(end.y - start.y, end.x - start.x))
    let length: Float = Float(hypot(end.x - start.x, end.y - start.y))
    add(.box(cornerRadius: radius, lineWidth: 0), bounds: SIMD4(-radius, -radius, length + radius, radius), in: context)
  }

  /// Drops what is empty, cropped away, clear or not finite, so that renderers meet none of those.
  @inline(__always)
  mutating func add(_ shape: DrawItem.Shape, bounds: SIMD4<Float>, in context: DrawContext) {
    let crop: SIMD4<Float> = context.crop
    let transform: Transform = context.transform
    var color: SIMD4<Float> = context.color
    color.w *= context.opacity
    let reach: Float = abs(transform.x) + abs(transform.y) + abs(transform.a) + abs(transform.b)
    let extent: Float = abs(bounds[0]) + abs(bounds[1]) + abs(bounds[2]) + abs(bounds[3])
    guard color.w > DrawItem.faintest, reach + extent < DrawItem.far / 100,
      max(bounds[0], crop[0]) < min(bounds[2], crop[2]), max(bounds[1], crop[1]) < min(bounds[3], crop[3])
    else { return }
    buffer.append(
      DrawItem(transform: transform, bounds: bounds, crop: crop, fade: context.fade, color: color, shape: shape))
  }
}
