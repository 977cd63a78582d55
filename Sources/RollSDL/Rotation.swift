/// How far a picture is turned clockwise, for a screen that hangs on its side. The raw value is in degrees.
public enum Rotation: Int, Sendable, CaseIterable {
  case upright = 0
  case right = 90
  case upsideDown = 180
  case left = 270
}
