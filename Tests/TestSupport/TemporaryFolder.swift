import Foundation

/// A new, empty folder that is removed with this object.
public final class TemporaryFolder: Sendable {
  /// Removed at exit, as XCTest never releases a test case, nor the folders that it holds.
  private static let parent: String = {
    atexit { try? FileManager.default.removeItem(atPath: TemporaryFolder.parent) }
    return NSTemporaryDirectory() + "rollboard-test-" + UUID().uuidString.prefix(8)
  }()

  public let path = parent + "/" + UUID().uuidString.prefix(13)

  public init() { try? FileManager.default.createDirectory(atPath: path, withIntermediateDirectories: true) }

  deinit { try? FileManager.default.removeItem(atPath: path) }

  /// The path of a file in it.
  public subscript(name: String) -> String { "\(path)/\(name)" }

  /// Of its files, hidden ones too.
  public var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted() }

  /// Truncates and writes in place, as a shell's `>` does.
  public func write(_ text: String, to name: String) throws {
    try Data(text.utf8).write(to: URL(fileURLWithPath: self[name]))
  }

  /// Empty for a file that is missing.
  public func read(_ name: String) -> String {
    String(decoding: FileManager.default.contents(atPath: self[name]) ?? Data(), as: UTF8.self)
  }
}
