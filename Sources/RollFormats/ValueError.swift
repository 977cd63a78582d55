/// Why something is not a value.
public enum ValueError: Error, Equatable, Sendable, CustomStringConvertible {
  /// NaN or an infinity.
  case notFinite
  /// More than 24 digits before the point.
  case tooLarge
  /// Text that is no number, with the reason as a phrase.
  case unreadable(text: String, reason: String)

  /// The cause, as a phrase.
  public var description: String {
    switch self {
    case .notFinite: "NaN and infinity cannot be shown"
    case .tooLarge: "a value has at most \(ExactDecimal.maximumIntegerDigits) digits before the point"
    case .unreadable(let text, let reason): "'\(text)' is not a number: \(reason)"
    }
  }
}
