import TestSupport
import XCTest

@testable import RollScene

final class PoolTests: XCTestCase {
  private typealias Line = SIMD8<Int64>
  private static let pools = (0..<2).map { _ in Pool<Line>() }

  func testRunsLieSideBySideAndAreUsedAgain() {
    let pool = Self.pools[0]
    let (first, second) = (pool.take(7), pool.take(7))
    XCTAssertEqual(Int(bitPattern: first) % 64, 0)
    XCTAssertEqual(second, first + 7)
    pool.giveBack(first, count: 7)
    XCTAssertEqual(pool.take(3), second + 7)
    XCTAssertEqual(pool.take(7), first)
  }

  func testRunsInUseNeverOverlap() throws {
    var random = SeededGenerator(seed: 11)
    let pool = Self.pools[1]
    var held: [(run: UnsafeMutableBufferPointer<Line>, mark: Line)] = []
    for step in 0..<3000 {
      let count = step % 500 == 0 ? 1000 : Int.random(in: 1...40, using: &random)
      held.append((UnsafeMutableBufferPointer(start: pool.take(count), count: count), Line(repeating: Int64(step))))
      held[held.count - 1].run.initialize(repeating: Line(repeating: Int64(step)))
      guard step % 3 == 0 else { continue }
      let run = held.remove(at: Int.random(in: held.indices, using: &random)).run
      if let start = run.baseAddress { pool.giveBack(start, count: run.count) }
    }
    XCTAssert(held.allSatisfy { run, mark in run.allSatisfy { $0 == mark } })
    for (run, _) in held { try pool.giveBack(XCTUnwrap(run.baseAddress), count: run.count) }
  }
}
