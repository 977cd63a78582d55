// Swift has no way of its own to ask for memory ahead of its use.

/// Starts to bring `bytes` from `address` into the cache. It is only a hint, so any address is safe.
static inline void roll_prefetch(unsigned long address, unsigned long bytes) {
  for (long offset = 0; offset + 1 < (long)bytes; offset += 64) __builtin_prefetch((const void *)(address + offset));
  // A range seldom starts where a cache line does, so its end may lie on one more.
  __builtin_prefetch((const void *)(address + bytes - 1));
}
