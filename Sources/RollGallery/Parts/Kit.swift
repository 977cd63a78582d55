import RollSettings
import RollWidgets

/// What every page is made with.
final class Kit {
  let theme: Theme
  let fonts: any TypefaceSource
  private var generator: any RandomNumberGenerator

  init(fonts: any TypefaceSource, generator: any RandomNumberGenerator) throws {
    theme = try Theme(fonts: fonts)
    self.fonts = fonts
    self.generator = generator
  }

  func random(in range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &generator) }
  func random(in range: ClosedRange<Double>) -> Double { Double.random(in: range, using: &generator) }
}

extension NumberSettings {
  /// Settings by name, written as their flags take them.
  typealias Written = [String: String]

  mutating func write(_ written: Written) throws {
    try apply(written.map { (try Setting(named: $0.key), $0.value) })
  }
}

extension Setting {
  init(named name: String) throws {
    guard let setting: Setting = Setting.named(name) else { throw SettingError("there is no setting '\(name)'") }
    self = setting
  }
}

extension ExactDecimal {
  init(cents: Int) { self.init(clampingUnits: Int128(cents) * Self.unitsPerOne / 100, places: 2) }
}
