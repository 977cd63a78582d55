import Foundation
import RollBoards

/// Takes pictures of the screen at a pace that it can bear. All who wait together get the same one.
final class PictureTaker: @unchecked Sendable {
  /// The least seconds from the end of one picture to the start of the next.
  private static let rest: Double = 0.1

  private let picture: @Sendable () -> [UInt8]?
  /// Guards `last`. It is held for long, which suits a lock that does not spin.
  private let lock: NSLock = NSLock()
  private var last: (start: Double, end: Double, png: Data?) = (-.infinity, -.infinity, nil)

  init(screen: ScreenProbe) { picture = screen.picture }

  /// Never one from before the call.
  func take() -> Data? {
    let asked: Double = SystemClock.now().steady
    return lock.withLock {
      guard last.start < asked else { return last.png }
      Thread.sleep(forTimeInterval: max(last.end + Self.rest - SystemClock.now().steady, 0))
      let start: Double = SystemClock.now().steady
      let png: Data? = picture().map { Data($0) }
      last = (start, SystemClock.now().steady, png)
      return png
    }
  }
}
