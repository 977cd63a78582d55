import RollNumbers
import XCTest

/// Asserts that a number shows what a frame of a trace does, wherever it stands and whatever its size.
func assertShows(
  _ number: RollingNumber, _ frame: TraceFrame, _ name: String, file: StaticString = #filePath, line: UInt = #line
) {
  let (snapshot, traced, place) = (number.snapshot, frame.number, "\(name) at \(frame.t)")
  let (own, other) = (snapshot.columns.sorted { $0.id < $1.id }, traced.columns.sorted { $0.id < $1.id })
  XCTAssertEqual(
    [snapshot.text, snapshot.delta?.text] + own.map { "\($0.id) \($0.face)" },
    [traced.text, traced.delta?.text] + other.map { "\($0.id) \($0.face)" }, place, file: file, line: line)
  XCTAssertEqual(snapshot.color.description.prefix(7), traced.color.prefix(7), place, file: file, line: line)
  let errors = zip(own, other).flatMap { [($0.wheel - $1.wheel).remainder(dividingBy: 1), $0.opacity - $1.opacity] }
  XCTAssertLessThan(errors.map(abs).max() ?? 0, 0.002, place, file: file, line: line)
}
