/* The images that a set of rules asks for, and what it is lent for each. */
#ifndef GAME_PICTURE_H
#define GAME_PICTURE_H

#include <hairline/collision.h>

enum { PICTURE_MAX_FRAMES = 16 };

/* One image file: `frames` pictures side by side. A player may replace it with another. */
typedef struct picture_spec {
    const char *name;
    int frames;
    int max_side;      /* of a frame */
    uint8_t threshold; /* a pixel is solid if its alpha is above this */
    bool has_relief;   /* the built-in one is lit when drawn, and not painted in its own colours */
} picture_spec;

typedef struct picture {
    const hl_mask *frames[PICTURE_MAX_FRAMES]; /* all of one size */
    struct picture_paint *paint;               /* for the renderer; the rules only pass it on */
} picture;

#endif
