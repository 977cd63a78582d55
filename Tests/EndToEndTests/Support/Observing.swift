import Foundation
import TestSupport

extension VirtualDisplay {
  /// As another program would paste it. Empty while nothing has been copied.
  func clipboard() throws -> String {
    let xclip = try Program("-selection clipboard -out".words, on: self, executable: "/usr/bin/xclip")
    try xclip.waitForExit()
    return xclip.output
  }

  /// Types into an open field, and presses Enter.
  func enter(_ text: String) throws {
    try type(text)
    try press("Return")
  }
}

extension Program {
  /// Waits for two seconds in which its main thread wakes only for the frame loop's look round, once a second.
  func waitUntilAsleep() throws {
    var (base, since) = (0, ContinuousClock.now)
    try waitUntil("the program sleeps") {
      let status = try String(contentsOfFile: "/proc/\(id)/status", encoding: .utf8)
      let switches = status.matches(of: /ctxt_switches:\s+(\d+)/).compactMap { Int($0.1) }.reduce(0, +)
      if switches > base + 4 { (base, since) = (switches, .now) }
      return since.duration(to: .now) > .seconds(2) && status.contains("(sleeping)")
    }
  }
}

/// The frames that a `rollboard show` command, read by a real shell, makes of a script.
func trace(ofCommand command: String, script: String) throws -> [TraceFrame] {
  let standIn = #"rollboard() { [ "$1" = show ] && shift && "$0" render --trace --script - "$@"; }"#
  let shell = try Program.run(["-c", "\(standIn); \(command)", Program.path], input: script, executable: "/bin/sh")
  guard shell.status == 0 else { throw CocoaError(.executableLoad, userInfo: [command: shell.errors]) }
  return try shell.output.split(separator: "\n").map { try JSONDecoder().decode(TraceFrame.self, from: Data($0.utf8)) }
}
