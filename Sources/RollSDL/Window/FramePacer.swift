/// Caps the frame rate on a fixed grid of times, so that waking late never adds up to drift.
struct FramePacer {
  /// Seconds between frames; 0 for no cap.
  var interval: Double
  /// The earliest time for the next frame.
  private(set) var next: Double = -.infinity
  private var last: Double = -.infinity

  /// Displays report whole hertz. Where presenting waits for one, the cap is a little above its rate, and leaves the
  /// pace to it.
  static func interval(refreshRate: Double?, waitsForDisplay: Bool) -> Double {
    1 / (refreshRate.map { waitsForDisplay ? $0 + 1 : $0 } ?? 60)
  }

  init(interval: Double) { self.interval = interval }

  /// Notes a frame that starts at `time`, and answers whether the one before stayed up for a frame too long.
  mutating func beginFrame(at time: Double) -> Bool {
    defer { last = time }
    next = (time - next < interval ? next : time) + interval
    return interval > 0 && time - last > 1.5 * interval
  }
}

/// Something that the frame loop does at steady intervals, starting at once.
struct Repeater {
  let interval: Double
  let action: (Double) -> Void
  private(set) var next: Double = -.infinity

  init(interval: Double, action: @escaping (Double) -> Void) {
    self.interval = interval > 0.001 ? interval : 0.001
    self.action = action
  }

  /// Answers whether it is due, and moves on if so. Turns that were missed are skipped.
  mutating func takeTurn(at time: Double) -> Bool {
    guard time >= next else { return false }
    next = (time - next < interval ? next : time) + interval
    return true
  }
}

/// The slow walk that keeps a kiosk's picture from burning in.
enum PixelShift {
  static let interval: Double = 60

  /// One pixel at a time, to and fro along diagonals that cover the square within four pixels of the origin.
  static func offset(atStep step: Int) -> Point {
    func bounce(within reach: Int) -> Double { Double(abs((step + 3 * reach) % (4 * reach) - 2 * reach) - reach) }
    return Point(x: bounce(within: 4), y: bounce(within: 3))
  }
}
