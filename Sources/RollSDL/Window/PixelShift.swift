/// The slow walk that keeps a kiosk's picture from burning in.
enum PixelShift {
  static let interval: Double = 60

  /// One pixel at a time, to and fro along diagonals that cover the square within four pixels of the origin.
  static func offset(atStep step: Int) -> Point {
    func bounce(within reach: Int) -> Double { Double(abs((step + 3 * reach) % (4 * reach) - 2 * reach) - reach) }
    return Point(x: bounce(within: 4), y: bounce(within: 3))
  }
}
