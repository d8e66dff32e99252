/* Which pixels of a picture are solid. Pictures here are ARGB8888. */
#ifndef SPRITES_CUTOUT_H
#define SPRITES_CUTOUT_H

#include "base/integer.h"

#include <SDL.h>
#include <stdbool.h>

/* A key is a colour, 0xRRGGBB, or one of these. A tolerance or a threshold may be GUESSED too. */
enum { GUESSED = -1, KEY_ALPHA = -2, KEY_BORDER = -3 };

/* What a JPEG needs, to lose the blur around its edges along with its key. */
enum { LOSSY_TOLERANCE = 64 };

typedef struct cutout {
    int key;       /* the colour that is clear */
    int tolerance; /* by how much any channel may differ from it */
    int threshold; /* a solid pixel's alpha is above this, with a key or without */
} cutout;

/* With the key a colour or KEY_ALPHA, and nothing left to guess. */
cutout cutout_settle(cutout wanted, const SDL_Surface *image);

/* The pixels of its four sides, one side after another. */
int image_border_length(const SDL_Surface *image);
uint32_t image_border_pixel(const SDL_Surface *image, int index);

/* What KEY_BORDER stands for. */
int image_border_color(const SDL_Surface *image);

/* The most by which any channel differs. Alpha does not count. */
static inline int color_distance(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        int difference = (int)(a >> shift & 255) - (int)(b >> shift & 255);
        most = int_max(most, int_max(difference, -difference));
    }
    return most;
}

/* Of one that is settled. */
static inline bool cutout_is_solid(cutout self, uint32_t pixel) {
    return (int)(pixel >> 24) > self.threshold &&
           (self.key == KEY_ALPHA || color_distance(pixel, (uint32_t)self.key) > self.tolerance);
}

#endif
