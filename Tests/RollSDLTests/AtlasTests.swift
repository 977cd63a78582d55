import CSDL2
import TestSupport
import XCTest

@testable import RollSDL

final class AtlasTests: DrawingTestCase {
  /// A GPU canvas whose device has small textures, and its renderer.
  private func smallDevice(largestTexture: Int32, pages: Int = 100) throws -> (Canvas, LayerRenderer) {
    let limits = Atlas.Limits(side: largestTexture, bytes: pages * AtlasPage.byteCount(side: largestTexture))
    let device = try GPUDevice(window: .offscreen(), fonts: fonts, vsync: false, limits: limits)
    let stage = try Stage(size: Size(width: 400, height: 200), rotation: .upright, margin: 0)
    return (try Canvas(stage: stage, background: .black, fonts: fonts, gpu: device), try XCTUnwrap(device.layers))
  }

  func testTextAndBoxesTakeOneDrawCall() throws {
    let canvas = try canvas(.gpu, 400, 200)
    let card = Layer(.box(Rect(x: 0, y: 0, width: 300, height: 99), cornerRadius: 9), color: .ground)
    _ = canvas.picture(of: card, try text("0123456789", size: 40, x: 0, y: 50), box(0, 0, 9, 9))
    XCTAssertEqual(canvas.gpu?.layers?.drawCalls, 1)
  }

  func testEachPageTakesOneCallUnlessOrderForbids() throws {
    let (canvas, renderer) = try smallDevice(largestTexture: 64)
    _ = canvas.picture(of: try text("0123401234", size: 60, x: 0, y: 60), try text("4321", size: 60, x: 0, y: 70))
    XCTAssertGreaterThan(renderer.atlas.pageCount, 2)
    XCTAssertEqual(renderer.drawCalls, renderer.atlas.pageCount)

    let colors = [0xff0000, 0x00ff00, 0x0000ff].map { Color(hex: $0) }
    let pile = Layer(children: try zip(["0", "3", "0"], colors).map { try text($0, size: 60, x: 0, y: 60, color: $1) })
    let differences = canvas.picture(of: pile).differences(from: try self.canvas(.cpu, 400, 200).picture(of: pile))
    XCTAssertLessThanOrEqual(differences.max() ?? .max, 2)
    XCTAssertEqual(renderer.drawCalls, 3)
  }

  func testEvictionInMidFrameLeavesTheFrameWholeAndTheAtlasBounded() throws {
    let (gpu, renderer) = try smallDevice(largestTexture: 128, pages: 2)
    let cpu = try canvas(.cpu, 400, 200)
    for size in 70...130 {
      let digits = Layer(children: [
        try text("01234", size: size, x: 0, y: 95), try text("56780", size: size, x: 0, y: 195),
      ])
      let picture = gpu.picture(of: digits)
      XCTAssertLessThanOrEqual(renderer.atlas.byteCount, 2 * 128 * 128 * 4)
      if size % 20 == 10 {
        XCTAssertLessThanOrEqual(picture.differences(from: cpu.picture(of: digits)).max() ?? .max, 2, "size \(size)")
      }
    }
  }

  func testAGlyphLargerThanAPageIsStretched() throws {
    let (gpu, _) = try smallDevice(largestTexture: 64)
    let digit = try text("4", size: 240, x: 20, y: 190)
    let (stretched, sharp) = (gpu.picture(of: digit).ink, try canvas(.cpu, 400, 200).picture(of: digit).ink)
    XCTAssertEqual(stretched.mass / sharp.mass, 1, accuracy: 0.01)
    XCTAssertEqual(stretched.x, sharp.x, accuracy: 0.3)
    XCTAssertEqual(stretched.y, sharp.y, accuracy: 0.3)
  }

  func testLayersDrawIntoTheUsersOwnRendererWithoutClearingIt() throws {
    let surface = try XCTUnwrap(SDL_CreateRGBSurfaceWithFormat(0, 60, 60, 32, SDL_PIXELFORMAT_RGBA32.rawValue))
    defer { SDL_FreeSurface(surface) }
    let sdl = try XCTUnwrap(SDL_CreateSoftwareRenderer(surface))
    defer { SDL_DestroyRenderer(sdl) }
    let renderer = LayerRenderer(renderer: sdl, fonts: fonts)
    for _ in 0..<2 {
      SDL_SetRenderDrawColor(sdl, 0, 0, 200, 255)
      SDL_RenderClear(sdl)
      renderer.draw(try text("I", size: 70, x: 10, y: 55))
      SDL_RenderFlush(sdl)
      let bytes = UnsafeRawBufferPointer(start: surface.pointee.pixels, count: 60 * 60 * 4)
      let picture = Bitmap(validWidth: 60, height: 60, pixels: Array(bytes))
      XCTAssertEqual(picture[20, 30], [255, 255, 255, 255])
      XCTAssertEqual(picture[50, 30], [0, 0, 200, 255])
      renderer.discardTextures()
    }
  }
}
