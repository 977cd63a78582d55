/// Which renderer draws.
public enum RendererChoice: String, Sendable, CaseIterable {
  /// The GPU where there is a real one, and otherwise the processor.
  case auto
  /// SDL's accelerated renderer, even where OpenGL is itself software.
  case gpu
  /// The processor, which redraws only what has changed.
  case cpu
}
