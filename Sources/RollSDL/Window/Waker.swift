import Glibc
import Synchronization

/// Wakes a window's frame loop from any thread, so that its scene advances by the next frame.
///
/// Calls that come before that frame count as one, and all but the first cost one atomic operation.
public final class Waker: Sendable {
  private let isWanted: Atomic<Bool> = Atomic(false)
  /// The two ends of a socket pair, so that the loop can sleep on it beside the display's connection.
  let readEnd: Int32
  private let writeEnd: Int32

  init() {
    var ends: [Int32] = [-1, -1]
    socketpair(AF_UNIX, Int32(SOCK_DGRAM.rawValue | SOCK_NONBLOCK.rawValue | SOCK_CLOEXEC.rawValue), 0, &ends)
    (readEnd, writeEnd) = (ends[0], ends[1])
  }

  deinit {
    close(readEnd)
    close(writeEnd)
  }

  /// It never blocks, and is safe after the window has closed.
  public func wake() {
    guard !isWanted.exchange(true, ordering: .acquiringAndReleasing) else { return }
    var byte: UInt8 = 0
    _ = write(writeEnd, &byte, 1)
  }

  var isPending: Bool { isWanted.load(ordering: .acquiring) }

  /// Call it before doing the work that was asked for, so that no later request is lost.
  func reset() { _ = isWanted.exchange(false, ordering: .acquiringAndReleasing) }

  func drain() {
    var byte: UInt8 = 0
    while read(readEnd, &byte, 1) > 0 {}
  }
}
