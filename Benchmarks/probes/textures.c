// Preloaded, this keeps the number of live SDL textures in the file that TEXTURE_COUNT names.
#define _GNU_SOURCE
#include <SDL2/SDL.h>
#include <dlfcn.h>
#include <stdio.h>

static void count(int change) {
  static int live;
  live += change;
  FILE *file = fopen(getenv("TEXTURE_COUNT"), "r+");
  if (!file) return;
  fprintf(file, "%10d", live);
  fclose(file);
}

SDL_Texture *SDL_CreateTexture(SDL_Renderer *renderer, Uint32 format, int access, int width, int height) {
  __typeof__(SDL_CreateTexture) *create = dlsym(RTLD_NEXT, "SDL_CreateTexture");
  SDL_Texture *texture = create(renderer, format, access, width, height);
  if (texture) count(1);
  return texture;
}

void SDL_DestroyTexture(SDL_Texture *texture) {
  __typeof__(SDL_DestroyTexture) *destroy = dlsym(RTLD_NEXT, "SDL_DestroyTexture");
  destroy(texture);
  if (texture) count(-1);
}
