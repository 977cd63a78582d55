import RollNumbers

extension Rect {
  func union(_ other: Rect) -> Rect {
    let corner: Point = Point(x: min(x, other.x), y: min(y, other.y))
    return Rect(
      x: corner.x, y: corner.y, width: max(maxX, other.maxX) - corner.x, height: max(maxY, other.maxY) - corner.y)
  }

  /// Takes a strip off the top, and answers it.
  mutating func takeTop(_ amount: Double) -> Rect {
    let strip: Rect = Rect(x: x, y: y, width: width, height: min(amount, height))
    (y, height) = (strip.maxY, height - strip.height)
    return strip
  }

  mutating func takeBottom(_ amount: Double) -> Rect {
    let taken: Double = min(amount, height)
    height -= taken
    return Rect(x: x, y: maxY, width: width, height: taken)
  }
}
