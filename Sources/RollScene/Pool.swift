import Synchronization

/// Hands out runs of elements side by side, starting on a cache line.
///
/// A processor also fetches the lines beside those that are read. On the heap those hold other things, which doubles
/// the cost of a frame that outgrows the cache. A run that is given back is kept for the next of its length.
package final class Pool<Element>: Sendable {
  package typealias Run = UnsafeMutablePointer<Element>

  /// Unchecked, as the memory that it names is in no one's use.
  private struct Stock: @unchecked Sendable {
    /// What has never been handed out.
    var fresh: (start: Run, count: Int)?
    var bytes: Int = 0
    /// By length.
    var returned: [Int: [Run]] = [:]

    /// Blocks grow with the pool: a large one then has few breaks, and a small one little to spare.
    mutating func newBlock(holding count: Int) -> (start: Run, count: Int) {
      let stride: Int = MemoryLayout<Element>.stride
      // A whole number of such runs, as the next is likely to be as long.
      let capacity: Int = count * max(max(bytes / 32, 16 << 10) / (count * stride), 1)
      bytes += capacity * stride
      let block: UnsafeMutableRawPointer = .allocate(byteCount: capacity * stride, alignment: 64)
      return (block.bindMemory(to: Element.self, capacity: capacity), capacity)
    }
  }

  private let stock: Mutex<Stock> = Mutex(Stock())

  package init() {}

  /// Uninitialised room for `count` elements.
  package func take(_ count: Int) -> Run {
    stock.withLock { stock in
      if let run: Run = stock.returned[count]?.popLast() { return run }
      var fresh: (start: Run, count: Int) = stock.fresh ?? stock.newBlock(holding: count)
      if fresh.count < count {
        if fresh.count > 0 { stock.returned[fresh.count, default: []].append(fresh.start) }
        fresh = stock.newBlock(holding: count)
      }
      stock.fresh = (fresh.start + count, fresh.count - count)
      return fresh.start
    }
  }

  /// The run must be uninitialised again, and `count` its length.
  package func giveBack(_ run: Run, count: Int) { stock.withLock { $0.returned[count, default: []].append(run) } }
}
