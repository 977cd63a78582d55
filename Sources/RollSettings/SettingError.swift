/// Why text is no value for a setting. It has no place: a flag or a file adds that.
package struct SettingError: Error, Equatable, Sendable, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}
