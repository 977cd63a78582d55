/// A frame's items, with room after them that a tight loop can fill without a check for each.
struct ItemBuffer {
  private static var unused: DrawItem {
    DrawItem(transform: Transform(), bounds: .zero, crop: .zero, fade: .zero, color: .zero, shape: .image(id: 0))
  }

  private var storage: [DrawItem] = []
  private(set) var count: Int = 0

  var capacity: Int { storage.count }
  var items: ArraySlice<DrawItem> { storage[..<count] }

  mutating func removeAll() { count = 0 }

  @inline(__always)
  mutating func append(_ item: DrawItem) {
    makeRoom(for: 1)
    storage[count] = item
    count += 1
  }

  mutating func append(contentsOf items: [DrawItem]) {
    append(atLeast: items.count) { room in room.update(fromContentsOf: items) }
  }

  /// `fill` is handed all the room that there is, and answers how many items it has put there.
  @inline(__always)
  mutating func append(atLeast needed: Int, with fill: (UnsafeMutableBufferPointer<DrawItem>) -> Int) {
    makeRoom(for: needed)
    let start: Int = count
    count += storage.withUnsafeMutableBufferPointer { fill(UnsafeMutableBufferPointer(rebasing: $0[start...])) }
  }

  @inline(never)
  mutating func setCapacity(_ capacity: Int) {
    var resized: [DrawItem] = Array(repeating: Self.unused, count: capacity)
    resized[..<count] = items
    storage = resized
  }

  @inline(__always)
  private mutating func makeRoom(for needed: Int) {
    if needed > capacity &- count { setCapacity(2 * (count + needed)) }
  }
}
