internal import CPrefetch

extension [RollingNumber] {
  /// Advances each number in order, and answers the soonest of their requests.
  ///
  /// Thousands of numbers do not fit in the processor's cache. This fetches each from memory while those before it
  /// advance, which a loop over them cannot do.
  @discardableResult
  public func advance(to time: Double) -> FrameRequest {
    var isMoving: Bool = false
    for index: Int in indices {
      withNumber(at: index &+ 8) { $0.prefetchFields() }
      withNumber(at: index) { if $0.advance(to: time) == .now { isMoving = true } }
    }
    // Asked again, as a completion may have set off a number that had already answered.
    return isMoving ? .now : reduce(.never) { Swift.min($0, $1.frameRequest) }
  }

  /// Uncounted, as a retain would wait for the very memory that is being asked for.
  @inline(__always)
  private func withNumber(at index: Int, _ body: (RollingNumber) -> Void) {
    if index < count { Unmanaged.passUnretained(self[index])._withUnsafeGuaranteedRef(body) }
  }
}

extension RollingNumber {
  /// Up to the end of what its turning wheels use.
  @inline(__always)
  fileprivate func prefetchFields() {
    let start: UInt = UInt(bitPattern: ObjectIdentifier(self))
    let end: UInt = withUnsafeMutablePointer(to: &row.springs.layout) { UInt(bitPattern: $0) }
    // It seldom starts where a line does, and so may lie on one more.
    roll_prefetch(start, Int(bitPattern: end &- start &+ 63) / 64 &+ 1)
  }
}
