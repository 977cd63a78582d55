import Foundation
import RollBoards
import RollFeeds
import RollSDL
import Synchronization

/// The flags that say where commands come from, and the start of those feeds.
enum FeedFlags {
  static let groups: [Flag.Group] = [
    Flag.Group(
      "Feeds and the remote",
      [
        Flag("pipe", "PATH", "Reads commands from a named pipe too, making it if need be", completion: .files),
        Flag("listen", "HOST:PORT", "Serves HTTP and the phone remote; 0.0.0.0:8080 is the whole network"),
        Flag(
          "token-file", "FILE", "Reads the token for HTTP from here, and not from ROLLBOARD_TOKEN", completion: .files),
        Flag("pair", nil, "Prints a code that pairs a phone, as F3 shows one"),
      ])
  ]

  /// Each flag that means nothing without another.
  private static let needs: KeyValuePairs<String, [String]> = ["listen": ["token-file", "pair"]]

  static func options(from arguments: Arguments) throws(UsageError) -> FeedOptions {
    for (needed, flags): (String, [String]) in needs where arguments[needed] == nil {
      if let flag: String = flags.first(where: { arguments[$0] != nil && arguments[$0] != "false" }) {
        throw UsageError("--\(flag) needs --\(needed) as well")
      }
    }
    var options: FeedOptions = FeedOptions()
    options.readsStandardInput = true
    options.pipes = Set(arguments.all("pipe")).sorted()
    options.http = try arguments.read("listen") { address, _ in
      let token: Secret? =
        try arguments["token-file"].map(Secret.init(tokenFile:))
        ?? variable("ROLLBOARD_TOKEN").map { try Secret(token: $0, from: "ROLLBOARD_TOKEN") }
      return HTTPOptions(address: try ListenAddress(address), token: token, folder: StateKeeper.defaultFolder())
    }
    return options
  }

  static func start(_ options: FeedOptions, arguments: Arguments, store: BoardStore, keeper: StateKeeper?, shell: Shell)
    throws -> Feeds
  {
    let feeds: Feeds
    do {
      feeds = try Feeds(
        store: store, keeper: keeper, options: options, screen: probe(shell.window.monitor), log: .standardError)
    } catch let error as FeedError where error.isWrongCall {
      throw UsageError(error.description)
    }
    guard let pairing: Pairing = feeds.pairing else { return feeds }
    pairing.observe { [waker = shell.window.waker] in waker.wake() }
    shell.makePairingSheet = { [theme = shell.theme, weak shell] in
      PairingSheet(pairing: pairing, theme: theme) { shell?.closeOverlay() }
    }
    // The board is of use even where nobody reads its output.
    if arguments.isOn("pair") { try? StandardOutput.write(pairing.makeCode().terminalText) }
    return feeds
  }

  /// An empty one counts as unset.
  private static func variable(_ name: String) -> String? {
    ProcessInfo.processInfo.environment[name].flatMap { $0.isEmpty ? nil : $0 }
  }

  private static func probe(_ monitor: WindowMonitor) -> ScreenProbe {
    ScreenProbe(
      version: Rollboard.version, renderer: { monitor.renderer.rawValue }, frames: { monitor.frames },
      lateFrames: { monitor.lateFrames }, picture: { try? monitor.picture()?.pngData() })
  }
}

extension WindowMonitor {
  /// Nil if the frame loop has ended, or is stalled, as under a covered Wayland window.
  fileprivate func picture() -> Bitmap? {
    let answer: Mutex<Bitmap?> = Mutex(nil)
    let answered: DispatchSemaphore = DispatchSemaphore(value: 0)
    requestPicture { bitmap in
      answer.withLock { $0 = bitmap }
      answered.signal()
    }
    _ = answered.wait(timeout: .now() + 10)
    return answer.withLock { $0 }
  }
}
