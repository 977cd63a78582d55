/// A value on its way to a target. The spring is passed in, so that many values can share one solver.
///
/// A new target keeps position and velocity.
@usableFromInline
package struct SprungValue: Sendable {
  @usableFromInline package internal(set) var value: Double
  @usableFromInline package internal(set) var velocity: Double = 0
  @usableFromInline package internal(set) var target: Double

  @usableFromInline var startTime: Double = 0
  @usableFromInline var startOffset: Double = 0
  /// A spring's starting velocity, or an ease's duration. It is one field, so that a wheel fits its cache lines.
  @usableFromInline var pace: Double = 0
  @usableFromInline var roundedTolerance: Float
  @usableFromInline package internal(set) var isMoving: Bool = false
  @usableFromInline var isEasing: Bool = false

  package init(_ value: Double, tolerance: Double = 0.001) {
    self.value = value
    self.target = value
    roundedTolerance = Float(tolerance)
  }

  /// How near the target is near enough to rest.
  @inlinable package var tolerance: Double {
    get { Double(roundedTolerance) }
    set { roundedTolerance = Float(newValue) }
  }

  @inlinable @inline(__always)
  package mutating func advance(to time: Double, with solver: inout SpringSolver) {
    guard isMoving else { return }
    let elapsed: Double = max(time - startTime, 0)
    guard !isEasing else { return ease(after: elapsed) }
    let state: SpringSolver.State = solver.solve(offset: startOffset, velocity: pace, after: elapsed)
    guard elapsed < solver.lifetime, !solver.isAtRest(state, tolerance: tolerance) else { return snap(to: target) }
    value = target + state.offset
    velocity = state.velocity
  }

  /// Heads for `newTarget` from where it is at `time`. The target that it already has disturbs nothing.
  package mutating func spring(to newTarget: Double, at time: Double, with solver: inout SpringSolver) {
    guard newTarget != target else { return }
    advance(to: time, with: &solver)
    if !isMoving { velocity = (newTarget - value) * solver.startingVelocity }
    target = newTarget
    restart(at: time)
  }

  /// Eases in and out from where it is, to land on `newTarget` after exactly `duration`.
  package mutating func ease(to newTarget: Double, at time: Double, over duration: Double) {
    guard newTarget != target else { return }
    target = newTarget
    restart(at: time)
    pace = duration
    isEasing = true
  }

  /// Carries on from the present position and velocity, for when the spring is about to be another one.
  package mutating func changeSpring(at time: Double) {
    if isMoving && !isEasing { restart(at: time) }
  }

  /// Puts the value and its target somewhere else at `time`, keeping the velocity.
  package mutating func place(at newValue: Double, target newTarget: Double, time: Double) {
    value = newValue
    target = newTarget
    restart(at: time)
  }

  @inlinable
  package mutating func snap(to newValue: Double) {
    value = newValue
    target = newValue
    velocity = 0
    isMoving = false
  }

  private mutating func restart(at time: Double) {
    startTime = time
    startOffset = value - target
    pace = velocity
    (isMoving, isEasing) = (true, false)
  }

  @usableFromInline
  mutating func ease(after elapsed: Double) {
    let duration: Double = pace
    guard elapsed < duration - timeSlack else { return snap(to: target) }
    let progress: Double = elapsed / duration
    value = target + startOffset * (1 - Easing.easeInOut.progress(at: progress))
    // The slope of smoothstep, which is close enough to hand over to a spring.
    velocity = -startOffset * 6 * progress * (1 - progress) / duration
  }
}

/// Times closer than this are the same time, so that a step due at 3 × 0.1 s shows in the frame at 0.3 s.
@inlinable package var timeSlack: Double { 1e-7 }
