import Foundation
import RollNumbers

extension Double {
  /// The nearest number that is short to write.
  func rounded(toDigits digits: Int) -> Double { Double(String(format: "%.\(digits)g", self)) ?? self }

  /// With at most so many significant digits, and no trailing zeros.
  func text(digits: Int) -> String { rounded(toDigits: digits).shortText }

  func text(places: Int) -> String { String(format: "%.\(places)f", self) }
}
