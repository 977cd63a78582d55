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
  /// What four bits can number, beside a blank.
  private static let mostFaces: Int = 15

  /// Four bits for each position, as every turning wheel's strip passes through the cache in every frame.
  private var pinned: SIMD16<UInt8> = .zero
  private var start: Int
  private var sizes: (count: Int8, radix: Int8)
  private(set) var order: Order

  init(face: Int, at index: Int = 0, radix: Int, order: Order) {
    start = index
    sizes = (1, Int8(radix))
    self.order = order
    self[slot: 0] = face
  }

  var radix: Int { Int(sizes.radix) }
  private var count: Int { Int(sizes.count) }

  @inline(__always)
  func face(at index: Int) -> Int? {
    let slot: Int = min(max(index - start, 0), count - 1)
    let edge: Int = self[slot: slot]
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
    let old: FaceStrip = self
    for index: Int in range { self[slot: index - range.lowerBound] = old.face(at: index) ?? -1 }
    start = range.lowerBound
    sizes = (Int8(range.count), Int8(radix))
    self.order = order
  }

  /// Replaces a face within the pinned range.
  mutating func replaceFace(at index: Int, with face: Int) { self[slot: index - start] = face }

  /// The lowest face that is not pinned. Only a wild spring pins them all, and then the last gives way.
  var firstUnusedFace: Int {
    (0..<Self.mostFaces).first { face in !(0..<count).contains { self[slot: $0] == face } } ?? Self.mostFaces - 1
  }

  /// A pinned face, or -1 for a blank.
  private subscript(slot slot: Int) -> Int {
    @inline(__always) get { Int(pinned[slot >> 1] &>> Self.shift(slot) & 15) &- 1 }
    @inline(__always) set {
      let others: UInt8 = pinned[slot >> 1] & ~(15 &<< Self.shift(slot))
      pinned[slot >> 1] = others | UInt8(newValue + 1) &<< Self.shift(slot)
    }
  }

  @inline(__always)
  private static func shift(_ slot: Int) -> UInt8 { slot & 1 == 0 ? 0 : 4 }
}
