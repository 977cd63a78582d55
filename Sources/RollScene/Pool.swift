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
    /// By length, the last run that came back. Each holds the address of the one before it.
    var returned: [Run?] = []

    mutating func keep(_ run: Run, count: Int) {
      UnsafeMutableRawPointer(run).storeBytes(of: returned[count], as: Run?.self)
      returned[count] = run
    }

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

  package init() {
    precondition(MemoryLayout<Element>.stride.isMultiple(of: 64), "elements must fill whole cache lines")
  }

  /// Uninitialised room for `count` elements.
  package func take(_ count: Int) -> Run {
    stock.withLock { stock in
      while stock.returned.count <= count { stock.returned.append(nil) }
      if let run: Run = stock.returned[count] {
        stock.returned[count] = UnsafeRawPointer(run).load(as: Run?.self)
        return run
      }
      var fresh: (start: Run, count: Int) = stock.fresh ?? stock.newBlock(holding: count)
      if fresh.count < count {
        if fresh.count > 0 { stock.keep(fresh.start, count: fresh.count) }
        fresh = stock.newBlock(holding: count)
      }
      stock.fresh = (fresh.start + count, fresh.count - count)
      return fresh.start
    }
  }

  /// The run must be uninitialised again, and `count` its length. This allocates nothing.
  package func giveBack(_ run: Run, count: Int) { stock.withLock { $0.keep(run, count: count) } }
}
