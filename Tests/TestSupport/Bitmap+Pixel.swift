import RollScene

extension Bitmap {
  /// Red, green, blue and alpha, from 0 to 255.
  public subscript(x: Int, y: Int) -> [Int] { pixels[((y * width + x) * 4)...].prefix(4).map { Int($0) } }
}
