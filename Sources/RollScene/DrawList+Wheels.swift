internal import CPrefetch

extension DrawList {
  /// The engine's commonest work: what a run of sibling wheels would draw as layers, in a loop that makes no call.
  ///
  /// `first` must have a wheel's outline, and `outer` be plain. Answers the sibling after the last that it drew.
  @inline(never)
  mutating func addWheels(from first: Node, within outer: DrawContext) -> Node? {
    let pen: Pen = Pen(outer)
    var next: Node? = first
    buffer.append(atLeast: 2) { room in
      var count: Int = 0
      while count &+ 2 <= room.count, let node: Node = next, case .wheel(let wheel) = node.fields.outline {
        node.prefetchAhead()
        room.prefetchAhead(of: count)
        node.fields.marks.subtract(.changed)
        var column: Pen = pen.moved(by: node.fields.position)
        column.mask(to: wheel)
        let faces: Stamp.Faces = wheel.faces
        let stamps: UnsafeBufferPointer<Stamp> = wheel.table._withUnsafeGuaranteedRef { $0.stamps }
        if faces.first >= 0 { count &+= column.draw(stamps[Int(faces.first)], y: faces.firstY, into: &room[count]) }
        if faces.second >= 0 { count &+= column.draw(stamps[Int(faces.second)], y: faces.secondY, into: &room[count]) }
        next = node.fields.nextSibling
      }
      return count
    }
    return next
  }
}

extension UnsafeMutableBufferPointer<DrawItem> {
  /// Asks memory for the place of two items that are still some way off.
  @inline(__always)
  fileprivate func prefetchAhead(of index: Int) {
    let stride: Int = MemoryLayout<DrawItem>.stride
    roll_prefetch(UInt(bitPattern: baseAddress) &+ UInt(bitPattern: (index &+ 32) &* stride), 2 * stride / 64)
  }
}

extension DrawContext {
  /// It neither scales nor fades, can be seen, and lies within reach of a screen. All in it is then finite.
  var isPlain: Bool {
    transform.a * transform.a + transform.b * transform.b == 1 && abs(transform.x) + abs(transform.y) < Stamp.reach
      && !isFading && color.w * opacity > DrawItem.faintest
  }
}

/// A plain context as whole vectors, in which a move is a few instructions.
private struct Pen {
  private var transform: SIMD4<Float>
  /// What a pixel to the right, and one down, add to the transform.
  private let right: SIMD4<Float>
  private let down: SIMD4<Float>
  private var crop: SIMD4<Float>
  private var fade: SIMD4<Float>
  /// 1 if the fade moves, and 0 if there is none.
  private var fadeShare: Float = 0
  private let color: SIMD4<Float>

  @inline(__always)
  init(_ context: DrawContext) {
    let (a, b): (Float, Float) = (context.transform.a, context.transform.b)
    (transform, right, down) = (
      SIMD4(a, b, context.transform.x, context.transform.y), SIMD4(0, 0, a, b), SIMD4(0, 0, -b, a)
    )
    (crop, fade, color) = (context.crop, context.fade, context.color * SIMD4(1, 1, 1, context.opacity))
  }

  @inline(__always)
  func moved(by step: SIMD2<Float>) -> Pen {
    var pen: Pen = self
    pen.transform += right * step.x + down * step.y
    pen.crop -= SIMD4(lowHalf: step, highHalf: step)
    pen.fade -= fadeShare * step.y
    return pen
  }

  @inline(__always)
  mutating func mask(to wheel: Outline.Wheel) {
    (crop[1], crop[3]) = (max(crop[1], wheel.top), min(crop[3], wheel.bottom))
    guard wheel.fadeDepth > 0 else { return }
    fade = SIMD4(wheel.top, wheel.top + wheel.fadeDepth, wheel.bottom - wheel.fadeDepth, wheel.bottom)
    fadeShare = 1
  }

  /// Answers 1 if the item is in sight, and otherwise 0. A branch on that would often be guessed wrongly.
  @inline(__always)
  func draw(_ stamp: Stamp, y: Float, into item: inout DrawItem) -> Int {
    let pen: Pen = moved(by: SIMD2(stamp.origin.x, y + stamp.origin.y))
    item = DrawItem(
      transform: Transform(a: pen.transform[0], b: pen.transform[1], x: pen.transform[2], y: pen.transform[3]),
      bounds: stamp.bounds, crop: pen.crop, fade: pen.fade, color: color, shape: .glyph(stamp.glyph, size: stamp.size))
    let starts: SIMD4<Float> = stamp.bounds.replacing(with: pen.crop, where: pen.crop .> stamp.bounds)
    let ends: SIMD4<Float> = stamp.bounds.replacing(with: pen.crop, where: pen.crop .< stamp.bounds)
    return all(starts.lowHalf .< ends.highHalf) ? 1 : 0
  }
}
