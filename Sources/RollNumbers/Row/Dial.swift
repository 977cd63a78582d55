/// A column's wheel, and the two faces that it has in sight.
///
/// It is all that a plainly rolling digit needs in a frame, and fills two cache lines. The rest of the column is its
/// `Cell`, whose `FacePoser` shows any other faces.
struct Dial {
  /// One takes the even positions and one the odd, so a face keeps its place in the order of drawing.
  typealias Sight = (even: Int8, evenDistance: Double, odd: Int8, oddDistance: Double)

  private struct Marks: OptionSet {
    let rawValue: UInt8

    static var needsTurning: Marks { Marks(rawValue: 1) }
    static var hasNewStrip: Marks { Marks(rawValue: 2) }
    static var isPlain: Marks { Marks(rawValue: 4) }
  }

  var wheel: Wheel
  private var marks: Marks = [.needsTurning, .hasNewStrip]
  /// What the strip has on either side of `placedPosition`, in four bits each: the even face, then the odd, plus 1.
  private var faces: UInt8 = 0
  /// Where the wheel was when its faces last followed it.
  private(set) var placedPosition: Double = 0
  /// Of its cell's layer.
  let node: Node

  init(for cell: Cell) {
    let column: Column = cell.column
    wheel = Wheel(face: column.digit, radix: column.radix, order: column.kind == .digit ? .ascending : .blank)
    node = cell.layer.node
  }

  /// Its faces are behind the wheel.
  var needsTurning: Bool { marks.contains(.needsTurning) }
  /// Its faces are stamps that only shift.
  var isPlain: Bool { marks.contains(.isPlain) }

  /// Answers whether it is still moving.
  @inline(__always)
  mutating func advance(to time: Double, with solver: inout SpringSolver) -> Bool {
    guard wheel.isMoving else { return false }
    wheel.advance(to: time, with: &solver)
    marks.formUnion(.needsTurning)
    return wheel.isMoving
  }

  /// For when the wheel has been given other faces.
  mutating func noteNewStrip() { marks.formUnion([.needsTurning, .hasNewStrip]) }

  mutating func noteNewLook(isPlain: Bool) {
    marks = marks.subtracting(.isPlain).union(isPlain ? [.needsTurning, .isPlain] : .needsTurning)
  }

  /// Brings plain faces up to the wheel, `pitch` pixels apart.
  @inline(__always)
  mutating func turn(pitch: Float) {
    let sight: Sight = takeSight()
    node.show(
      Stamp.Faces(sight.even, y: Float(sight.evenDistance) * pitch, sight.odd, y: Float(sight.oddDistance) * pitch))
  }

  /// The faces in sight, negative for none, and how far below the middle each is. The caller must show them.
  @inline(__always)
  mutating func takeSight() -> Sight {
    let (position, previous): (Double, Double) = (wheel.position, placedPosition)
    placedPosition = position
    let upper: Int = position.floored
    let (even, odd): (Int, Int) = (upper &+ upper & 1, upper | 1)
    if marks.contains(.hasNewStrip) || previous < Double(upper) || previous >= Double(upper) + 1 {
      lookUpFaces(even: even, odd: odd)
    }
    marks.subtract([.needsTurning, .hasNewStrip])
    let (evenFace, oddFace): (Int8, Int8) = (Int8(faces >> 4) - 1, Int8(faces & 15) - 1)
    let (evenDistance, oddDistance): (Double, Double) = (Double(even) - position, Double(odd) - position)
    return (evenDistance < 1 ? evenFace : -1, evenDistance, oddDistance < 1 ? oddFace : -1, oddDistance)
  }

  private mutating func lookUpFaces(even: Int, odd: Int) {
    faces = UInt8(((wheel.strip.face(at: even) ?? -1) + 1) << 4 | ((wheel.strip.face(at: odd) ?? -1) + 1))
  }
}
