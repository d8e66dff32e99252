/* The one image loader: PNG, BMP, GIF, TGA, WebP, QOI and JPEG, told apart by their contents.
 *
 * A surface has the transparency that its file means, whichever back end SDL2_image was built
 * with. It is ARGB8888, except that an 8-bit RGB PNG with a transparent colour is RGB888 with that
 * colorkey. The caller frees it. Paths are UTF-8. Failures return NULL or false, and
 * SDL_GetError() names the file and the cause. */
#ifndef SPRITES_IMAGE_H
#define SPRITES_IMAGE_H

#include <SDL.h>
#include <stdbool.h>

/* A larger image is refused before it is decoded. */
enum { IMAGE_MAX_SIDE = 8192 };

SDL_Surface *image_load(const char *path);

/* For image_load_memory(): the `bytes` of base/file.h, or as many as it takes to refuse the file.
 */
struct bytes image_read_file(const char *path);

/* `name` stands for the file in messages. */
SDL_Surface *image_load_memory(const void *data, size_t size, const char *name);

/* An ARGB8888 copy, with alpha 0 where a palette or 8-bit channels had their colorkey. */
SDL_Surface *image_copy_argb(SDL_Surface *image);

/* The same, but it consumes `image`, and passes NULL on. */
SDL_Surface *image_into_argb(SDL_Surface *image);

/* A clear ARGB8888 surface. */
SDL_Surface *image_create(int w, int h);

/* A PNG file, as the `bytes` of base/file.h. On failure `data` is NULL. */
struct bytes image_encode_png(SDL_Surface *image);

/* A failure leaves no broken file. `path` may be a pipe. */
bool image_save_png(SDL_Surface *image, const char *path);

/* A row of a surface that has 32 bits a pixel. */
static inline uint32_t *image_row(const SDL_Surface *image, int y) {
    return (uint32_t *)((uint8_t *)image->pixels + (size_t)y * (size_t)image->pitch);
}

#endif
