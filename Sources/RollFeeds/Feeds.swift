import Foundation
import RollBoards

/// A source of commands that works on threads of its own until it is stopped.
protocol Feed: Sendable {
  func stop()
}

/// Every feed of one board.
package final class Feeds: Sendable {
  let context: FeedContext
  let http: HTTPFeed?
  private let running: [any Feed]

  /// Starts all that `options` asks for, or none. Call `stop` before the keeper's `finish`.
  package init(store: BoardStore, keeper: StateKeeper?, options: FeedOptions, screen: ScreenProbe, log: Log) throws {
    let context: FeedContext = FeedContext(store: store, log: log, isFollowing: options.isFollowing)
    var started: [any Feed] = []
    do {
      if !options.isFollowing { started.append(try FileFeed(context: context)) }
      if let mqtt: MQTTOptions = options.mqtt {
        started.append(try MQTTFeed(options: mqtt, context: context))
      } else if let tile: TileDefinition = store.definition.tiles.first(where: { $0.extras.topic != nil }) {
        context.note("mqtt", trouble: "tile '\(tile.name)' has a topic, but there is no broker: give --mqtt URL")
      }
      for path: String in options.pipes { started.append(try LineFeed(pipe: path, context: context)) }
      http = try options.http.map { try HTTPFeed(options: $0, context: context, keeper: keeper, screen: screen) }
      if let http: HTTPFeed = http { started.append(http) }
      if options.readsStandardInput {
        started.append(try LineFeed(inherited: STDIN_FILENO, named: "standard input", context: context))
      }
    } catch {
      Self.stop(started, context: context)
      throw error
    }
    self.context = context
    running = started
  }

  /// Nil unless it listens.
  package var pairing: Pairing? { http?.pairing }

  package func stop() { Self.stop(running, context: context) }

  private static func stop(_ feeds: [any Feed], context: FeedContext) {
    context.stopObserving()
    for feed: any Feed in feeds.reversed() { feed.stop() }
  }
}
