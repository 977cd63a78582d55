/// What a number shows at one moment, read from the layers that are drawn.
public struct NumberSnapshot: Equatable, Sendable {
  public struct ColumnState: Equatable, Sendable {
    public let id: Int
    public let kind: Column.Kind
    /// The face nearest the middle of the window.
    public let face: String
    /// A position in faces that never wraps and rises when rolling up. Only its differences have a meaning.
    public let wheel: Double
    /// The column's middle, in pixels of the scene.
    public let x: Double
    public let opacity: Double
  }

  public struct Delta: Equatable, Sendable {
    public let text: String
    public let color: Color
    public let scale: Double
  }

  public let value: ExactDecimal?
  public let text: String
  public let color: Color
  /// Left to right, with those that are leaving.
  public let columns: [ColumnState]
  /// The pop-up, unless it is hidden.
  public let delta: Delta?
}

extension RollingNumber {
  /// As of the last ``advance(to:)``.
  public var snapshot: NumberSnapshot {
    let columns: [NumberSnapshot.ColumnState] = row.cells.map { cell in
      NumberSnapshot.ColumnState(
        id: cell.column.id, kind: cell.column.kind, face: cell.nearestFace, wheel: cell.seenTurns,
        x: cell.layer.originInScene.x, opacity: cell.layer.opacity)
    }
    return NumberSnapshot(
      value: value, text: text, color: layer.color ?? style.color, columns: columns.sorted { $0.x < $1.x - 1e-6 },
      delta: delta.map { NumberSnapshot.Delta(text: $0.text, color: $0.layer.color ?? style.color, scale: $0.scale) })
  }
}
