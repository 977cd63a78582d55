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

  private(set) var order: Order
  private(set) var radix: Int
  private var start: Int
  private var count: Int = 1
  /// Negative for a blank.
  private var pinned: SIMD32<Int8> = .zero

  init(face: Int, at index: Int = 0, radix: Int, order: Order) {
    start = index
    self.radix = radix
    self.order = order
    pinned[0] = Int8(face)
  }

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
    count = range.count
    self.order = order
    self.radix = radix
  }

  /// Replaces a face within the pinned range.
  mutating func replaceFace(at index: Int, with face: Int) { pinned[index - start] = Int8(face) }

  /// The lowest face that is not pinned.
  var firstUnusedFace: Int {
    (0...count).first { face in !(0..<count).contains { pinned[$0] == face } } ?? count
  }
}
