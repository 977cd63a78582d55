import Foundation

/// A new, empty folder that is removed with this object.
public final class TemporaryFolder: Sendable {
  public let path = NSTemporaryDirectory() + "rollboard-test-" + UUID().uuidString

  public init() { try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// The path of a file in it.
  public subscript(name: String) -> String { "\(path)/\(name)" }
}
