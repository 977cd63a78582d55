/// Shows the faces that do more than shift: those that shrink or fade, and those that are layers of their own.
struct FacePoser {
  /// Draws the faces where the stamps of the column's layer cannot.
  var faceLayers: FaceLayers?
  /// The part of the wheel's position that has shown only as cross-fades.
  private(set) var unseenTurns: Double = 0
  private var look: FaceLook = FaceLook()
  /// The share of the wheel's motion that shows only as a fade.
  private var crossFade: Float = 0

  /// Also tells the dial whether it can do without the poser.
  mutating func adopt(_ rowLook: RowLook, kind: Column.Kind, for dial: inout Dial) {
    (look, crossFade) = (FaceLook(rowLook, kind: kind), Float(1 - rowLook.travel))
    dial.noteNewLook(isPlain: faceLayers == nil && look.onlyShifts && crossFade == 0)
  }

  /// Brings the faces up to the wheel.
  @inline(__always)
  mutating func pose(_ dial: inout Dial) {
    unseenTurns += (dial.wheel.position - dial.placedPosition) * Double(crossFade)
    let sight: Dial.Sight = dial.takeSight()
    if let faceLayers: FaceLayers = faceLayers { return faceLayers.place(dial.wheel, look: look) }
    let even: Stamp.Impression = look.impression(of: sight.even, at: sight.evenDistance)
    dial.node.show((even, look.impression(of: sight.odd, at: sight.oddDistance)))
  }

  /// The face nearest the window's middle, read from the layers.
  func face(nearest position: Double, in layer: Layer) -> Int? {
    func shownFace(at index: Int) -> Int? {
      if let faceLayers: FaceLayers = faceLayers { return faceLayers.face(at: index) }
      let drawn: Stamp.Impression = index & 1 == 0 ? layer.impressions.0 : layer.impressions.1
      return drawn.seenIndex >= 0 ? Int(drawn.index) : nil
    }
    let nearest: Int = Int(position.rounded())
    return shownFace(at: nearest) ?? shownFace(at: nearest + (Double(nearest) > position ? -1 : 1))
  }
}
