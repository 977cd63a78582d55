/// Everything that a board does on a broker, whether or not that is there just now.
final class MQTTFeed: Feed {
  private let worker: Worker

  init(options: MQTTOptions, context: FeedContext) throws(FeedError) {
    let worker: Worker = try Worker()
    self.worker = worker
    var roles: [any BrokerRole] = []
    switch options.mirror {
    case .publish(let prefix): roles.append(Leader(prefix, timing: options.timing, context: context, worker: worker))
    case .follow(let prefix): roles.append(Follower(prefix, timing: options.timing, context: context, worker: worker))
    case nil: break
    }
    if !options.isFollowing { roles.append(TopicTiles(grace: options.timing.grace, context: context, worker: worker)) }
    if let topic: String = options.commandTopic { roles.append(CommandTopic(topic, context: context)) }
    // After this initialiser, only the worker's thread touches it.
    nonisolated(unsafe) let link: BrokerLink = BrokerLink(options, roles: roles, context: context, worker: worker)
    worker.start(named: "mqtt") { link.run() }
  }

  func stop() { worker.stop() }
}
