/// A number's colour over time: a change to a new colour, with a flash on top of it.
struct Tint {
  private static let flashDuration: Double = 0.9

  private var start: Color
  private var target: Color
  private var startTime: Double = 0
  private var endTime: Double = -.infinity
  private var flashColor: Color = .clear
  private var flashEndTime: Double = -.infinity

  init(_ color: Color) {
    start = color
    target = color
  }

  func isChanging(at time: Double) -> Bool { time < max(endTime, flashEndTime) - timeSlack }

  func color(at time: Double) -> Color {
    let left: Double = (flashEndTime - time) / Self.flashDuration
    return left > timeSlack
      ? base(at: time).mixed(with: flashColor, by: Easing.easeOut.progress(at: left)) : base(at: time)
  }

  mutating func change(to color: Color, at time: Double, over duration: Double) {
    start = base(at: time)
    target = color
    startTime = time
    endTime = time + duration
  }

  mutating func flash(_ color: Color, at time: Double) {
    flashColor = color
    flashEndTime = time + Self.flashDuration
  }

  mutating func snap() { self = Tint(target) }

  private func base(at time: Double) -> Color {
    guard time < endTime - timeSlack else { return target }
    return start.mixed(with: target, by: Easing.easeInOut.progress(at: (time - startTime) / (endTime - startTime)))
  }
}
