import Glibc

/// Answers the size of a readable, ordinary file. Opening a pipe or a device instead could block for ever.
@discardableResult
func requireRegularFile(_ path: String, describedAs kind: String) throws -> Int {
  var status: stat = stat()
  guard stat(path, &status) == 0, access(path, R_OK) == 0 else {
    throw DisplayError("cannot read the \(kind) '\(path)': \(String(cString: strerror(errno)))")
  }
  guard status.st_mode & S_IFMT == S_IFREG else { throw DisplayError("the \(kind) '\(path)' is not an ordinary file") }
  return Int(status.st_size)
}
