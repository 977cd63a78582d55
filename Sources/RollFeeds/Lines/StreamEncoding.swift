import RollSettings

/// Turns a stream that starts with a UTF-16 byte-order mark into UTF-8, and passes any other on as it is.
struct StreamEncoding {
  private enum Kind {
    case unknown, bytes
    case utf16(UTF16Order)
  }

  private var kind: Kind = .unknown
  /// Half a mark, half a unit, or a surrogate that waits for its other half.
  private var held: [UInt8] = []

  mutating func convert(_ chunk: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
    if case .bytes = kind { return chunk }
    held += chunk
    if case .unknown = kind, !held.isEmpty, held != [0xff], held != [0xfe] {
      kind = UTF16Order(markOf: held).map(Kind.utf16) ?? .bytes
      if case .utf16 = kind { held.removeFirst(2) }
    }
    switch kind {
    case .unknown: return []
    case .bytes:
      defer { held = [] }
      return held[...]
    case .utf16(let order):
      var units: [UInt16] = order.units(in: held[...])
      if units.last.map(UTF16.isLeadSurrogate) == true { units.removeLast() }
      held.removeFirst(2 * units.count)
      return ArraySlice(String(decoding: units, as: UTF16.self).utf8)
    }
  }
}
