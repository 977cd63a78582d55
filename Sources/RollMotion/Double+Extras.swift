extension Double {
  /// NaN becomes the lower bound.
  package func clamped(to range: ClosedRange<Double>) -> Double {
    self > range.lowerBound ? Swift.min(self, range.upperBound) : range.lowerBound
  }

  /// The shortest text that reads back as this number, with no `.0` on a whole one.
  package var shortText: String { abs(self) < 1e15 && self == rounded() ? String(Int(self)) : description }
}
