import TestSupport
import XCTest

@testable import RollSDL

/// What both renderers must draw.
final class PixelTests: DrawingTestCase {
  private let renderers: [RendererChoice] = [.cpu, .gpu]

  func testAGlyphOnWholePixelsIsCopiedExactlyAndNotDimmedByItsFade() throws {
    let mask = try XCTUnwrap(fonts.store.mask(of: fonts.typeface(named: nil).shape("8").glyphs[0].id, size: 60))
    for renderer in renderers {
      let digit = try text("8", size: 60, x: 11, y: 70)
      digit.mask = Layer.Mask(Rect(x: -10, y: -62, width: 80, height: 80), fade: 0.2)
      let picture = try canvas(renderer, 64, 90).picture(of: digit)
      let drawn = mask.coverage.indices.map {
        UInt8(picture[11 + mask.left + $0 % mask.width, 70 + mask.top + $0 / mask.width][0])
      }
      XCTAssertEqual(drawn, mask.coverage, "\(renderer)")
      XCTAssertEqual(drawn.max(), 255)
    }
  }

  func testTheFadeIsTrueAlphaOverAnUnevenBackground() throws {
    for renderer in renderers {
      let canvas = try canvas(renderer, 60, 120)
      let ground = Layer(.image(.gradient, Rect(x: 0, y: 0, width: 60, height: 120)))
      let under = canvas.picture(of: ground)
      // The stem of a large letter covers the whole window.
      let window = Layer(children: [try text("I", size: 200, x: 0, y: 130)])
      window.mask = Layer.Mask(Rect(x: 0, y: 10, width: 60, height: 100), fade: 0.2)
      let picture = canvas.picture(of: ground, window)
      for y in 0..<120 {
        let alpha = max(0, min(1, (Double(y) - 9.5) / 20, (109.5 - Double(y)) / 20))
        for channel in 0..<3 {
          let expected = Double(under[28, y][channel]) * (1 - alpha) + 255 * alpha
          XCTAssertEqual(Double(picture[28, y][channel]), expected, accuracy: 2, "\(renderer), row \(y)")
        }
      }
    }
  }

  func testMotionIsSubPixelAndKeepsTheInk() throws {
    for renderer in renderers {
      let canvas = try canvas(renderer, 50, 50)
      let rest = canvas.picture(of: try text("5", size: 40, x: 10, y: 40)).ink
      for step in [0.1, 0.25, 0.5, 0.9] {
        let moved = canvas.picture(of: try text("5", size: 40, x: 10 + step, y: 40 - step)).ink
        XCTAssertEqual(moved.x - rest.x, step, accuracy: 0.02, "\(renderer)")
        XCTAssertEqual(moved.y - rest.y, -step, accuracy: 0.02, "\(renderer)")
        XCTAssertEqual(moved.mass / rest.mass, 1, accuracy: 0.01, "\(renderer)")
      }
    }
  }

  func testATransparentBackgroundLeavesNoDarkFringe() throws {
    let halfClear = Bitmap(validWidth: 2, height: 1, pixels: [255, 128, 0, 255, 0, 0, 0, 0])
    for renderer in renderers {
      let digit = try text("6", size: 50, x: 5.3, y: 45.6, color: Color(hex: 0xff8000))
      digit.mask = Layer.Mask(Rect(x: 0, y: -40, width: 60, height: 45), fade: 0.3)
      let image = Layer(.image(halfClear, Rect(x: 0, y: 50, width: 50, height: 10)))
      let picture = try canvas(renderer, 50, 60, background: .clear).picture(of: digit, image)
      let all = (0..<3000).map { picture[$0 % 50, $0 / 50] }
      let edges = all.filter { (32..<255).contains($0[3]) }
      XCTAssertGreaterThan(edges.count, 300)
      XCTAssert(edges.allSatisfy { $0[0] >= 246 && abs($0[1] - 128) <= 9 && $0[2] == 0 }, "\(renderer)")
      XCTAssertEqual(picture[0, 0][3], 0)
    }
  }

  func testBoxesHaveSharpSidesRoundCornersAndHollowOutlines() throws {
    for renderer in renderers {
      let canvas = try canvas(renderer, 100, 60)
      let rect = Rect(x: 10, y: 10, width: 80, height: 40)
      let plain = canvas.picture(of: Layer(.box(rect))).ink.mass
      XCTAssertEqual(plain, 3200, "\(renderer)")
      let round = canvas.picture(of: Layer(.box(rect, cornerRadius: 15))).ink.mass
      XCTAssertEqual(round, 3200 - (4 - .pi) * 225, accuracy: 2, "\(renderer)")
      let outline = canvas.picture(of: Layer(.box(rect, lineWidth: 2))).ink.mass
      XCTAssertEqual(outline, 3200 - 76 * 36, "\(renderer)")
    }
  }

  func testQuarterTurnsMovePixelsWithoutChangingThem() throws {
    for renderer in renderers {
      func picture(_ rotation: Rotation, _ width: Double, _ height: Double) throws -> Bitmap {
        let digits = try text("47", size: 40, x: 3, y: 33)
        digits.mask = Layer.Mask(Rect(x: 0, y: -28, width: 45, height: 30), fade: 0.3)
        return try canvas(renderer, width, height, rotation: rotation, margin: 10).picture(of: digits)
      }
      let upright = try picture(.upright, 70, 50)
      let (right, over, left) = try (picture(.right, 50, 70), picture(.upsideDown, 70, 50), picture(.left, 50, 70))
      var worst = 0
      for y in 0..<50 {
        for x in 0..<70 {
          for turned in [right[49 - y, x], over[69 - x, 49 - y], left[y, 69 - x]] {
            worst = max(worst, abs(turned[0] - upright[x, y][0]))
          }
        }
      }
      XCTAssertGreaterThan(upright.ink.mass, 200)
      XCTAssertLessThanOrEqual(worst, 1, "\(renderer)")
    }
  }

  func testTheRenderersAgreeWithinTheDocumentedTolerance() throws {
    let (cpu, gpu) = try (canvas(.cpu, 200, 150), canvas(.gpu, 200, 150))
    var random = SeededGenerator(seed: 7)
    for scene in 0..<12 {
      let root = Layer(children: try (0..<14).map { _ in try randomLayer(using: &random) })
      let picture = cpu.picture(of: root)
      let differences = picture.differences(from: gpu.picture(of: root))
      XCTAssertGreaterThan(picture.ink.mass, 300)
      XCTAssertLessThan(Double(differences.reduce(0, +)) / Double(differences.count), 0.25, "scene \(scene)")
      XCTAssertLessThan(differences.count { $0 > 8 }, differences.count / 500, "scene \(scene)")
    }
  }

  func testExtremeLayersDrawWithoutHarm() throws {
    for renderer in renderers {
      let canvas = try canvas(renderer, 33, 17)
      for scale in [2e-4, 1, 1e6] {
        for place in [-1e6, 0.5, 1e6] {
          let rect = Rect(x: -1e5, y: -1e5, width: 3e5, height: 3e5)
          let root = Layer(children: [
            Layer(.box(rect, cornerRadius: 1e5, lineWidth: 1e4)), Layer(.box(rect, lineWidth: .infinity)),
            Layer(.image(.gradient, rect)), Layer(.image(.gradient, Rect(x: 0, y: 0, width: 1e-30, height: 1e-30))),
            try text(".", size: 100_000, x: 0, y: 0), try text("1", size: 1, x: 0, y: 0),
          ])
          root.scale = scale
          root.position = Point(x: place, y: place)
          canvas.draw(root)
        }
      }
      XCTAssertEqual(canvas.picture(of: box(1, 1, 2, 2)).ink.mass, 4)
    }
  }

  func testACanvasRefusesSizesAndMarginsOutOfRange() {
    for side in [0, -1, 16385, Double.nan] { assertThrows(saying: "16384") { try canvas(.cpu, side, 10) } }
    assertThrows(saying: "margin") { try canvas(.cpu, 10, 10, margin: 50) }
  }
}
