import TestSupport
import XCTest

@testable import RollSDL

final class HornTests: XCTestCase {
  func testTheHornReachesTheAudioDeviceLoudAndWithoutAClick() throws {
    let samples = Horn.samples()
    XCTAssertLessThan(max(abs(samples[0]), abs(samples[samples.count - 1])), 50)
    XCTAssertGreaterThan(samples.max() ?? 0, 20000)

    let folder = TemporaryFolder()
    let file = URL(fileURLWithPath: folder["sound"])
    setenv("SDL_AUDIODRIVER", "disk", 1)
    setenv("SDL_DISKAUDIOFILE", file.path, 1)
    Horn().sound()
    let opening = samples.prefix(4000).withUnsafeBytes { Data($0) }
    try waitUntil("the device has played it") { (try? Data(contentsOf: file))?.range(of: opening) != nil }
    withExtendedLifetime(folder) {}
  }
}
