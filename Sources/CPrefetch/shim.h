// Swift has no way of its own to ask for memory ahead of its use.

/// Starts to bring `bytes` from `address` into the cache. It is only a hint, so any address is safe, null too.
static inline void roll_prefetch(const void *_Nullable address, long bytes) {
  for (long offset = 0; offset < bytes; offset += 64) __builtin_prefetch((const void *)((long)address + offset));
}
