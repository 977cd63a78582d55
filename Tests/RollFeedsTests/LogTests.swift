import Foundation
import TestSupport
import XCTest

@testable import RollFeeds

final class LogTests: XCTestCase {
  func testALineCannotSteerATerminalOrPassForTwo() throws {
    let rig = try Rig()
    rig.log.write("é\u{1b}[2J\u{9b}\u{7f}\nrollboard: x")
    try rig.expectMessage("x")
    XCTAssertEqual(rig.messages, "rollboard: é[2J rollboard: x\n")
  }

  func testAFullPipeBlocksNobodyAndEveryLineIsWrittenOrCounted() throws {
    let pipe = Pipe()
    let log = Log(descriptor: pipe.fileHandleForWriting.fileDescriptor)
    let total = 5000
    for _ in 0..<total { log.write(String(repeating: "x", count: 1000)) }
    var (written, dropped, rest) = (0, 0, "")
    while written + dropped < total {
      let lines = (rest + String(decoding: pipe.fileHandleForReading.availableData, as: UTF8.self))
        .components(separatedBy: "\n")
      rest = lines.last!
      for line in lines.dropLast() {
        if line.hasSuffix("dropped") { dropped += Int(line.split(separator: " ")[1])! } else { written += 1 }
      }
    }
    XCTAssertEqual(written + dropped, total)
    XCTAssertLessThan(written, 2200)
  }
}
