/* Turns one placement of a pattern into an arrival: what enters, when, where and how fast. */
#ifndef GAME_CLASSIC_LAYOUT_H
#define GAME_CLASSIC_LAYOUT_H

#include "game/classic/spawner.h"

/* What a pattern's placements have in common. */
typedef struct layout {
    const shape_table *shapes;
    uint64_t *random;
    int32_t now;        /* the field tick; nothing arrives earlier */
    int32_t start_tick; /* when the pattern's start passes the ship's starting place */
    int shift;          /* downwards */
    bool mirrored;
} layout;

/* False if it would lie so far outside the field that it could turn into view unannounced. */
PRIVATE bool layout_place(const layout *self, const placement *wanted, arrival *placed);

/* How long the field takes to scroll this far, at that time. */
PRIVATE int32_t layout_ticks_for(int pixels, int32_t field_tick);

#endif
