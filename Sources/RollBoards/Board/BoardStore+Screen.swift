/// Messages for the screen.
package struct Notices: Equatable, Sendable {
  package struct Notice: Equatable, Sendable {
    /// Tells a new notice from an earlier one with the same text.
    package var id: Int
    package var text: String
    /// How long a passing one shows.
    package var seconds: Double
    var key: String?
  }

  /// Those that stay until they are cleared, oldest first.
  package var standing: [Notice] = []
  /// The last few of those that show for a while, oldest first.
  package var passing: [Notice] = []
  /// Rises with every change.
  package var revision: Int = 0

  package init() {}
}

/// What a screen has to catch up on.
package struct BoardUpdate: Sendable {
  package struct Tile: Sendable {
    package var index: Int
    package var state: TileState
    package var clock: Clock?
  }

  package var revision: Int
  /// Where this is a new object, every tile is listed.
  package var definition: BoardDefinition
  package var tiles: [Tile]
  package var isSwapped: Bool
  package var notices: Notices
}

extension BoardStore {
  package var notices: Notices { contents.withLock { $0.notices } }

  /// Shows a message for some seconds, or with a key, until it is replaced or cleared.
  package func post(notice text: String, key: String? = nil, for seconds: Double = 6) {
    change(origin: nil) { contents in
      guard !contents.notices.standing.contains(where: { $0.key == key && $0.text == text }) else { return false }
      contents.notices.revision += 1
      let notice: Notices.Notice = Notices.Notice(id: contents.notices.revision, text: text, seconds: seconds, key: key)
      if key == nil {
        contents.notices.passing = contents.notices.passing.suffix(2) + [notice]
      } else {
        contents.notices.standing = contents.notices.standing.filter { $0.key != key } + [notice]
      }
      return true
    }
  }

  /// Shows a message until an operator's next command, which proves that someone has seen the screen.
  func postUntilOperated(notice text: String, key: String) {
    post(notice: text, key: key)
    addObserver { [weak self] change in
      if change.origin == .operator { self?.clearNotice(key: key) }
    }
  }

  package func clearNotice(key: String) {
    change(origin: nil) { contents in
      guard let index: Int = contents.notices.standing.firstIndex(where: { $0.key == key }) else { return false }
      contents.notices.standing.remove(at: index)
      contents.notices.revision += 1
      return true
    }
  }

  /// The tiles that changed after `revision` (0 for all), in time proportional to their number.
  ///
  /// Nil while a long change or a stalled thread holds the lock: a frame does not wait, but asks again in the next.
  package func update(after revision: Int) -> BoardUpdate? {
    guard longChanges.load(ordering: .sequentiallyConsistent) == 0 else { return nil }
    return contents.withLock(within: 2000) { contents in
      let state: BoardState = contents.board.state
      let tiles: [BoardUpdate.Tile] = contents.board.recency.changed(after: revision).map {
        BoardUpdate.Tile(index: $0, state: state.tiles[$0], clock: state.clock($0))
      }
      return BoardUpdate(
        revision: contents.board.revision, definition: state.definition, tiles: tiles, isSwapped: state.isSwapped,
        notices: contents.notices)
    }
  }
}
