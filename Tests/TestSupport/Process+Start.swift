import Foundation

extension Process {
  /// `run()`, unless tests have left descriptors open.
  ///
  /// Foundation keeps a process's files and pipes after it ends, so whoever opens them must close them. With more than
  /// a thousand open, `run()` reads past its list of them, and now and then crashes (swift-corelibs-foundation 5472).
  public func start() throws {
    let open = try FileManager.default.contentsOfDirectory(atPath: "/proc/self/fd").count
    guard open < 500 else { throw TestFailure("\(open) file descriptors are open: an earlier test leaks them") }
    try run()
  }
}
