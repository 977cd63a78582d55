import Foundation
import RollNumbers
import RollSettings

/// One tile as the board file describes it.
package struct TileDefinition: Sendable {
  package enum Kind: Sendable {
    case number(NumberTile)
    indirect case clock(ClockDefinition, ClockFormatter)
    /// With its first text.
    case text(String)
    /// With its file's absolute path, and where the board file names it.
    case image(path: String, SourcePosition)
  }

  /// What lies behind a tile.
  package enum Card: Equatable, Sendable {
    case none
    /// In this colour, or else in the theme's.
    case own(Color?)
    /// The card of the tile at this index grows to hold this one too.
    case joined(Int)
  }

  /// The most characters in a text tile.
  package static let longestText: Int = 1000

  package let name: String
  package internal(set) var kind: Kind
  /// Every kind of tile takes its label, font and colour from these.
  package internal(set) var settings: NumberSettings
  /// Without one, it takes the theme's.
  package internal(set) var hasOwnColor: Bool = true
  package internal(set) var extras: TileExtras = TileExtras()
  package internal(set) var card: Card = .none
  /// The colour of a stripe along the card's top, and of the goal bar.
  package internal(set) var accent: Color?

  package var clock: ClockDefinition? {
    guard case .clock(let clock, _) = kind else { return nil }
    return clock
  }

  package var isNumber: Bool {
    guard case .number = kind else { return false }
    return true
  }

  package var isText: Bool {
    guard case .text = kind else { return false }
    return true
  }

  /// `number`, `clock`, `text` or `image`.
  package var kindName: String {
    switch kind {
    case .number: "number"
    case .clock: "clock"
    case .text: "text"
    case .image: "image"
    }
  }

  /// Whether a command can give it a value.
  package var isSettable: Bool {
    if case .image = kind { return false }
    return clock?.mode != .timeOfDay
  }

  /// What people call it: its label, or else its name.
  package var title: String { settings.label.flatMap { $0.isEmpty ? nil : $0 } ?? spokenName }

  /// `Home fouls` for `home-fouls`.
  var spokenName: String { name.prefix(1).uppercased() + name.dropFirst().map { $0 == "-" || $0 == "_" ? " " : $0 } }

  func clamped(_ value: ExactDecimal) -> ExactDecimal {
    value.clamped(minimum: settings.minimum, maximum: settings.maximum)
  }

  /// A text as a tile holds it: one line, without a terminal's colour codes, and with spaces for control characters.
  static func line(of text: String) throws(CommandError) -> String {
    guard text.unicodeScalars.count <= longestText else {
      throw CommandError("a text has at most \(longestText) characters: shorten it")
    }
    var rest: Substring.UnicodeScalarView = text.unicodeScalars[...]
    var line: String.UnicodeScalarView = String.UnicodeScalarView()
    while let scalar: Unicode.Scalar = rest.popFirst() {
      if scalar == "\u{1b}" && rest.first == "[" {
        rest = rest.dropFirst().drop { (" "..."?").contains($0) }.dropFirst()
      } else {
        line.append(scalar.properties.generalCategory == .control ? " " : scalar)
      }
    }
    return String(line)
  }
}

/// How a number tile reads and writes its values. A class, so that each command copies only a reference.
package final class NumberTile: Sendable {
  package let reader: ValueReader
  package let formatter: LocaleFormatter

  init(_ settings: NumberSettings) throws(FormatError) {
    reader = try ValueReader(format: settings.format, mode: settings.input)
    formatter = try LocaleFormatter(settings.format)
  }
}
