import RollNumbers

/// The time that the tuner's numbers are given: the window's, slowed, paused or stepped.
struct StageClock {
  static let rates: [Double] = [1, 0.25, 0.1]
  static let frame: Double = 1 / 60

  private(set) var now: Double = 0
  private(set) var rate: Double = 1
  var isPaused: Bool = false
  private var windowTime: Double?

  mutating func advance(to time: Double) {
    guard time.isFinite, time >= windowTime ?? time else { return }
    if !isPaused { now += (time - (windowTime ?? time)) * rate }
    windowTime = time
  }

  mutating func cycleRate() { rate = Self.rates.first { $0 < rate } ?? 1 }

  mutating func step() {
    isPaused = true
    now += Self.frame
  }

  /// A request in this clock's time, as one in the window's.
  func outward(_ request: FrameRequest) -> FrameRequest {
    guard !isPaused else { return .never }
    guard case .at(let time) = request else { return request }
    return .at((windowTime ?? 0) + (time - now) / rate)
  }
}
