/* The one image loader: PNG, BMP, GIF, TGA, WebP, QOI and JPEG, told apart by their contents.
 *
 * A surface has the transparency that its file means, whichever back end SDL2_image was built
 * with, and is upright as its Exif data says. It is ARGB8888, except that an 8-bit RGB PNG with a
 * transparent colour is RGB888 with that colorkey. The caller frees it. Paths are UTF-8. Failures
 * return NULL or false, and SDL_GetError() names the file and the cause. */
#ifndef SPRITES_IMAGE_H
#define SPRITES_IMAGE_H

#include "sprites/surface.h"

SDL_Surface *image_load(const char *path);

/* The format that the file's first bytes belong to, such as "PNG", or NULL. */
const char *image_format_at(const char *path);

/* As release 1.1 did, whose replays ask for the stage that it made of a picture. */
SDL_Surface *image_load_turning_only_jpeg(const char *path);

/* For image_load_memory(): the `bytes` of base/file.h, or as many as it takes to refuse the file.
 */
struct bytes image_read_file(const char *path);

/* `name` stands for the file in messages. */
SDL_Surface *image_load_memory(const void *data, size_t size, const char *name);

/* Whether these bytes, or the file, begin as a picture does. That includes the kinds that cannot be
 * decoded, such as HEIC and SVG: loading one fails with its kind, and what to do about it. Neither
 * sets an error, and a file that cannot be read is no picture. */
bool image_is_picture(const void *data, size_t size);
bool image_is_at(const char *path);

#endif
