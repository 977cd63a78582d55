// Swift has no way of its own to ask for memory ahead of its use.

/// Starts to bring `lines` cache lines from `address` into the cache. It is only a hint, so any address is safe.
///
/// Ask for a few at a time: a processor drops most of a burst.
static inline void roll_prefetch(unsigned long address, long lines) {
  for (long line = 0; line < lines; line++) __builtin_prefetch((const void *)(address + 64 * line));
}
