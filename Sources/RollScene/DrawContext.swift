import Glibc

/// What a layer inherits from its ancestors. The crop and the fade are kept in the current layer's own space.
struct DrawContext: Equatable {
  private static var noFade: SIMD4<Float> { SIMD4(-1, -1, 1, 1) * DrawItem.far }

  var transform: Transform = Transform()
  var crop: SIMD4<Float> = noFade
  var fade: SIMD4<Float> = noFade
  var color: SIMD4<Float> = .one
  var opacity: Float = 1

  var isFading: Bool { fade[0] != -DrawItem.far }

  @inline(__always)
  mutating func enter(_ layer: Layer) {
    translate(x: Float(layer.position.x), y: Float(layer.position.y))
    if layer.rotation != 0 { self = rotated(by: layer.rotation) }
    if layer.scale != 1 { scale(by: Float(layer.scale)) }
    opacity *= min(Float(layer.opacity), 1)
    if let own: Color = layer.color { color = own.components }
    if let window: Layer.Mask = layer.mask { mask(to: window.rect.edges, fadeDepth: window.fadeDepth) }
  }

  @inline(__always)
  mutating func translate(x: Float, y: Float) {
    let origin: SIMD2<Float> = transform.apply(x: x, y: y)
    transform.x = origin.x
    transform.y = origin.y
    crop -= SIMD4(x, y, x, y)
    if isFading { fade -= y }
  }

  @inline(__always)
  mutating func scale(by factor: Float) {
    transform.a *= factor
    transform.b *= factor
    crop /= factor
    if isFading { fade /= factor }
  }

  /// It takes a copy, so that the context of an upright layer can stay in registers.
  @inline(never)
  func rotated(by angle: Double) -> DrawContext {
    var context: DrawContext = self
    context.rotate(by: angle)
    return context
  }

  mutating func rotate(by angle: Double) {
    // Rounding away the last bits of π keeps quarter turns on whole pixels.
    let cosine: Float = abs(cos(angle)) < 1e-12 ? 0 : Float(cos(angle))
    let sine: Float = abs(sin(angle)) < 1e-12 ? 0 : Float(sin(angle))
    (transform.a, transform.b) = (transform.a * cosine - transform.b * sine, transform.b * cosine + transform.a * sine)
    let xs: SIMD4<Float> = SIMD4(crop[0], crop[2], crop[0], crop[2])
    let ys: SIMD4<Float> = SIMD4(crop[1], crop[1], crop[3], crop[3])
    let turnedXs: SIMD4<Float> = cosine * xs + sine * ys
    let turnedYs: SIMD4<Float> = cosine * ys - sine * xs
    crop = SIMD4(turnedXs.min(), turnedYs.min(), turnedXs.max(), turnedYs.max())
    foldFadeIntoOpacity()
  }

  @inline(__always)
  private mutating func mask(to edges: SIMD4<Float>, fadeDepth depth: Float) {
    crop = SIMD4(max(crop[0], edges[0]), max(crop[1], edges[1]), min(crop[2], edges[2]), min(crop[3], edges[3]))
    guard depth > 0 else { return }
    if isFading { foldFadeIntoOpacity() }
    fade = SIMD4(edges[1], edges[1] + depth, edges[3] - depth, edges[3])
  }

  @inline(__always)
  private mutating func foldFadeIntoOpacity() {
    opacity *= DrawItem.opacity(of: fade, atY: 0)
    fade = Self.noFade
  }
}
