import Foundation

/// Polls until `condition` holds, and throws if it has not after `timeout` seconds.
public func waitUntil(_ what: String, timeout: Double = 60, _ condition: () throws -> Bool) throws {
  let deadline = ContinuousClock.now + .seconds(timeout)
  while try !condition() {
    guard ContinuousClock.now < deadline else { throw TestFailure("timed out waiting until \(what)") }
    Thread.sleep(forTimeInterval: 0.02)
  }
}

/// Runs `body` on so many threads at once, and throws the first failure once all have ended.
public func onThreads(_ count: Int, _ body: @escaping @Sendable (Int) throws -> Void) throws {
  let (group, lock) = (DispatchGroup(), NSLock())
  nonisolated(unsafe) var failures: [any Error] = []
  for index in 0..<count {
    group.enter()
    Thread.detachNewThread {
      do { try body(index) } catch { lock.withLock { failures.append(error) } }
      group.leave()
    }
  }
  group.wait()
  if let failure = lock.withLock({ failures.first }) { throw failure }
}
