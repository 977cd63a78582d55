// swift-tools-version: 6.0
import PackageDescription

let assets: [String] =
  ["basketball", "countdown", "football", "fundraiser", "metrics", "queue", "volleyball"].map { "Presets/\($0).yaml" }
  + ["index.html", "remote.css", "remote.js"].map { "Remote/\($0)" }

let package: Package = Package(
  name: "Rollboard",
  products: [
    .library(name: "RollNumbers", targets: ["RollNumbers"]),
    .library(name: "RollSDL", targets: ["RollSDL"]),
    .executable(name: "rollboard", targets: ["rollboard"]),
  ],
  targets: [
    // No pkgConfig for SDL: its -D_REENTRANT is a flag that SwiftPM prohibits.
    .systemLibrary(name: "CSDL2", providers: [.apt(["libsdl2-dev", "libsdl2-image-dev", "libsdl2-ttf-dev"])]),
    .systemLibrary(
      name: "CFonts", pkgConfig: "freetype2",
      providers: [.apt(["libfontconfig-dev", "libfreetype-dev", "libfribidi-dev", "libharfbuzz-dev"])]),
    .systemLibrary(name: "CYAML", providers: [.apt(["libyaml-dev"])]),
    .systemLibrary(name: "CMicroHTTPD", providers: [.apt(["libmicrohttpd-dev"])]),
    .systemLibrary(name: "CMosquitto", providers: [.apt(["libmosquitto-dev"])]),
    .systemLibrary(name: "CQREncode", providers: [.apt(["libqrencode-dev"])]),
    .systemLibrary(name: "CLinux"),
    .systemLibrary(name: "CPrefetch"),

    .target(name: "RollMotion"),
    .target(name: "RollFormats"),
    .target(name: "RollScene", dependencies: ["CPrefetch"]),
    .target(name: "RollNumbers", dependencies: ["RollMotion", "RollFormats", "RollScene", "CPrefetch"]),
    .target(name: "CRollSDL", dependencies: ["CSDL2"]),
    .target(name: "RollSDL", dependencies: ["RollScene", "RollFormats", "CSDL2", "CFonts", "CRollSDL"]),
    // Compiled in, so that the executable finds its presets and remote page wherever it is copied.
    .target(name: "RollAssets", path: "Assets", resources: assets.map { .embedInCode($0) }),
    .target(name: "RollSettings", dependencies: ["RollNumbers", "CYAML"]),
    .target(name: "RollBoards", dependencies: ["RollSettings"]),
    .target(name: "CLateLoading", dependencies: ["CMicroHTTPD", "CMosquitto"]),
    .target(
      name: "RollFeeds",
      dependencies: ["RollBoards", "RollAssets", "CLateLoading", "CLinux", "CMicroHTTPD", "CMosquitto", "CQREncode"]),
    .target(name: "RollWidgets", dependencies: ["RollNumbers"]),
    .target(name: "RollScreens", dependencies: ["RollBoards", "RollWidgets"]),
    .target(name: "RollGallery", dependencies: ["RollSettings", "RollWidgets"]),
    .target(name: "RollTuner", dependencies: ["RollSettings", "RollWidgets"]),
    .executableTarget(
      name: "rollboard",
      dependencies: ["RollAssets", "RollFeeds", "RollGallery", "RollScene", "RollScreens", "RollSDL", "RollTuner"]),

    .target(name: "TestSupport", dependencies: ["RollScene"], path: "Tests/TestSupport"),
    .testTarget(name: "RollMotionTests", dependencies: ["RollMotion", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(name: "RollFormatsTests", dependencies: ["RollFormats", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(name: "RollSceneTests", dependencies: ["RollScene", "TestSupport"]),
    .testTarget(name: "RollNumbersTests", dependencies: ["RollNumbers", "TestSupport"]),
    .testTarget(name: "RollSDLTests", dependencies: ["RollSDL", "RollNumbers", "TestSupport"]),
    .testTarget(name: "RollSettingsTests", dependencies: ["RollSettings", "TestSupport"]),
    .testTarget(name: "RollBoardsTests", dependencies: ["RollBoards", "TestSupport"], exclude: ["Fixtures"]),
    .testTarget(name: "RollFeedsTests", dependencies: ["RollFeeds", "TestSupport"]),
    .testTarget(name: "RollScreensTests", dependencies: ["RollScreens", "RollAssets", "RollSDL", "TestSupport"]),
    .testTarget(name: "RollGalleryTests", dependencies: ["RollGallery", "RollSDL", "TestSupport"]),
    .testTarget(name: "RollTunerTests", dependencies: ["RollTuner", "RollSDL", "TestSupport"]),
    .target(name: "RollFuzz", dependencies: ["RollScreens", "TestSupport"], path: "Fuzz/Targets"),
    .testTarget(name: "RollFuzzTests", dependencies: ["RollFuzz"]),
    .testTarget(
      name: "EndToEndTests",
      dependencies: ["rollboard", "RollGallery", "RollTuner", "RollSDL", "RollSettings", "TestSupport"]),
  ]
)

// Only for Scripts/fuzz: a second executable would make a plain `swift run` ambiguous.
if Context.environment["ROLLBOARD_FUZZ"] != nil {
  package.targets.append(.executableTarget(name: "rollfuzz", dependencies: ["RollFuzz"], path: "Fuzz/Driver"))
}

// A target uses the modules behind its dependencies too, but SwiftPM rebuilds it only when one that it names changes.
// Each target above stands after those that it depends on.
var modulesUsed: [String: Set<String>] = [:]
for target: Target in package.targets {
  let named: [String] = target.dependencies.compactMap { if case .byNameItem(let name, _) = $0 { name } else { nil } }
  let used: Set<String> = Set(named + named.flatMap { modulesUsed[$0] ?? [] }).filter { $0.hasPrefix("Roll") }
  modulesUsed[target.name] = used
  target.dependencies += used.subtracting(named).sorted().map { .byName(name: $0) }
}
