import Glibc

enum StandardOutput {
  enum Failure: Error {
    /// As `head` does once it has enough, which is no fault.
    case readerLeft
  }

  static func write(_ text: String) throws { try write(Array(text.utf8)) }

  static func write(_ bytes: [UInt8]) throws {
    guard !writeAll(bytes, to: STDOUT_FILENO) else { return }
    guard errno != EPIPE else { throw Failure.readerLeft }
    throw RunError("cannot write to standard output: \(systemMessage())")
  }
}

/// Answers false, with `errno` set, if not all could be written.
func writeAll(_ bytes: [UInt8], to descriptor: Int32) -> Bool {
  var rest: ArraySlice<UInt8> = bytes[...]
  while !rest.isEmpty {
    let count: Int = rest.withUnsafeBytes { write(descriptor, $0.baseAddress, $0.count) }
    if count < 0 && errno == EAGAIN {
      var wanted: pollfd = pollfd(fd: descriptor, events: Int16(POLLOUT), revents: 0)
      poll(&wanted, 1, -1)
    } else if count < 0 && errno != EINTR {
      return false
    }
    rest = rest.dropFirst(max(count, 0))
  }
  return true
}

/// What `errno` says.
func systemMessage() -> String { String(cString: strerror(errno)).lowercased() }
