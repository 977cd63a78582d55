import TestSupport
import XCTest

@testable import RollSDL

final class ImageFileTests: XCTestCase {
  private let folder = TemporaryFolder()

  private func read(_ bytes: some Sequence<UInt8>) throws -> Bitmap {
    try Data(bytes).write(to: URL(fileURLWithPath: folder["image"]))
    return try Bitmap(contentsOfFile: folder["image"])
  }

  func testAPNGKeepsEveryByte() throws {
    try Bitmap.gradient.writePNG(to: folder["a.png"])
    XCTAssertEqual(try Bitmap(contentsOfFile: folder["a.png"]).pixels, Bitmap.gradient.pixels)
    XCTAssertEqual(folder.names, ["a.png"])
    assertThrows(saying: "No such file") { try Bitmap.gradient.writePNG(to: folder["none/a.png"]) }
  }

  func testHugeImagesAreRefusedByTheirHeadersAlone() throws {
    func bytes(_ parts: [UInt8]...) -> [UInt8] { parts.flatMap { $0 } }
    func zeros(_ count: Int) -> [UInt8] { Array(repeating: 0, count: count) }
    func text(_ string: String) -> [UInt8] { Array(string.utf8) }
    let headers = [
      bytes([0x89], text("PNG"), zeros(12), [0, 0, 0x23, 0x28, 0, 0, 0, 2]),
      bytes([0xff, 0xd8, 0xff, 0xe0, 0, 4, 0, 0, 0xff, 0xc2, 0, 17, 8, 0, 2, 0x23, 0x28]),
      bytes(text("GIF89a"), zeros(7), [0x21, 0xf9, 1, 0, 0, 0x2c], zeros(4), [0x28, 0x23, 2, 0]),
      bytes(text("BM"), zeros(12), [40, 0, 0, 0, 0x28, 0x23, 0, 0, 0xfe, 0xff, 0xff, 0xff]),
      bytes(text("RIFF    WEBPVP8X"), zeros(8), [0x27, 0x23, 0, 1, 0, 0]),
    ]
    for header in headers { assertThrows(saying: "9000x2", "8192") { try read(header) } }
  }

  func testADrawingIsFittedWhateverSizeItDeclares() throws {
    let drawing = #"<svg width="90000" height="9000"><rect width="90000" height="9000" fill="red"/></svg>"#
    let bitmap = try read(drawing.utf8)
    XCTAssertEqual(bitmap.width, 2048)
    XCTAssertEqual(bitmap[100, 100], [255, 0, 0, 255])
  }

  func testBadFilesAreNamedAsSuch() {
    assertThrows(saying: "empty") { try read([]) }
    assertThrows(saying: "not a PNG") { try read("hello".utf8) }
    assertThrows(saying: "damaged") { try read(Bitmap.gradient.pngData().prefix(60)) }
    assertThrows(saying: "not an ordinary file") { try Bitmap(contentsOfFile: folder.path) }
  }
}
