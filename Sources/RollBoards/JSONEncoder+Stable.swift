import Foundation

extension JSONEncoder {
  /// Writes one line, which is the same for equal values.
  package static func stable() -> JSONEncoder {
    let encoder: JSONEncoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    return encoder
  }
}
