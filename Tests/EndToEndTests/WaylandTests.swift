import TestSupport
import XCTest

final class WaylandTests: XCTestCase {
  /// Weston fills a virtual X screen, which gives it a keyboard and the test its pixels. The board sees no X server.
  func testABoardFillsTheScreenAndTakesKeysWithEitherRenderer() throws {
    let (display, folder) = (try VirtualDisplay.small(), TemporaryFolder())
    chmod(folder.path, 0o700)
    try folder.write("tiles: {home: {label: Home, value: 0}}\nkeys: {q: home += 1}", to: "club.yaml")
    let session = ["XDG_RUNTIME_DIR": folder.path, "WAYLAND_DISPLAY": "wayland-test"]
    let weston = try Program(
      "--no-config --backend=x11-backend.so --use-pixman --shell=kiosk-shell.so --socket=wayland-test".words
        + ["--width=\(display.width)", "--height=\(display.height)"],
      on: display, environment: ["XDG_RUNTIME_DIR": folder.path], executable: "/usr/bin/weston")
    try waitUntil("Weston listens") { folder.names.contains("wayland-test") }

    for (renderer, score) in [("cpu", 40), ("gpu", 70)] {
      let program = try Program(
        "board club.yaml --no-state --kiosk --renderer \(renderer)".words, in: folder, environment: session)
      try program.send("home \(score)\n")
      try display.waitToShow(["--board", "club.yaml"], script: "0 home \(score)", in: folder)
      try display.press("q", "q")
      try display.waitToShow(["--board", "club.yaml"], script: "0 home \(score + 2)", in: folder)
      try display.press("ctrl+q")
      XCTAssertEqual(try program.waitForExit(), 0, program.errors)
    }
    try weston.end()
  }
}
