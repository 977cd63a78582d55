import RollNumbers
import RollSettings

/// What a tile can have beyond a number's settings: a goal, a time to go stale, and a source.
package struct TileExtras: Equatable, Sendable {
  /// One extra. Its key in a board file and its flag for `show` both come from here.
  package struct Option: Sendable {
    package let name: String
    package let placeholder: String
    /// One line, with a capital and no full stop.
    package let help: String
    /// A goal is read as the number's settings read values.
    package let write: @Sendable (_ text: String, NumberSettings, inout TileExtras) throws -> Void
  }

  package static let options: [Option] = [
    Option(name: "goal", placeholder: "VALUE", help: "Shows a bar that fills as the number nears this") {
      text, settings, extras in
      let goal: ExactDecimal = try NumberTile(settings).reader.read(text).value
      guard goal > .zero else { throw SettingError("goal must be above 0, not \(goal)") }
      extras.goal = goal
    },
    Option(name: "stale-after", placeholder: "SECONDS", help: "Marks the value as stale after so long with no update") {
      text, _, extras in extras.staleAfter = try ScalarText.number(text, named: "stale-after", in: 0.01...31_622_400)
    },
    Option(name: "file", placeholder: "PATH", help: "Takes the value from this file whenever it changes") {
      text, _, extras in extras.file = try filled(text, named: "file")
    },
    Option(name: "topic", placeholder: "TOPIC", help: "Takes the value from this MQTT topic") { text, _, extras in
      extras.topic = try filled(text, named: "topic")
    },
    Option(name: "field", placeholder: "PATH", help: "Picks the value out of the source's JSON by a dotted path") {
      text, _, extras in extras.field = try filled(text, named: "field")
    },
  ]

  package var goal: ExactDecimal?
  package var staleAfter: Double?
  /// From a board file, an absolute path.
  package var file: String?
  package var topic: String?
  package var field: String?

  package init() {}

  package var hasSource: Bool { file != nil || topic != nil }

  /// Checks what no single option can.
  package func validate() throws(SettingError) {
    guard file == nil || topic == nil else { throw SettingError("a tile has one source; remove file or topic") }
    guard field == nil || hasSource else {
      throw SettingError("field needs a source to pick from; add a file or a topic")
    }
  }

  private static func filled(_ text: String, named name: String) throws(SettingError) -> String {
    guard !text.isEmpty, !text.utf8.contains(0) else {
      throw SettingError("\(name) is empty or holds a zero byte; write a name")
    }
    return text
  }
}
