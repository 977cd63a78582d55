import RollNumbers

/// Progress from 0 to 1 over a stretch of time. A new one is already at its end.
struct Ramp {
  var start: Double = -.infinity
  var duration: Double = 0

  func isUnderWay(at time: Double) -> Bool { time < start + duration - timeSlack }

  func progress(at time: Double) -> Double {
    isUnderWay(at: time) && duration > 0 ? Easing.easeInOut.progress(at: max(time - start, 0) / duration) : 1
  }
}
