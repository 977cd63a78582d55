import RollNumbers
import RollSettings

/// Somewhere that tuned motion can be taken.
enum ExportTarget: CaseIterable {
  case flags, swift, swiftUI, coreAnimation, css

  var title: String {
    switch self {
    case .flags: "Flags"
    case .swift: "Swift"
    case .swiftUI: "SwiftUI"
    case .coreAnimation: "Core Animation"
    case .css: "CSS"
    }
  }

  func export(_ settings: NumberSettings) -> Export {
    switch self {
    case .flags: Export(code: [settings.showCommand])
    case .swift: Export(swift: settings)
    case .swiftUI: Export(swiftUI: settings.style)
    case .coreAnimation: Export(coreAnimation: settings.style)
    case .css: Export(css: settings.style)
    }
  }
}

/// Code to paste, and what of the tuned motion it cannot do.
struct Export {
  var code: [String]
  var caveats: [String] = []
  var comment: (opening: String, closing: String) = ("// ", "")

  /// The caveats as comments, and then the code.
  var text: String {
    (caveats.map { comment.opening + $0 + comment.closing } + code).joined(separator: "\n") + "\n"
  }

  /// What any other toolkit's animation leaves out: it moves one value along one curve.
  static func curveCaveats(_ style: NumberStyle) -> [String] {
    var caveats: [String] = []
    if style.count == .chunks || style.count == .walk {
      caveats.append("Counting by \(style.count.rawValue) has no counterpart: this is the spring alone.")
    }
    if style.count == .tween, let step: ExactDecimal = style.step {
      caveats.append("The tween's step has no counterpart: show only multiples of \(step) yourself.")
    }
    if style.stagger > 0 {
      caveats.append("For the stagger, start each digit \(style.stagger.shortText) s after its right-hand neighbour.")
    }
    return caveats
  }
}
