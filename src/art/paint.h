/* A picture's pixels. It has either colours or a relief, and its frames lie side by side. */
#ifndef ART_PAINT_H
#define ART_PAINT_H

#include <SDL.h>

typedef struct picture_paint {
    /* ARGB8888, opaque where the masks are solid. */
    SDL_Surface *colors;

    const char *name;
    SDL_Surface *relief; /* NULL until paint_relief is first called */
} picture_paint;

enum { RELIEF_STEPS = 32, RELIEF_FLAT = 16, RELIEF_PLAIN_STONE = 12, RELIEF_CRYSTAL = 24 };

/* RGB555, to be lit when drawn. Red and green are the surface normal's x and y, with 0 at
 * RELIEF_FLAT. Blue is how pale the stone is, or from RELIEF_CRYSTAL up how bright the crystal.
 *
 * It is decoded when first asked for, so that the game can start before all are. NULL if the
 * picture has colours, or there is no memory for it now. */
const SDL_Surface *paint_relief(picture_paint *self);

#endif
