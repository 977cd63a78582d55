import Foundation

/// A mosquitto of a test's own, on loopback. It keeps nothing across a restart, and is not started at first.
public final class Broker {
  public let port: ReservedPort
  public let folder = TemporaryFolder()
  private var server: Process?

  public init() throws { port = try ReservedPort() }

  deinit { stop() }

  public var url: String { "mqtt://127.0.0.1:\(port.number)" }

  /// - Parameter settings: Lines of its configuration, with paths in its folder.
  @discardableResult
  public func start(_ settings: [String] = ["allow_anonymous true"]) throws -> Broker {
    let lines = ["user \(NSUserName())", "max_queued_messages 0", "listener \(port.number) 127.0.0.1"] + settings
    try folder.write(lines.joined(separator: "\n"), to: "broker.conf")
    let server = Process()
    server.executableURL = URL(fileURLWithPath: "/usr/sbin/mosquitto")
    server.arguments = ["-c", "broker.conf"]
    server.currentDirectoryURL = URL(fileURLWithPath: folder.path)
    (server.standardOutput, server.standardError) = (FileHandle.nullDevice, FileHandle.nullDevice)
    try server.start()
    self.server = server
    try waitUntil("the broker listens") { port.isListening }
    return self
  }

  public func stop() {
    guard let server else { return }
    signal(SIGKILL)
    try? waitUntil("the broker ends") { !server.isRunning }
    self.server = nil
  }

  public func signal(_ number: Int32) {
    if let server, server.isRunning { kill(server.processIdentifier, number) }
  }

  /// Returns once the broker has the message.
  public func publish(_ payload: String, to topic: String, retained: Bool = false, flags: [String] = []) throws {
    try folder.write(payload, to: "payload")
    try runTool(
      ["mosquitto_pub", "-h", "127.0.0.1", "-p", "\(port.number)", "-q", "1", "-t", topic]
        + (payload.isEmpty ? ["-n"] : ["-f", "payload"]) + (retained ? ["-r"] : []) + flags, in: folder.path)
  }
}
