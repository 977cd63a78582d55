// Eight pixels at a time, in portable vectors: NEON on arm64, and SSE2 or, where the processor has it, AVX2 on x86.
#pragma once

#include <stddef.h>

#include "compositor.h"

// Vectors pass only between functions that are inlined, so no calling convention is involved.
#pragma clang diagnostic ignored "-Wpsabi"

#define INLINE static inline __attribute__((always_inline))

/// Defines `name` to run `name##_body`, compiled for the best instructions that the processor has.
#ifdef __x86_64__
#define DISPATCH(name, parameters, arguments) \
  __attribute__((target("avx2"))) static void name##_avx2 parameters { name##_body arguments; } \
  __attribute__((noinline)) static void name##_sse2 parameters { name##_body arguments; } \
  void name parameters { (__builtin_cpu_supports("avx2") ? name##_avx2 : name##_sse2) arguments; }
#else
#define DISPATCH(name, parameters, arguments) \
  void name parameters { name##_body arguments; }
#endif

enum { LANES = 8 };

typedef uint8_t Bytes __attribute__((vector_size(8), aligned(1), may_alias));
typedef uint16_t Shorts __attribute__((vector_size(16)));
typedef int32_t Ints __attribute__((vector_size(32)));
typedef float Floats __attribute__((vector_size(32)));
typedef uint32_t Pixels __attribute__((vector_size(32), aligned(4), may_alias));
/// Two channels of each pixel.
typedef uint16_t Pairs __attribute__((vector_size(32)));

#define LANE_INDEX ((Ints){0, 1, 2, 3, 4, 5, 6, 7})

INLINE int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }
INLINE int32_t most(int32_t a, int32_t b) { return a > b ? a : b; }
INLINE Floats splat(float value) { return (Floats){0} + value; }
INLINE Floats choose(Ints mask, Floats yes, Floats no) { return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no)); }
INLINE Floats lesser(Floats a, Floats b) { return choose(a < b, a, b); }
INLINE Floats greater(Floats a, Floats b) { return choose(a > b, a, b); }
INLINE Floats clamp(Floats value, float low, float high) { return lesser(greater(value, splat(low)), splat(high)); }
INLINE Ints nearest(Floats positive) { return __builtin_convertvector(positive + 0.5f, Ints); }
INLINE Floats floats(Ints value) { return __builtin_convertvector(value, Floats); }
INLINE Floats centres(int32_t x) { return floats(LANE_INDEX + x) + 0.5f; }

INLINE Pairs even_channels(Pixels pixels) { return (Pairs)pixels & 255; }
INLINE Pairs odd_channels(Pixels pixels) { return (Pairs)pixels >> 8; }
INLINE Pairs paired(Ints value) { return (Pairs)(value | value << 16); }

/// Divides sums of products of bytes by 255, rounding exactly, and joins the channels.
INLINE Pixels join(Pairs even, Pairs odd) {
  even += 128;
  odd += 128;
  return (Pixels)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
}

/// Lays an opaque colour over premultiplied pixels, by an alpha from 0 to 255.
INLINE Pixels tint(Pixels under, Pixels color, Ints alpha) {
  Pairs over = paired(alpha), rest = over ^ 255;
  return join(even_channels(under) * rest + even_channels(color) * over,
              odd_channels(under) * rest + odd_channels(color) * over);
}

INLINE Pixels opaque_color(const RollPaint *paint) {
  RollFloat4 bytes = paint->color * 255.0f + 0.5f;
  return (Pixels){0} + (0xff000000u | (uint32_t)(int32_t)bytes.x << 16 | (int32_t)bytes.y << 8 | (int32_t)bytes.z);
}

/// `room` is the number of pixels from `at` to the end of the surface's row.
INLINE Pixels load(const uint32_t *at, int32_t room) {
  if (__builtin_expect(room >= LANES, 1)) return *(const Pixels *)at;
  Pixels pixels = {0};
  __builtin_memcpy(&pixels, at, (size_t)room * 4);
  return pixels;
}

INLINE void store(uint32_t *at, int32_t room, Pixels pixels) {
  if (__builtin_expect(room >= LANES, 1)) {
    *(Pixels *)at = pixels;
  } else {
    Pixels copy = pixels;
    __builtin_memcpy(at, &copy, (size_t)room * 4);
  }
}

/// A paint's opacity as a function of height in the item's space.
typedef struct {
  float top, rise, bottom, fall, peak;
} Fade;

INLINE Fade fade_of(const RollPaint *paint) {
  RollFloat4 at = paint->fade;
  return (Fade){at.x, 1 / (at.y - at.x + 1e-6f), at.w, 1 / (at.w - at.z + 1e-6f), paint->color.w};
}

INLINE Floats opacity_at(Fade fade, Floats y) {
  return clamp(lesser((y - fade.top) * fade.rise, (fade.bottom - y) * fade.fall), 0, 1) * fade.peak;
}
