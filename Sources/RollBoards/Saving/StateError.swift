package enum StateError: Error, Equatable, Sendable, CustomStringConvertible {
  case damaged
  case newer(version: Int)
  case inUse(path: String)
  case notSaved(reason: String)

  package var description: String {
    switch self {
    case .damaged: "the state is damaged, or is not a board's state"
    case .newer(let version): "the state was written by a newer Rollboard (format \(version)): update this one"
    case .inUse(let path):
      "another Rollboard is using the state file \(path): close it, or give this one its own with --state, or --no-state"
    case .notSaved(let reason): "values are not being saved: \(reason)"
    }
  }
}
