/// The endless strip of faces on a wheel: which face is at each whole position.
///
/// A short run of faces is pinned, and an order continues it both ways. Changing the order pins what is in sight
/// first, which is how a wheel changes sign or transition in mid-flight without a face jumping.
struct FaceStrip {
  enum Order: Equatable {
    case ascending
    /// Below zero, where a rising value has falling digits.
    case descending
    /// Ascending, and blank beyond the first and last face.
    case stack
    /// Nothing but the pinned faces.
    case blank
  }

  static let capacity: Int = 32

  /// Negative for a blank.
  private var pinned: SIMD32<Int8> = .zero
  private var start: Int
  /// Bytes, as every turning wheel's strip passes through the cache in every frame.
  private var sizes: (count: Int8, radix: Int8)
  private(set) var order: Order

  init(face: Int, at index: Int = 0, radix: Int, order: Order) {
    start = index
    sizes = (1, Int8(radix))
    self.order = order
    pinned[0] = Int8(face)
  }

  var radix: Int { Int(sizes.radix) }
  private var count: Int { Int(sizes.count) }

  @inline(__always)
  func face(at index: Int) -> Int? {
    let slot: Int = min(max(index - start, 0), count - 1)
    let edge: Int = Int(pinned[slot])
    let distance: Int = index - start - slot
    if distance == 0 { return edge < 0 ? nil : edge }
    switch order {
    case .ascending: return modulo(edge + distance, radix)
    case .descending: return modulo(edge - distance, radix)
    case .stack: return edge >= 0 && (0..<radix).contains(edge + distance) ? edge + distance : nil
    case .blank: return nil
    }
  }

  /// The first position after `index`, going by `step`, that shows `face`.
  func index(of face: Int, after index: Int, step: Int) -> Int? {
    (1...Self.capacity + radix).first { self.face(at: index + $0 * step) == face }.map { index + $0 * step }
  }

  /// Keeps the faces of `range`, which holds at most `capacity`, and continues them in a new order.
  mutating func pin(_ range: ClosedRange<Int>, order: Order, radix: Int) {
    var faces: SIMD32<Int8> = .zero
    for index: Int in range { faces[index - range.lowerBound] = Int8(face(at: index) ?? -1) }
    pinned = faces
    start = range.lowerBound
    sizes = (Int8(range.count), Int8(radix))
    self.order = order
  }

  /// Replaces a face within the pinned range.
  mutating func replaceFace(at index: Int, with face: Int) { pinned[index - start] = Int8(face) }

  /// The lowest face that is not pinned.
  var firstUnusedFace: Int {
    (0...count).first { face in !(0..<count).contains { pinned[$0] == face } } ?? count
  }
}
