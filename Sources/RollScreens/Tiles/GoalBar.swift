import RollBoards
import RollNumbers

/// A bar that fills as a number nears its goal, with the share reached and the goal beneath it.
final class GoalBar {
  let layer: Layer = Layer()
  private let track: Layer = Layer()
  private let fill: Layer = Layer()
  private let shareText: TextBlock = TextBlock()
  private let goalText: TextBlock = TextBlock()
  private let goal: ExactDecimal
  private let writtenGoal: String
  private let percent: LocaleFormatter?
  private let palette: Palette
  private var bar: Rect = .zero
  private var caption: Rect = .zero
  private var share: SprungValue = SprungValue(0, tolerance: 0.0002)
  private var solver: SpringSolver = SpringSolver(Spring(duration: 0.6))

  init?(_ tile: TileDefinition, palette: Palette) {
    guard let goal: ExactDecimal = tile.extras.goal, case .number(let number) = tile.kind else { return nil }
    var format: NumberFormat = NumberFormat()
    (format.notation, format.locale, format.numerals) = (
      .percent, tile.settings.format.locale, tile.settings.format.numerals
    )
    self.goal = goal
    self.palette = palette
    writtenGoal = number.formatter.format(goal).text
    percent = try? LocaleFormatter(format)
    track.color = palette.track
    fill.color = tile.accent ?? palette.accent
    shareText.layer.color = fill.color
    goalText.layer.color = palette.label
    for part: Layer in [track, fill, shareText.layer, goalText.layer] { layer.addChild(part) }
  }

  var isMoving: Bool { share.isMoving }

  func place(in frame: Rect, withCaption: Bool) {
    caption = frame
    bar = caption.takeTop(frame.height * (withCaption ? 0.28 : 1)).snapped
    _ = caption.takeTop(frame.height * 0.12)
    caption.width /= 2
    track.content = .box(bar, cornerRadius: bar.height / 2)
    var rightHalf: Rect = caption
    rightHalf.x = caption.maxX
    goalText.show(writtenGoal, in: rightHalf, typeface: palette.labelFace, largest: .infinity, alignment: .right)
    write(shareText.text)
    drawFill()
  }

  func show(_ value: ExactDecimal?, at time: Double, animated: Bool) {
    let reached: Int128 = max(value?.units ?? 0, 0)
    // Rounded down, so that it never says 100% before the goal is met.
    let hundredths: Int128 = min(reached * 100 / goal.units, 99_999)
    let text: String =
      percent?.format(ExactDecimal(clampingUnits: hundredths * ExactDecimal.unitsPerOne / 100)).text ?? ""
    if text != shareText.text { write(text) }
    let target: Double = min(Double(reached) / Double(goal.units), 1)
    if animated { share.spring(to: target, at: time, with: &solver) } else { share.snap(to: target) }
    drawFill()
  }

  func advance(to time: Double) -> FrameRequest {
    guard share.isMoving else { return .never }
    share.advance(to: time, with: &solver)
    drawFill()
    return share.isMoving ? .now : .never
  }

  private func write(_ text: String) {
    shareText.show(text, in: caption, typeface: palette.labelFace, largest: .infinity, alignment: .left)
  }

  private func drawFill() {
    var filled: Rect = bar
    filled.width = bar.height + (bar.width - bar.height) * min(max(share.value, 0), 1)
    fill.content = share.value > 0 ? .box(filled, cornerRadius: bar.height / 2) : nil
  }
}
