/// Lets a burst through at once, and a flood at a steady rate.
struct Pace {
  private let interval: Double
  private let credit: Double
  /// The steady time from which the next turn may be taken.
  private(set) var due: Double = -.infinity

  init(perSecond rate: Double, burst: Double) { (interval, credit) = (1 / rate, burst / rate) }

  mutating func noteTurn(at time: Double) { due = max(due, time - credit) + interval }
}
