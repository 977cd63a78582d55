import RollBoards
import RollWidgets

/// The colours and the label face of a board's theme.
struct Palette {
  var ground: Color
  var card: Color
  var outline: Color?
  var ink: Color = .white
  var label: Color
  var track: Color
  var accent: Color
  var warning: Color = Color(hex: 0xff9f0a)
  let labelFace: any Typeface

  init(_ board: BoardDefinition, theme: Theme) {
    (ground, card, label, track, accent) = (theme.ground, theme.card, theme.quiet, theme.rule, theme.accent)
    labelFace = theme.medium
    switch board.theme {
    case .dark: break
    case .light:
      (ground, card, ink, label) = (Color(hex: 0xe9ebf0), .white, Color(hex: 0x12141a), Color(hex: 0x5b6170))
      (track, accent, warning) = (Color(hex: 0xdcdfe6), Color(hex: 0x0066d6), Color(hex: 0xb85c00))
    case .highContrast:
      (ground, card, outline, label) = (.black, .black, .white, .white)
      (track, accent, warning) = (Color(hex: 0x595959), Color(hex: 0xffff00), Color(hex: 0xffff00))
    }
    ground = board.background ?? ground
    accent = board.accent ?? accent
  }
}
