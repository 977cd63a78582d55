/// A control that shows its key, and whether it is hovered, pressed, focused, selected or disabled.
package final class Button {
  package let layer: Layer
  package let key: KeyPress?
  package var action: (_ time: Double) -> Void
  package var frame: Rect = .zero { didSet { if frame != oldValue { layOut() } } }
  package var isEnabled: Bool = true { didSet { paint() } }
  package var isSelected: Bool = false { didSet { paint() } }
  /// A focused button answers to Enter.
  package var isFocused: Bool = false { didSet { paint() } }

  private let theme: Theme
  private let ground: Layer = Layer()
  private let ring: Layer = Layer()
  private let label: Label
  private let cap: KeyCap?
  private var isHovered: Bool = false { didSet { paint() } }
  private var isPressed: Bool = false { didSet { paint() } }

  package init(_ title: String, key: KeyPress? = nil, theme: Theme, action: @escaping (_ time: Double) -> Void) {
    self.key = key
    self.theme = theme
    self.action = action
    label = Label(title, typeface: theme.medium, alignment: .center)
    cap = key.map { KeyCap($0.caption, theme: theme) }
    layer = Layer(children: [ground, ring, label.layer] + [cap?.layer].compactMap { $0 })
    ring.color = theme.text
    paint()
  }

  package var title: String {
    get { label.text }
    set { label.text = newValue }
  }

  /// The width that shows its title and key in full.
  package func width(forHeight height: Double) -> Double {
    let text: Double = label.typeface.shape(title).advance * Self.fontSize(height)
    return (text + capRoom(height) + height * 0.7).rounded(.up)
  }

  /// Answers whether the event was its own. It never keeps a pointer's movement from others.
  package func handle(_ event: InputEvent, at time: Double) -> Bool {
    switch event {
    case .pointerMoved(let point):
      isHovered = frame.contains(point)
      return false
    case .pointerDown(let point):
      isPressed = frame.contains(point)
      return isPressed
    case .pointerUp(let point):
      let wasClicked: Bool = isPressed && frame.contains(point)
      isPressed = false
      guard wasClicked else { return false }
    case .key(let press):
      let isOwnKey: Bool = press.name == key?.name && press.modifiers == key?.modifiers
      guard isOwnKey || (isFocused && press.name == "enter") else { return false }
    default: return false
    }
    if isEnabled { action(time) }
    return true
  }

  private static func fontSize(_ height: Double) -> Double { (height * 0.42).rounded() }
  private static func capHeight(_ height: Double) -> Double { 2 * (height * 0.29).rounded() }

  private func capRoom(_ height: Double) -> Double {
    cap.map { $0.width(forHeight: Self.capHeight(height)) + height * 0.1 } ?? 0
  }

  private func layOut() {
    let box: Rect = frame.snapped
    let height: Double = frame.height
    ground.content = .box(box, cornerRadius: height * 0.26)
    ring.content = .box(box, cornerRadius: height * 0.26, lineWidth: max((height / 20).rounded(), 1))
    cap?.place(x: box.x + height * 0.21, middle: box.center.y, height: Self.capHeight(height))
    let left: Double = box.x + capRoom(height) + height * 0.3
    let room: Rect = Rect(x: left, y: box.y, width: max(box.maxX - height * 0.3 - left, 1), height: box.height)
    label.place(in: room, size: Self.fontSize(height))
  }

  private func paint() {
    let lift: Double = !isEnabled ? 0 : isPressed ? 2 : isHovered ? 1 : 0
    ground.color =
      isSelected ? theme.accent.mixed(with: .white, by: 0.18 * lift) : theme.control.mixed(with: theme.hover, by: lift)
    label.color = isSelected ? theme.ground : theme.text
    cap?.layer.color = isSelected ? theme.ground : theme.quiet
    ring.isHidden = !isFocused
    layer.opacity = isEnabled ? 1 : 0.35
  }
}
