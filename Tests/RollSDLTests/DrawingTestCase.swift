import TestSupport
import XCTest

@testable import RollSDL

/// Gives each test a font library, and ways to draw with it.
class DrawingTestCase: XCTestCase {
  let fonts = FontLibrary()

  func canvas(
    _ renderer: RendererChoice, _ width: Double, _ height: Double, background: Color = .black,
    rotation: Rotation = .upright, margin: Double = 0
  ) throws -> Canvas {
    try Canvas(
      size: Size(width: width, height: height), background: background, fonts: fonts, renderer: renderer,
      rotation: rotation, margin: margin)
  }

  func text(_ string: String, size: Int, x: Double, y: Double, color: Color? = nil) throws -> Layer {
    let layer = Layer(.text(try fonts.typeface(named: nil).shape(string), size: size), color: color)
    layer.position = Point(x: x, y: y)
    return layer
  }

  /// One of every kind of layer, placed at random in 200 by 150 pixels.
  func randomLayer(using random: inout SeededGenerator) throws -> Layer {
    func value(_ range: ClosedRange<Double>) -> Double { .random(in: range, using: &random) }
    let rect = Rect(x: -10, y: -20, width: value(2...120), height: value(2...60))
    let layer: Layer
    switch Int.random(in: 0..<6, using: &random) {
    case 0: layer = Layer(.box(rect, cornerRadius: value(0...20)))
    case 1: layer = Layer(.box(rect, cornerRadius: value(0...20), lineWidth: value(1...6)))
    case 2: layer = Layer(.line([.zero, Point(x: value(-40...40), y: value(-40...40))], width: value(2...6)))
    case 3: layer = Layer(.image(.gradient, rect.snapped))
    default: layer = try text("8g\(Int(value(0...99)))", size: Int(value(12...60)), x: 0, y: 0)
    }
    layer.position = Point(x: value(-10...210), y: value(-10...160))
    layer.color = Color(red: value(0...1), green: value(0...1), blue: value(0...1))
    layer.opacity = value(0.3...1.6)
    if value(0...1) < 0.3 { layer.mask = Layer.Mask(Rect(x: -200, y: -30, width: 400, height: 45), fade: 0.25) }
    if value(0...1) < 0.3 { layer.scale = value(0.6...1.5) }
    if value(0...1) < 0.4 { layer.rotation = value(0...1) < 0.5 ? value(0...6) : value(0...3).rounded() * .pi / 2 }
    return layer
  }
}

func box(_ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: Color = .white) -> Layer {
  Layer(.box(Rect(x: x, y: y, width: width, height: height)), color: color)
}

func assertThrows(saying words: String..., line: UInt = #line, _ body: () throws -> Any) {
  XCTAssertThrowsError(try body(), line: line) { error in
    for word in words { XCTAssert("\(error)".contains(word), "'\(error)' lacks '\(word)'", line: line) }
  }
}

extension Canvas {
  func picture(of layers: Layer...) -> Bitmap {
    draw(Layer(children: layers))
    return bitmap
  }
}

extension Bitmap {
  /// Red rises to the right, green downwards, and alpha towards the bottom right.
  static let gradient = Bitmap(
    validWidth: 32, height: 32,
    pixels: (0..<1024).flatMap { (index: Int) -> [UInt8] in
      let (x, y) = (UInt8(index % 32), UInt8(index / 32))
      return [x * 8, y * 8, 90, 131 + x * 2 + y * 2]
    })

  /// Of each byte.
  func differences(from other: Bitmap) -> [Int] { zip(pixels, other.pixels).map { abs(Int($0) - Int($1)) } }

  /// The sum of the red channel in whole pixels, and its centre.
  var ink: (mass: Double, x: Double, y: Double) {
    var sum = (mass: 0.0, x: 0.0, y: 0.0)
    for index in 0..<width * height where pixels[index * 4] > 0 {
      let red = Double(pixels[index * 4]) / 255
      sum = (sum.mass + red, sum.x + red * Double(index % width), sum.y + red * Double(index / width))
    }
    return (sum.mass, sum.x / sum.mass + 0.5, sum.y / sum.mass + 0.5)
  }
}
