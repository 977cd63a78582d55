/// A strip of faces and a position on it. Positions are in faces, never wrap, and rise when rolling up.
struct Wheel {
  /// When and how a wheel sets off.
  struct Departure {
    var time: Double
    var delay: Double = 0
    /// A walk's steps ease over a set time; everything else springs.
    var easeDuration: Double?
  }

  /// A sliding face has faded out at this distance, so it can be exchanged unseen.
  static let slideReach: Double = 0.8

  // In an order that leaves no padding.
  private(set) var strip: FaceStrip
  private(set) var isGeared: Bool = false
  /// The whole faces of `gearOffset`.
  private var gearTurns: Int32 = 0
  /// How far a gear holds it from where its own spring has it.
  private var gearOffset: Double = 0
  /// Where it will rest. Under a stagger, `motion` learns of it only at `departureTime`.
  private var destination: Int = 0
  private var departureTime: Double = .infinity
  private var motion: SprungValue = SprungValue(0)

  init(face: Int, radix: Int, order: FaceStrip.Order) {
    strip = FaceStrip(face: face, radix: radix, order: order)
  }

  var position: Double { motion.value + gearOffset }
  var isMoving: Bool { motion.isMoving || departureTime < .infinity }
  var finalFace: Int? { strip.face(at: destination) }
  var tolerance: Double {
    get { motion.tolerance }
    set { motion.tolerance = newValue }
  }

  @inline(__always)
  mutating func advance(to time: Double, with solver: inout SpringSolver) {
    if departureTime <= time {
      motion.spring(to: Double(destination), at: departureTime, with: &solver)
      departureTime = .infinity
    }
    motion.advance(to: time, with: &solver)
  }

  mutating func changeSpring(at time: Double) { motion.changeSpring(at: time) }

  mutating func snap() {
    motion.snap(to: Double(destination))
    departureTime = .infinity
    (gearOffset, gearTurns, isGeared) = (0, 0, false)
  }

  /// Turns past the faces between, to the next `face` after its present destination. A `step` of 0 takes the
  /// shorter way, or `tieStep` where both are as long.
  mutating func roll(
    to face: Int, step: Int, tieStep: Int, order: FaceStrip.Order, radix: Int, departure: Departure,
    with solver: inout SpringSolver
  ) {
    strip.pin(span(to: destination), order: order, radix: radix)
    var found: Int? = strip.index(of: face, after: destination, step: step == 0 ? tieStep : step)
    if step == 0, let first: Int = found, let other: Int = strip.index(of: face, after: destination, step: -tieStep),
      abs(other - destination) < abs(first - destination)
    {
      found = other
    }
    guard var index: Int = found else { return slide(to: face, step: tieStep, departure: departure, with: &solver) }
    // Dropping whole turns from the target keeps a fast feed from piling them up, and moves nothing.
    while abs(Double(index) - position) > Double(2 * radix),
      let nearer: Int = strip.index(of: face, after: index, step: Double(index) > position ? -1 : 1)
    {
      index = nearer
    }
    depart(for: index, departure, with: &solver)
  }

  /// Brings `face` in from the nearest place that is out of sight, or turns back to it if it is still in sight.
  mutating func slide(to face: Int, step: Int, departure: Departure, with solver: inout SpringSolver) {
    var index: Int = Int(position.rounded(step > 0 ? .down : .up)) + step
    if abs(Double(index) - position) < Self.slideReach, let shown: Int = strip.face(at: index),
      shown != face || index == destination
    {
      index += step
    }
    strip.pin(span(to: index), order: .blank, radix: strip.radix)
    strip.replaceFace(at: index, with: face)
    depart(for: index, departure, with: &solver)
  }

  /// Changes the face at its destination, with no motion.
  mutating func cut(to face: Int, order: FaceStrip.Order, radix: Int) {
    strip.pin(span(to: destination), order: order, radix: radix)
    strip.replaceFace(at: destination, with: face)
  }

  /// Lets a gear that has a new target drive it.
  ///
  /// Where the gear and the wheel disagree, the wheel keeps its position and its own spring closes the gap.
  mutating func engage(_ reading: Gear.Reading, radix: Int, at time: Double) {
    let present: Double = position
    destination += Int(gearTurns) - reading.turns
    follow(reading, radix: radix)
    motion.place(at: present - gearOffset, target: Double(destination), time: time)
    departureTime = .infinity
  }

  mutating func follow(_ reading: Gear.Reading, radix: Int) {
    (gearOffset, gearTurns, isGeared) = (Double(reading.turns) + reading.carry, Int32(reading.turns), true)
    strip = FaceStrip(face: reading.face, at: destination + reading.turns, radix: radix, order: reading.order)
  }

  /// Takes over from the gear, from where that has it.
  mutating func disengage(at time: Double) {
    guard isGeared else { return }
    if abs(gearTurns) > strip.radix { destination = Int(position.rounded()) }
    motion.place(at: position, target: Double(destination), time: time)
    (gearOffset, gearTurns, isGeared) = (0, 0, false)
  }

  /// The faces from those in sight to `index`, and to where a stagger still has it heading. A wheel thrown far out by
  /// a wild spring keeps the ones near `index`.
  private func span(to index: Int) -> ClosedRange<Int> {
    let low: Int = Int(min(position, motion.target).rounded(.down))
    let high: Int = Int(max(position, motion.target).rounded(.up))
    let first: Int = min(max(low, index - FaceStrip.capacity + 2), index)
    return first...max(min(high, first + FaceStrip.capacity - 1), index)
  }

  private mutating func depart(for index: Int, _ departure: Departure, with solver: inout SpringSolver) {
    destination = index
    if let duration: Double = departure.easeDuration {
      motion.ease(to: Double(index), at: departure.time, over: duration)
      departureTime = .infinity
    } else {
      // A wheel that is already waiting keeps its earlier start, or a fast feed would hold it for ever.
      departureTime = min(departureTime, departure.time + departure.delay)
      advance(to: departure.time, with: &solver)
    }
  }
}
