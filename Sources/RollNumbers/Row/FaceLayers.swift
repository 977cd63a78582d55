/// Shows a column's faces as child layers, where two stamps will not do: for a word, an element builder or an
/// unmasked stack. The layers take turns as the wheel goes round.
final class FaceLayers {
  private struct Slot {
    let layer: Layer = Layer()
    var face: Int?
    /// What has been built so far, by face.
    var built: [Int: Layer] = [:]
  }

  private var slots: [Slot]
  private let build: (Int) -> Layer

  /// - Parameter build: Returns the layers of a face, with its middle at their origin.
  init(count: Int, in column: Layer, build: @escaping (Int) -> Layer) {
    slots = (0..<count).map { _ in Slot() }
    self.build = build
    for slot: Slot in slots { column.addChild(slot.layer) }
  }

  /// The face on show at a whole position of the wheel, if it is in sight.
  func face(at index: Int) -> Int? {
    let slot: Slot = slots[modulo(index, slots.count)]
    return slot.layer.isHidden ? nil : slot.face
  }

  func place(_ wheel: Wheel, look: FaceLook) {
    let reach: Double = Double(slots.count / 2)
    let first: Int = wheel.position.floored - slots.count / 2 + 1
    for index: Int in first..<first + slots.count {
      let slot: Int = modulo(index, slots.count)
      let distance: Double = Double(index) - wheel.position
      // An unmasked stack is dim outside the window, and fades out at its ends so that no face pops in.
      let dimming: Double = reach == 1 ? 1 : (1 - 0.72 * min(abs(distance), 1)) * min(reach - abs(distance), 1)
      let pose: FaceLook.Pose = look.pose(at: Float(distance))
      guard abs(distance) < reach, pose.opacity > 0, let face: Int = wheel.strip.face(at: index) else {
        slots[slot].layer.isHidden = true
        continue
      }
      if slots[slot].face != face { show(face, inSlot: slot) }
      slots[slot].layer.place(
        at: Point(x: 0, y: Double(pose.y)), scale: Double(pose.scale), opacity: Double(pose.opacity) * dimming)
    }
  }

  private func show(_ face: Int, inSlot slot: Int) {
    let element: Layer = slots[slot].built[face] ?? build(face)
    slots[slot].built[face] = element
    slots[slot].face = face
    slots[slot].layer.removeAllChildren()
    slots[slot].layer.addChild(element)
  }
}
