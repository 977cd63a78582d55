/// The ten digits of a numeral system in one typeface, and the cell that holds any of them. Lengths are in ems.
struct DigitSet {
  /// Pixels kept free around the ink, for its smoothed edges and the rounding of the baseline.
  private static let inkMargin: Double = 4

  let numerals: [String]
  let faces: [ShapedText]
  let width: Double
  /// How far ink reaches beyond the cell on either side.
  let overhang: Double
  /// From the baseline to the middle of the ink; negative, as y runs down.
  let middle: Double
  private let inkHeight: Double

  init(numerals: [String], typeface: any Typeface) {
    self.numerals = numerals
    faces = numerals.map(typeface.shape)
    let width: Double = faces.map(\.advance).max() ?? 0
    self.width = width
    overhang = faces.map { $0.overhang(inCellOf: width) }.max() ?? 0
    let top: Double = faces.map(\.ink.y).min() ?? 0
    let bottom: Double = faces.map(\.ink.maxY).max() ?? 0
    middle = (top + bottom) / 2
    inkHeight = bottom - top
  }

  /// An even number of pixels: at least an em, and enough to hold the ink where the fade leaves it opaque.
  func cellHeight(fontSize: Double, fade: Double) -> Double {
    2 * (max((inkHeight * fontSize + Self.inkMargin) / (1 - 2 * fade), fontSize) / 2).rounded(.up)
  }

  /// The font size at which a cell, and `headroom` ems above its middle, fill `height`.
  func fontSize(filling height: Double, fade: Double, headroom: Double) -> Double {
    let half: Double = max(inkHeight / (1 - 2 * fade), 1) / 2
    return (height - Self.inkMargin / (1 - 2 * fade)) / (half + max(half, headroom))
  }
}

extension ShapedText {
  /// How far the ink reaches beyond a cell that it is centred in.
  func overhang(inCellOf width: Double) -> Double {
    max(max(-ink.x, ink.maxX - advance) - (width - advance) / 2, 0)
  }
}
