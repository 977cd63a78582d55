/// A wrong call or an invalid file, which ends the program with status 2. Any other error ends it with 1.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }

  /// Runs `body`, whose every failure is a fault in what the user gave.
  static func blame<Value>(_ body: () throws -> Value) throws(UsageError) -> Value {
    do { return try body() } catch { throw UsageError("\(error)") }
  }
}

/// Something that failed although the call was right.
struct RunError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
