/* The screen and the clock, which every set of rules shares. */
#ifndef GAME_FIELD_H
#define GAME_FIELD_H

#include <hairline/collision.h>

enum {
    TICKS_PER_SECOND = 120,
    /* A run ends after a day. */
    GAME_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    /* Game coordinates are frame coordinates. The rows above FIELD_TOP belong to the HUD. */
    FIELD_WIDTH = 640,
    FIELD_HEIGHT = 360,
    FIELD_TOP = 20,
};

static inline hl_box field_box(void) {
    return (hl_box){0, FIELD_TOP, FIELD_WIDTH, FIELD_HEIGHT - FIELD_TOP};
}

#endif
