/// One thing that a board does on a broker. Only the feed's thread calls it, and times are steady.
protocol BrokerRole: AnyObject {
  /// What it wants to hear.
  var filters: [String] { get }

  /// Nil when the connection has been lost, or before there is one.
  func connectionChanged(to connection: BrokerConnection?, at time: Double)
  /// It gets every event, others' too.
  func handle(_ event: BrokerConnection.Event, at time: Double)
  /// Does what is due, and answers when more will be.
  func step(at time: Double) -> Double
}

extension BrokerRole {
  func connectionChanged(to connection: BrokerConnection?, at time: Double) {}
  func step(at time: Double) -> Double { .infinity }
}
