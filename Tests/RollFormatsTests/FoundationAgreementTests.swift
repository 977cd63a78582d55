import RollFormats
import XCTest

/// The composed text against Foundation's own. ROLLBOARD_ALL_LOCALES=1 tries every locale instead of a spread.
final class FoundationAgreementTests: XCTestCase {
  private let values = [
    "0", "0.0456", "7", "-12.5", "999.5", "1234.565", "-3400", "10500", "-103000", "999999", "5e9", "1.2e17",
  ]

  private var locales: [String] {
    let all = Locale.availableIdentifiers.sorted().filter { !$0.contains("POSIX") }
    guard ProcessInfo.processInfo.environment["ROLLBOARD_ALL_LOCALES"] == nil else { return all }
    return stride(from: 0, to: all.count, by: 17).map { all[$0] }
      + ["ar_EG", "de_CH", "es_ES", "fa_IR", "fy_NL", "he_IL", "my_MM", "nl_NL", "pt_CV", "sw_KE", "zh_Hant_TW"]
  }

  func testEveryNotation() throws {
    let away = FloatingPointRoundingRule.toNearestOrAwayFromZero
    for name in locales {
      let zero = try row("0", makeFormat(.number, name)).text
      let usual = Locale(identifier: name)
      let locale =
        Decimal(0).formatted(.number.locale(usual)) == zero ? usual : Locale(identifier: name + "@numbers=native")
      let code = usual.currency?.identifier ?? "USD"
      let number = Decimal.FormatStyle(locale: locale).rounded(rule: away)
      let money = Decimal.FormatStyle.Currency(code: code, locale: locale).rounded(rule: away)
      let percent = Decimal.FormatStyle.Percent(locale: locale).rounded(rule: away)
      let pairs: [(NumberFormat, (Decimal) -> String)] = [
        (makeFormat(.number, name) { $0.decimals = 0...2 }, number.precision(.fractionLength(0...2)).format),
        (makeFormat(.currency, name) { $0.currency = code }, money.format),
        (
          makeFormat(.currency, name) { ($0.currency, $0.sign) = (code, .always) },
          money.sign(strategy: .always()).format
        ),
        (makeFormat(.percent, name), percent.precision(.fractionLength(0)).format),
        (makeFormat(.scientific, name), number.notation(.scientific).precision(.fractionLength(0...3)).format),
        (
          makeFormat(.compact, name) { $0.decimals = 0...1 },
          number.notation(.compactName).precision(.fractionLength(0...1)).format
        ),
        (
          makeFormat(.compact, name) { ($0.currency, $0.decimals) = (code, 0...1) },
          money.notation(.compactName).precision(.fractionLength(0...1)).format
        ),
      ]
      for (format, foundation) in pairs {
        for value in values {
          let expected = foundation(try XCTUnwrap(Decimal(string: value)))
          // Foundation gives up on some scientific numbers in Adlam and Chakma digits, and writes them plainly.
          if format.notation == .scientific, expected.allSatisfy({ ("0"..."9").contains($0) }) { continue }
          XCTAssertEqual(try row(value, format).text, expected, "\(name) \(format.notation) \(value)")
        }
      }
    }
  }
}
