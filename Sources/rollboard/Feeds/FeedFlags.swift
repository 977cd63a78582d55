import Dispatch
import RollBoards
import RollFeeds
import RollSDL
import Synchronization

/// The flags that say where commands come from, and the start of those feeds.
enum FeedFlags {
  static let groups: [Flag.Group] = []

  static func options(from arguments: Arguments) throws(UsageError) -> FeedOptions {
    var options: FeedOptions = FeedOptions()
    options.readsStandardInput = true
    return options
  }

  static func start(_ options: FeedOptions, store: BoardStore, keeper: StateKeeper?, shell: Shell) throws -> Feeds {
    try Feeds(store: store, keeper: keeper, options: options, screen: probe(shell.window.monitor), log: .standardError)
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
