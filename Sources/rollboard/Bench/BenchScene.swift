import RollNumbers

/// The benchmark's workload. The numbers take their turns evenly through each half second, as unrelated feeds would.
final class BenchScene: Scene {
  private static let period: Double = 0.5
  private static let values: ClosedRange<Int> = 100_000...999_999

  let layer: Layer
  private let numbers: [RollingNumber]
  private let columns: Int
  private var start: Double?
  private var turn: Int = 0

  init(count: Int, typeface: any Typeface) throws {
    columns = Int(Double(count).squareRoot().rounded(.up))
    var format: NumberFormat = NumberFormat()
    format.locale = "en-US"
    let formatter: LocaleFormatter = try LocaleFormatter(format)
    var style: NumberStyle = NumberStyle()
    style.size = 1920 / Double(columns) / 6
    numbers = (0..<count).map { _ in
      RollingNumber(ExactDecimal(Int.random(in: Self.values)), typeface: typeface, formatter: formatter, style: style)
    }
    layer = Layer(children: numbers.map(\.layer))
  }

  func layout(in size: Size, at time: Double) {
    let width: Double = size.width / Double(columns)
    let height: Double = size.height / Double((numbers.count + columns - 1) / columns)
    for (index, number): (Int, RollingNumber) in numbers.enumerated() {
      number.frame = Rect(
        x: Double(index % columns) * width, y: Double(index / columns) * height, width: width, height: height)
    }
  }

  func advance(to time: Double) -> FrameRequest {
    let start: Double = start ?? time
    self.start = start
    let due: Int = Int((time - start) / Self.period * Double(numbers.count)) + 1
    // After a frame longer than the period, each number takes one value and not a backlog.
    for turn: Int in max(turn, due - numbers.count)..<due {
      numbers[turn % numbers.count].set(Int.random(in: Self.values), at: time)
    }
    turn = due
    for number: RollingNumber in numbers { number.advance(to: time) }
    return .now
  }
}
