import RollWidgets

/// Shows how a number is built: the bounds of its faces, and each column's id and velocity.
final class XRay {
  let panel: Panel
  private var wheels: [Int: Double] = [:]
  private var velocities: [Int: Double] = [:]
  private var time: Double = 0
  private var shown: NumberSnapshot?

  init(look: TunerLook) { panel = Panel(look: look) }

  /// Outlines each face from inside the number's own tree, so that the outline moves as its layer does.
  func builder(color: Color) -> ElementBuilder {
    { [width = max(panel.unit.rounded(), 1)] element in
      let bounds: Rect = Rect(center: .zero, size: element.cellSize).snapped
      return Layer(children: [Layer(.box(bounds, lineWidth: width), color: color.withAlpha(0.7)), element.glyph])
    }
  }

  /// Draws again at the next update.
  func invalidate() { shown = nil }

  /// `frame` is the strip for the figures, below the number.
  func update(_ number: RollingNumber, at now: Double, in frame: Rect, color: Color) {
    let snapshot: NumberSnapshot = number.snapshot
    let before: [Int: Double] = velocities
    if now > time {
      velocities = [:]
      for column: NumberSnapshot.ColumnState in snapshot.columns where !number.isResting {
        velocities[column.id] = (column.wheel - (wheels[column.id] ?? column.wheel)) / (now - time)
      }
    }
    wheels = Dictionary(snapshot.columns.map { ($0.id, $0.wheel) }) { first, _ in first }
    time = now
    guard snapshot != shown || velocities != before else { return }
    shown = snapshot

    panel.clear()
    var velocityRow: Rect = frame
    let idRow: Rect = velocityRow.cut(.top, frame.height / 2)
    let margin: Double = (snapshot.columns.first?.x ?? frame.x) - frame.x - 30 * panel.unit
    for (title, row): (String, Rect) in [("id", idRow), ("faces/s", velocityRow)]
    where margin > panel.width(of: "faces/s", .small) {
      panel.text(title, .small, panel.theme.quiet, in: row)
    }
    for column: NumberSnapshot.ColumnState in snapshot.columns where (frame.x...frame.maxX).contains(column.x) {
      func cell(_ row: Rect) -> Rect {
        Rect(center: Point(x: column.x, y: row.center.y), size: Size(width: 80 * panel.unit, height: row.height))
      }
      panel.text("\(column.id)", .small, color.withAlpha(column.opacity), in: cell(idRow), align: .center)
      guard column.kind == .digit else { continue }
      let velocity: Double = velocities[column.id] ?? 0
      let text: String = abs(velocity) < 0.05 ? "0" : velocity.text(places: abs(velocity) < 10 ? 1 : 0)
      panel.text(text, .small, panel.theme.text.withAlpha(column.opacity), in: cell(velocityRow), align: .center)
    }
  }
}
