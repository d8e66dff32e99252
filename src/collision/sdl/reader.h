/* Reads the pixels of a surface of any format but YUV, and says which are solid.
 *
 * It decodes them itself: SDL_ConvertSurface() writes to its source, misreads the LSB formats and
 * allocates, and SDL_GetRGBA() gets 10-bit colours wrong. */
#ifndef COLLISION_SDL_READER_H
#define COLLISION_SDL_READER_H

#include <hairline/collision_sdl.h>

#include <SDL_surface.h>

typedef struct surface_reader {
    SDL_Surface *surface;
    hl_box area;
    int bits; /* that a pixel takes in memory */
    bool indexed, locked;
    hl_pixel_rule rule; /* for a surface without a palette */
    bool solid[256];    /* for one with a palette, by index */
} surface_reader;

/* Fails with hl_last_error() set. After success, close it. */
bool hl_reader_open(surface_reader *reader, SDL_Surface *surface,
                    const hl_surface_options *options);
void hl_reader_close(surface_reader *reader);

/* The stored value of a pixel of the area. */
uint32_t hl_reader_pixel(const surface_reader *reader, int x, int y);
/* A stored value as 0xAARRGGBB. */
uint32_t hl_reader_color(const surface_reader *reader, uint32_t pixel);

bool hl_reader_mask_into(hl_mask *out, const surface_reader *reader);

#endif
