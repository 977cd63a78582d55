/// The order of the bytes in UTF-16 text.
package enum UTF16Order {
  case bigEndian, littleEndian

  /// Fails unless the bytes start with a byte-order mark, which is two bytes long.
  package init?(markOf bytes: [UInt8]) {
    guard bytes.starts(with: [0xfe, 0xff]) || bytes.starts(with: [0xff, 0xfe]) else { return nil }
    self = bytes[0] == 0xfe ? .bigEndian : .littleEndian
  }

  /// An odd byte at the end is left out.
  package func units(in bytes: ArraySlice<UInt8>) -> [UInt16] {
    let high: Int = self == .bigEndian ? 0 : 1
    return stride(from: bytes.startIndex, to: bytes.endIndex - 1, by: 2).map {
      UInt16(bytes[$0 + high]) << 8 | UInt16(bytes[$0 + 1 - high])
    }
  }
}
