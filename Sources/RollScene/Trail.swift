internal import CPrefetch

/// The layers that the last frame visited, in order.
///
/// The next frame nearly always visits the same ones, so each can be fetched into the cache some steps before its
/// turn. In a large tree, waiting for a layer would take longer than drawing it.
struct Trail {
  private static var lead: Int { 48 }

  /// Only hints: a layer may have ended since.
  private var addresses: [UInt] = []
  private var step: Int = 0

  mutating func rewind() { step = 0 }

  @inline(__always)
  mutating func visit(_ layer: Layer) {
    let (address, bytes): (UInt, UInt) = layer.drawnBytes
    if step &+ Self.lead < addresses.count { roll_prefetch(addresses[step &+ Self.lead], bytes) }
    if step == addresses.count {
      addresses.append(address)
    } else if addresses[step] != address {
      addresses[step] = address
    }
    step &+= 1
  }
}
