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
      // Each step reads the addresses that the one before it has fetched.
      withNumber(at: index &+ 16) { $0.prefetchFields() }
      withNumber(at: index &+ 12) { if !$0.isIdle { $0.prefetchRow() } }
      withNumber(at: index &+ 8) { if !$0.isIdle { $0.row.prefetchDials() } }
      withNumber(at: index &+ 3) { if !$0.isIdle { $0.row.prefetchDialLayers() } }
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
    roll_prefetch(start, address(of: &row.springs.layout) &- start)
  }

  @inline(__always)
  fileprivate func prefetchRow() {
    Unmanaged.passUnretained(layer)._withUnsafeGuaranteedRef { $0.prefetchFields() }
    Unmanaged.passUnretained(row.layer)._withUnsafeGuaranteedRef { $0.prefetchImpressions() }
    row.prefetchDialCount()
  }
}

// Mutating, so that the row is not copied and its array not retained.
extension Row {
  /// An array's count lies in a header of four words, just before its elements.
  @inline(__always)
  fileprivate mutating func prefetchDialCount() {
    dials.withUnsafeBufferPointer { roll_prefetch(UInt(bitPattern: $0.baseAddress) &- 32, 32) }
  }

  @inline(__always)
  fileprivate mutating func prefetchDials() {
    dials.withUnsafeBytes { roll_prefetch(UInt(bitPattern: $0.baseAddress), UInt(bitPattern: $0.count)) }
  }

  @inline(__always)
  fileprivate mutating func prefetchDialLayers() {
    dials.withUnsafeBufferPointer { dials in
      for index: Int in dials.indices {
        Unmanaged.passUnretained(dials[index].layer)._withUnsafeGuaranteedRef { $0.prefetchImpressions() }
      }
    }
  }
}
