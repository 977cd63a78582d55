/// Which feeds to start. Tiles' files are always watched, and nothing else happens unless it is asked for.
package struct FeedOptions: Sendable {
  package var readsStandardInput: Bool = false
  /// The paths of named pipes.
  package var pipes: [String] = []
  package var http: HTTPOptions?
  package var mqtt: MQTTOptions?

  package init() {}

  /// The board is a mirror, whose values all come from its leader.
  package var isFollowing: Bool { mqtt?.isFollowing == true }
}
