import Foundation
import RollBoards

extension Encodable {
  /// On one line. Encoding fails only for numbers that are not finite, which nothing here holds.
  var json: Data { (try? JSONEncoder.stable().encode(self)) ?? Data("null".utf8) }
}
