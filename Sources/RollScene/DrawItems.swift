/// A frame's items, with room after them that a tight loop can fill without a check for each.
package struct DrawItems: RandomAccessCollection {
  private static var unused: DrawItem {
    DrawItem(transform: Transform(), bounds: .zero, crop: .zero, fade: .zero, color: .zero, shape: .image(id: 0))
  }

  private var storage: [DrawItem] = []
  package private(set) var endIndex: Int = 0

  package var startIndex: Int { 0 }
  package var capacity: Int { storage.count }

  package subscript(index: Int) -> DrawItem { storage[index] }

  mutating func removeAll() { endIndex = 0 }

  @inline(__always)
  mutating func append(_ item: DrawItem) {
    makeRoom(for: 1)
    storage[endIndex] = item
    endIndex += 1
  }

  mutating func append(contentsOf items: [DrawItem]) {
    append(atLeast: items.count) { room in room.update(fromContentsOf: items) }
  }

  /// `fill` is handed all the room that there is, and answers how many items it has put there.
  @inline(__always)
  mutating func append(atLeast needed: Int, with fill: (UnsafeMutableBufferPointer<DrawItem>) -> Int) {
    makeRoom(for: needed)
    let start: Int = endIndex
    endIndex += storage.withUnsafeMutableBufferPointer { fill(UnsafeMutableBufferPointer(rebasing: $0[start...])) }
  }

  @inline(never)
  mutating func setCapacity(_ capacity: Int) {
    var resized: [DrawItem] = Array(repeating: Self.unused, count: capacity)
    resized[indices] = storage[indices]
    storage = resized
  }

  @inline(__always)
  private mutating func makeRoom(for needed: Int) {
    if needed > capacity &- endIndex { setCapacity(2 * (endIndex + needed)) }
  }
}
