/// The one moving value that all wheels follow in the `geared` transition.
///
/// It is the row's digits read as a number, in the units of `ExactDecimal`. Only the lag behind the exact target is a
/// `Double`, so the last wheels are exact as they arrive, however large the value.
struct Gear {
  /// Where the value has one wheel.
  struct Reading {
    /// Whole faces from where the wheel will rest.
    var turns: Int
    /// The face there, and the order of those around it.
    var face: Int
    var order: FaceStrip.Order
    /// How far the wheels below have carried it from that face.
    var carry: Double
  }

  /// Further than this a wheel is a blur, and whole turns are dropped. It is a multiple of every radix.
  private static let mostTurns: Int128 = 600_000

  private var target: Int128 = 0
  /// What one face of the last wheel is worth.
  private var unit: Int128 = 1
  private var lag: SprungValue = SprungValue(0)

  var isMoving: Bool { lag.isMoving }

  mutating func advance(to time: Double, with solver: inout SpringSolver) { lag.advance(to: time, with: &solver) }
  mutating func changeSpring(at time: Double) { lag.changeSpring(at: time) }
  mutating func snap() { lag.snap(to: 0) }

  /// Stands on `row` at once.
  mutating func snap(to row: FormattedNumber) {
    read(row)
    snap()
  }

  mutating func head(
    for row: FormattedNumber, departure: Wheel.Departure, tolerance: Double, with solver: inout SpringSolver
  ) {
    let previous: Int128 = target
    read(row)
    lag.tolerance = tolerance * unit.double
    // The two ends of a percentage's range are further apart than an Int128 can say.
    let change: Double =
      (target < 0) == (previous < 0) ? (target - previous).double : target.double - previous.double
    guard change != 0 else { return }
    lag.place(at: lag.value - change, target: -change, time: departure.time)
    if let duration: Double = departure.easeDuration {
      lag.ease(to: 0, at: departure.time, over: duration)
    } else {
      lag.spring(to: 0, at: departure.time, with: &solver)
    }
  }

  /// The wheel of `weight` moves only while those below it pass from their last face to 0.
  func reading(weight: Int128, radix: Int) -> Reading {
    let value: Int128 = target + lag.value.clamped(to: -1e37...1e37).truncated
    let (turns, rest): (Int128, Int128) = value.quotientAndRemainder(dividingBy: weight)
    let passage: Int128 = min(unit, weight)
    let carry: Double = max(abs(rest) - (weight - passage), 0).double / passage.double
    return Reading(
      turns: Self.bounded(turns - target / weight, radix: radix), face: Int(abs(turns) % Int128(radix)),
      order: value < 0 ? .descending : .ascending, carry: value < 0 ? -carry : carry)
  }

  private mutating func read(_ row: FormattedNumber) {
    var sum: Int128 = 0
    unit = .max
    for column: Column in row.columns where column.weight > 0 {
      sum += column.weight * Int128(column.digit)
      unit = min(unit, column.weight)
    }
    target = row.isNegative ? -sum : sum
  }

  private static func bounded(_ turns: Int128, radix: Int) -> Int {
    Int(abs(turns) <= mostTurns ? turns : turns.signum() * mostTurns + turns % Int128(radix))
  }
}
