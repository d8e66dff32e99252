/* Reads the pixels of a surface of any format but YUV, and says which are solid.
 *
 * It decodes them itself: SDL_ConvertSurface() writes to its source, misreads the LSB formats and
 * allocates, and SDL_GetRGBA() gets 10-bit colours wrong. */
#ifndef COLLISION_SDL_READER_H
#define COLLISION_SDL_READER_H

#include "collision/sdl/version.h"

typedef struct surface_reader {
    surface_facts facts;
    hl_box area;
    hl_pixel_rule rule; /* for a surface without a palette */
    uint8_t solid[256]; /* for one with a palette, or a byte a pixel: 1 or 0 for each value */
} surface_reader;

/* Fails with hl_last_error() set. After success, close it. */
bool hl_reader_open(surface_reader *reader, struct SDL_Surface *surface,
                    const hl_surface_options *options);
void hl_reader_close(surface_reader *reader);

/* The stored value of a pixel of the area. */
uint32_t hl_reader_pixel(const surface_reader *reader, int x, int y);
/* A stored value as 0xAARRGGBB. */
uint32_t hl_reader_color(const surface_reader *reader, uint32_t pixel);
bool hl_reader_is_solid(const surface_reader *reader, uint32_t pixel);
/* The stored value nearest to a colour, of those that are solid. The colour's alpha is ignored. */
uint32_t hl_reader_solid_pixel(const surface_reader *reader, uint32_t color);

/* The colours of `count` pixels of the area that a sampler shows, from (x, y) to the right. */
void hl_reader_sample(const surface_reader *reader, const hl_sampler *sampler, int x, int y,
                      int count, uint32_t *colors);

bool hl_reader_mask_into(hl_mask *out, const surface_reader *reader);

#endif
