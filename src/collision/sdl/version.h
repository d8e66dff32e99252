/* All that differs between SDL2 and SDL3. An adapter has sdl2.c or sdl3.c, and the rest of this
 * folder knows neither. Failures return false or NULL, with hl_last_error() set. */
#ifndef COLLISION_SDL_VERSION_H
#define COLLISION_SDL_VERSION_H

#include <hairline/collision_sdl.h>

typedef struct surface_facts {
    struct SDL_Surface *surface;
    uint8_t *pixels;
    const uint8_t *palette; /* red, green, blue and alpha for each of `color_count` */
    int color_count;
    int w, h, pitch;
    int bits; /* that a pixel takes in memory */
    uint32_t red, green, blue, alpha;
    uint32_t key;
    bool indexed, lowest_first, keyed;
    bool locked;
    bool is_copy; /* of a surface whose pixels are wider than 32 bits */
} surface_facts;

/* After success, close it. */
bool hl_sdl_open(surface_facts *facts, struct SDL_Surface *surface);
void hl_sdl_close(surface_facts *facts);

/* A clear ARGB8888 surface. Only its pixels and its pitch are given, and it needs no closing. */
struct SDL_Surface *hl_sdl_create(surface_facts *facts, int w, int h);

#endif
