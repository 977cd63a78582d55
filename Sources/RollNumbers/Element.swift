extension RollingNumber {
  /// One face of one column, as an element builder is asked for it.
  public struct Element {
    /// The id of its ``Column``.
    public let id: Int
    /// Whether the column is a wheel or a symbol.
    public let kind: Column.Kind
    /// The digit or symbol to show.
    public let face: String
    /// In pixels. Faces are built again when it changes.
    public let fontSize: Int
    /// The column's cell. A digit is seen through it, and fades in its top and bottom.
    public let cellSize: Size
    /// The face as it would be drawn with no builder, centred on the origin, to recolour or to put on something.
    public let glyph: Layer
  }

  /// Returns the layers of one face, with the middle of the cell at their origin.
  public typealias ElementBuilder = (Element) -> Layer
}
