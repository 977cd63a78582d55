import Foundation

/// One instant on both of the system's time scales.
package struct Moment: Equatable, Sendable {
  package static let simulatedBoot: UUID = UUID()

  /// Seconds on a scale that never jumps, and that starts afresh at each boot.
  package var steady: Double
  /// Seconds since 1970, which jump when the system's time is set.
  package var wall: Double
  /// Steady times can be compared only within one boot.
  package var boot: UUID

  package init(steady: Double, wall: Double = 0, boot: UUID = Moment.simulatedBoot) {
    self.steady = steady
    self.wall = wall
    self.boot = boot
  }

  /// The same timeline at another steady time.
  package func moved(to time: Double) -> Moment { Moment(steady: time, wall: wall + (time - steady), boot: boot) }
}

/// Clocks count whole microseconds, so that sums are exact however long they run.
typealias Microseconds = Int

extension Microseconds {
  static let second: Microseconds = 1_000_000
  static let day: Microseconds = 86_400 * second

  /// Stops at about 30,000 years, so that sums of a few cannot overflow.
  init(seconds: Double) {
    self = seconds.isNaN ? 0 : Int((Swift.min(Swift.max(seconds, -1e12), 1e12) * 1e6).rounded())
  }

  var seconds: Double { Double(self) / 1e6 }
}
