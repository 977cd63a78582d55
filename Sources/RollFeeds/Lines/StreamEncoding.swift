/// Turns a stream that starts with a UTF-16 byte-order mark into UTF-8, and passes any other on as it is.
struct StreamEncoding {
  private enum Kind {
    case unknown, bytes
    case utf16(isBigEndian: Bool)
  }

  private var kind: Kind = .unknown
  /// Half a mark, half a unit, or a surrogate that waits for its other half.
  private var held: [UInt8] = []

  mutating func convert(_ chunk: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    if case .bytes = kind { return chunk }
    held += chunk
    if case .unknown = kind, !held.isEmpty, held != [0xff], held != [0xfe] {
      let isMarked: Bool = held.starts(with: [0xff, 0xfe]) || held.starts(with: [0xfe, 0xff])
      kind = isMarked ? .utf16(isBigEndian: held[0] == 0xfe) : .bytes
      held.removeFirst(isMarked ? 2 : 0)
    }
    switch kind {
    case .unknown: return []
    case .bytes:
      defer { held = [] }
      return held[...]
    case .utf16(let isBigEndian):
      let high: Int = isBigEndian ? 0 : 1
      var units: [UInt16] = stride(from: 0, to: held.count - 1, by: 2).map {
        UInt16(held[$0 + high]) << 8 | UInt16(held[$0 + 1 - high])
      }
      if units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
      held.removeFirst(2 * units.count)
      return ArraySlice(String(decoding: units, as: UTF16.self).utf8)
    }
  }
}
