/* Each sector's name and colours.
 * A sky is always darker than the darkest stone, and a star darker than a rock's rim. */
#ifndef RENDER_DRAW_PALETTE_H
#define RENDER_DRAW_PALETTE_H

#include "game/figure.h"

enum { RAMP_TONES = 6, RIM_TONE = 2, PALETTE_COUNT = 8, INK_NEAREST_STAR = 0x5C5C96 };

typedef struct palette {
    const char *name;
    uint32_t stone[RAMP_TONES], crystal[RAMP_TONES]; /* from shadow to light */
    uint32_t clouds[2];
} palette;

/* Sectors past the last begin again. */
const palette *palette_for(int sector, bool high_contrast);

/* Its surface's, or else its sector's. */
const palette *palette_of(const figure *drawn, bool high_contrast);
const palette *palette_of_surface(figure_surface surface);

/* The same in every sector, so that a comet is known at a glance. */
extern const uint32_t COMET_RAMP[RAMP_TONES];

/* dither_at() for the four pixels from (x, y) on, a byte each from the lowest. Then it repeats. */
static inline uint32_t dither_from(int x, int y) {
    static const uint32_t BAYER[4] = {0x0A020800, 0x060E040C, 0x09010B03, 0x050D070F};
    const unsigned skipped = 8 * ((unsigned)x & 3);
    return BAYER[y & 3] >> skipped | BAYER[y & 3] << (-skipped & 31);
}

/* A threshold from 0 to 15, for ordered dither. */
static inline int dither_at(int x, int y) {
    return (int)(dither_from(x, y) & 0xFF);
}

#endif
