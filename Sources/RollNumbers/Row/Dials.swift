internal import CPrefetch

/// A row's dials, side by side in a pool with those of other rows, so that a frame reads one run of memory.
struct Dials: ~Copyable {
  private static let pool: Pool<Dial> = Pool()

  private var start: UnsafeMutablePointer<Dial>
  private var count: Int = 0
  private var capacity: Int = 1

  init() { start = Self.pool.take(capacity) }

  deinit {
    start.deinitialize(count: count)
    Self.pool.giveBack(start, count: capacity)
  }

  var indices: Range<Int> { 0..<count }

  subscript(index: Int) -> Dial {
    @inline(__always) unsafeAddress { UnsafePointer(address(at: index)) }
    @inline(__always) unsafeMutableAddress { address(at: index) }
  }

  mutating func reserveCapacity(_ least: Int) {
    guard least > capacity else { return }
    // Few rows outgrow their first length. Those that do share a few others, as the pool keeps runs of every length.
    let wanted: Int = count == 0 ? least : 1 << (Int.bitWidth - (least - 1).leadingZeroBitCount)
    let larger: UnsafeMutablePointer<Dial> = Self.pool.take(wanted)
    larger.moveInitialize(from: start, count: count)
    Self.pool.giveBack(start, count: capacity)
    (start, capacity) = (larger, wanted)
  }

  mutating func append(_ dial: Dial) {
    reserveCapacity(count + 1)
    (start + count).initialize(to: dial)
    count += 1
  }

  mutating func remove(at index: Int) {
    address(at: index).deinitialize(count: 1)
    count -= 1
    (start + index).moveInitialize(from: start + index + 1, count: count - index)
  }

  /// `order` holds each index once.
  mutating func reorder(as order: [Int]) {
    for (index, dial): (Int, Dial) in order.map({ self[$0] }).enumerated() { self[index] = dial }
  }

  /// Asks memory for a dial of a row that was made a little later, and so is likely to have its turn soon.
  @inline(__always)
  func prefetchAhead(of index: Int) {
    let stride: Int = MemoryLayout<Dial>.stride
    roll_prefetch(UInt(bitPattern: start + index) &+ UInt(24 * stride), stride / 64)
  }

  @inline(__always)
  private func address(at index: Int) -> UnsafeMutablePointer<Dial> {
    precondition(index >= 0 && index < count)
    return start + index
  }
}
