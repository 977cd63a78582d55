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
