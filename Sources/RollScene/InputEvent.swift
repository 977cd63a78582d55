/// What a user did. Points are in the scene's own pixels.
public enum InputEvent: Equatable, Sendable {
  case key(KeyPress)
  /// Characters typed. They follow the key press that made them.
  case text(String)
  case pointerMoved(Point)
  case pointerDown(Point)
  case pointerUp(Point)
  /// Wheel notches, positive away from the user.
  case scroll(Double, at: Point)
  /// The close button or Ctrl+Q. A scene that uses this event keeps its window open.
  case closeRequest
}

/// A key going down.
public struct KeyPress: Hashable, Sendable {
  /// Keys that are held with another.
  public struct Modifiers: OptionSet, Hashable, Sendable {
    public static let shift: Modifiers = Modifiers(rawValue: 1)
    public static let control: Modifiers = Modifiers(rawValue: 2)
    public static let alt: Modifiers = Modifiers(rawValue: 4)

    public let rawValue: UInt8

    public init(rawValue: UInt8) { self.rawValue = rawValue }
  }

  /// The names of the keys that type no character, and of the space bar.
  package static let namedKeys: [String] =
    [
      "up", "down", "left", "right", "space", "enter", "escape", "tab", "backspace", "delete", "insert", "home", "end",
      "pageup", "pagedown",
    ] + (1...12).map { "f\($0)" }

  /// The key's unshifted character in lower case (`q`, `1`, `-`), or a name: `up`, `down`, `left`, `right`, `space`,
  /// `enter`, `escape`, `tab`, `backspace`, `delete`, `insert`, `home`, `end`, `pageup`, `pagedown`, `f1` to `f12`.
  /// The keypad's keys have the names of their twins.
  public var name: String
  /// What was held with it.
  public var modifiers: Modifiers
  /// The key is being held down.
  public var isRepeat: Bool

  public init(_ name: String, modifiers: Modifiers = [], isRepeat: Bool = false) {
    self.name = name
    self.modifiers = modifiers
    self.isRepeat = isRepeat
  }
}
