/* Surfaces of ARGB8888: making them, and saving them as PNG. The caller frees a surface. Failures
 * return NULL or false, and SDL_GetError() says why. */
#ifndef SPRITES_SURFACE_H
#define SPRITES_SURFACE_H

#include <SDL.h>
#include <hairline/collision.h>
#include <stdbool.h>

/* A larger image is refused before it is decoded. */
enum { IMAGE_MAX_SIDE = 8192 };

/* An ARGB8888 copy, with alpha 0 where a palette or 8-bit channels had their colorkey. */
SDL_Surface *image_copy_argb(SDL_Surface *image);

/* The same, but it consumes `image`, and passes NULL on. */
SDL_Surface *image_into_argb(SDL_Surface *image);

/* A clear ARGB8888 surface. */
SDL_Surface *image_create(int w, int h);

/* One that shares those pixels of an ARGB8888 surface, and so must be freed first. */
SDL_Surface *image_part(const SDL_Surface *image, hl_box area);

/* A PNG file, as the `bytes` of base/file.h. On failure `data` is NULL. */
struct bytes image_encode_png(SDL_Surface *image);

/* A failure leaves no broken file. `path` may be a pipe. */
bool image_save_png(SDL_Surface *image, const char *path);

/* A row of a surface that has 32 bits a pixel. */
static inline uint32_t *image_row(const SDL_Surface *image, int y) {
    return (uint32_t *)((uint8_t *)image->pixels + (size_t)y * (size_t)image->pitch);
}

static inline uint32_t color_argb(uint32_t alpha, uint32_t red, uint32_t green, uint32_t blue) {
    return alpha << 24 | red << 16 | green << 8 | blue;
}

#endif
