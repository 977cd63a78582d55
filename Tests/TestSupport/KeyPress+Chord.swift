import RollScene

extension KeyPress {
  /// From text such as `q` or `ctrl+shift+z`.
  package init(chord: String, isRepeat: Bool = false) {
    let parts = chord.split(separator: "+").map(String.init)
    let held: [String: Modifiers] = ["ctrl": .control, "shift": .shift, "alt": .alt]
    self.init(parts.last ?? chord, modifiers: Modifiers(parts.dropLast().compactMap { held[$0] }), isRepeat: isRepeat)
  }
}
