import RollNumbers

/// A command checked against a board's definition, with its tile found and its value read.
enum Action: Sendable {
  case swap, reset, undo, redo
  case tile(TileChoice, straight: TileAction, swapped: TileAction)

  init(tile index: Int, _ action: TileAction) {
    self = .tile(TileChoice(straight: index, swapped: index), straight: action, swapped: action)
  }
}

/// The tile that a command means, which for `left.1` depends on whether the sides are swapped.
struct TileChoice: Sendable {
  var straight: Int
  var swapped: Int
}

enum TileAction: Sendable {
  case setNumber(ExactDecimal)
  case addToNumber(ExactDecimal)
  case setText(String)
  case setClock(Microseconds)
  case addToClock(Microseconds)
  case start, stop, toggle, undoClock
  case reset
  case color(Color, seconds: Double)
}
