import Foundation
import RollFeeds
import RollSDL

enum BenchCommand {
  static let definition: Subcommand = Subcommand(
    name: "bench", summary: "Measure how fast frames are made",
    details: """
      A grid of six-digit numbers, each with a new value every half second, is presented as fast as it can be, in a \
      1920x1080 window and through the ordinary frame loop.
      """,
    groups: [
      Flag.Group(
        "Benchmark",
        [
          Flag("numbers", "N", "How many numbers (400)"),
          Flag("seconds", "S", "How long to measure, after a second of warm-up (5)"), WindowFlags.renderer,
          Flag("json", nil, "Prints the figures as one JSON object"),
        ])
    ], examples: ["rollboard bench --numbers 400 --seconds 5 --renderer cpu --json"], action: run)

  private static func run(_ arguments: Arguments) throws {
    let count: Int = try arguments.integer("numbers", in: 1...100_000) ?? 400
    let seconds: Double = try arguments.number("seconds", in: 0.01...3600) ?? 5
    var options: Window.Options = try WindowFlags.options(from: arguments, size: Size(width: 1920, height: 1080))
    options.isUncapped = true
    let fonts: FontLibrary = FontLibrary()
    let scene: BenchScene = try BenchScene(count: count, typeface: fonts.typeface(named: nil))
    let window: Window = try Window(title: "Rollboard bench", options: options, fonts: fonts)
    if let notice: String = window.notice { Log.standardError.write(notice) }
    var meter: FrameMeter = FrameMeter(seconds: seconds)
    window.onFrame = { [unowned window] report in
      meter.add(report)
      if meter.isDone { window.close() }
    }
    try window.run(scene)
    guard meter.isDone else { throw RunError("the window was closed before the benchmark ended") }
    try print(meter.figures, renderer: window.monitor.renderer.rawValue, asJSON: arguments.isOn("json"))
  }

  private static func print(_ figures: KeyValuePairs<String, Double>, renderer: String, asJSON: Bool) throws {
    let rows: [(String, Any)] =
      figures.map { ($0.key, Decimal(Int(($0.value * 10_000).rounded())) / 10_000) } + [("renderer", renderer)]
    guard asJSON else {
      return try StandardOutput.write(
        rows.map { "\($0.padding(toLength: 22, withPad: " ", startingAt: 0))\($1)\n" }.joined())
    }
    let object: [String: Any] = Dictionary(uniqueKeysWithValues: rows)
    try StandardOutput.write(Array(JSONSerialization.data(withJSONObject: object, options: .sortedKeys)) + [10])
  }
}
