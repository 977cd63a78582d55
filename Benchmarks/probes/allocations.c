// Preloaded into a program, counts its heap allocations frame by frame, by the library that asked for them.
//
// Each frame adds a line to the file named by ALLOCATIONS_LOG: the monotonic time, and a count for each `Owner`.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <execinfo.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/// Ours is all the rest: the program, Swift's runtime, Foundation and the font libraries.
typedef enum { OURS, SDL, XLIB, MESA, OWNERS, GO_BETWEEN } Owner;

static const struct {
  const char *name;
  Owner owner;
} libraries[] = {
    {"/allocations.so", GO_BETWEEN}, {"/libc.so", GO_BETWEEN}, {"/libstdc++", GO_BETWEEN}, {"/libSDL2-", SDL},
    {"/libX", XLIB}, {"/libxcb", XLIB}, {"_dri.so", MESA}, {"/libGL", MESA}, {"/libgl", MESA}, {"/libgallium", MESA},
    {"/libEGL", MESA}, {"/libLLVM", MESA},
};

static atomic_long counts[OWNERS];
/// Opened by the first frame: starting up is not counted.
static FILE *_Atomic log_file;
static __thread __attribute__((tls_model("initial-exec"))) _Bool is_busy;

static Owner owner_of(void *address) {
  Dl_info place;
  if (!dladdr(address, &place)) return OURS;
  for (size_t index = 0; index < sizeof libraries / sizeof *libraries; index++) {
    if (strstr(place.dli_fname, libraries[index].name)) return libraries[index].owner;
  }
  return OURS;
}

static void count(void) {
  if (!log_file || is_busy) return;
  is_busy = 1;
  void *callers[12];
  Owner owner = GO_BETWEEN;
  for (int level = 0, depth = backtrace(callers, 12); level < depth && owner == GO_BETWEEN; level++) {
    owner = owner_of(callers[level]);
  }
  counts[owner == GO_BETWEEN ? OURS : owner]++;
  is_busy = 0;
}

static void end_frame(void) {
  is_busy = 1;
  if (!log_file) log_file = fopen(getenv("ALLOCATIONS_LOG"), "w");
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  fprintf(log_file, "%ld.%09ld", (long)now.tv_sec, now.tv_nsec);
  for (int owner = 0; owner < OWNERS; owner++) fprintf(log_file, " %ld", atomic_exchange(&counts[owner], 0));
  fputc('\n', log_file);
  fflush(log_file);
  is_busy = 0;
}

void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t);
void *__libc_memalign(size_t, size_t);

void *malloc(size_t size) { return count(), __libc_malloc(size); }
void *calloc(size_t number, size_t size) { return count(), __libc_calloc(number, size); }
void *realloc(void *block, size_t size) { return count(), __libc_realloc(block, size); }
void *memalign(size_t alignment, size_t size) { return count(), __libc_memalign(alignment, size); }
void *aligned_alloc(size_t alignment, size_t size) { return memalign(alignment, size); }

int posix_memalign(void **block, size_t alignment, size_t size) {
  *block = memalign(alignment, size);
  return *block ? 0 : ENOMEM;
}

void SDL_RenderPresent(void *renderer) {
  ((void (*)(void *))dlsym(RTLD_NEXT, __func__))(renderer);
  end_frame();
}

int SDL_UpdateWindowSurfaceRects(void *window, const void *rects, int number) {
  int result = ((int (*)(void *, const void *, int))dlsym(RTLD_NEXT, __func__))(window, rects, number);
  end_frame();
  return result;
}
