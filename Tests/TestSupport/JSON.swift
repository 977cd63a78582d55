import Foundation

/// Parsed JSON, read by a dotted path.
public struct JSON {
  private let root: Any?

  public init(_ text: String) { root = try? JSONSerialization.jsonObject(with: Data(text.utf8)) }

  public subscript<Value>(path: String) -> Value? {
    path.split(separator: ".").reduce(root) { value, step in
      if let list = value as? [Any], let index = Int(step) { return list.dropFirst(index).first }
      return (value as? [String: Any])?[String(step)]
    } as? Value
  }
}
