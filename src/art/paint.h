/* A picture's pixels. It has either colours or a relief, and its frames lie side by side. */
#ifndef ART_PAINT_H
#define ART_PAINT_H

#include "game/figure.h"

#include <SDL.h>

typedef struct picture_paint {
    /* ARGB8888, opaque where the masks are solid. */
    SDL_Surface *colors;

    bool is_drawing; /* its colours were not chosen to stand against a night sky */

    /* A relief is the built-in one of this name, or else is worked out from an outline. */
    const char *name;
    const hl_mask *outline;
    figure_surface surface;
    SDL_Surface *relief; /* NULL until paint_relief is first called */
} picture_paint;

enum { RELIEF_STEPS = 32, RELIEF_FLAT = 16, RELIEF_PLAIN_STONE = 12, RELIEF_CRYSTAL = 24 };

/* RGB555, to be lit when drawn. Red and green are the surface normal's x and y, with 0 at
 * RELIEF_FLAT. Blue is how pale the stone is, or from RELIEF_CRYSTAL up how bright the crystal.
 *
 * It is decoded when first asked for, so that the game can start before all are. NULL if the
 * picture has colours, or there is no memory for it now. */
const SDL_Surface *paint_relief(picture_paint *self);

/* A drawing's colour as it is shown: ink is lifted until it is lighter than any sky. */
static inline uint32_t paint_lifted(uint32_t color) {
    enum { DARKEST = 104 };
    int red = (int)(color >> 16 & 0xFF), green = (int)(color >> 8 & 0xFF),
        blue = (int)(color & 0xFF);
    int lift = SDL_max(DARKEST - (2 * red + 5 * green + blue) / 8, 0);
    return (uint32_t)(SDL_min(red + lift, 255) << 16 | SDL_min(green + lift, 255) << 8 |
                      SDL_min(blue + lift * 5 / 4, 255));
}

#endif
