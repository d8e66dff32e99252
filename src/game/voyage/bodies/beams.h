/* Beams. A beam is a fan of rays from its lamp to each pixel of a line, and each ray takes the
 * steps of hl_ray until the first solid pixel. What the rays reach is lit, and all else is shadow.
 */
#ifndef GAME_VOYAGE_BODIES_BEAMS_H
#define GAME_VOYAGE_BODIES_BEAMS_H

#include "game/voyage/state.h"

typedef struct beam {
    const body *lamp; /* which stops none of its rays */
    hl_point source;
    hl_point first, last; /* the ends of the line */
    int ray_count;
    int dark_ticks; /* until it shines: 0 if it does */
    int turning;    /* 1 if it sweeps clockwise, -1 if the other way, or 0 */
} beam;

/* Lists those that shine or are announced, as they will be in `ticks_ahead`. Returns how many. */
int beams_list(const voyage *game, int ticks_ahead, beam found[BEAM_CAPACITY]);

hl_box beam_bounds(const beam *self);
hl_point beam_ray_end(const beam *self, int ray);

/* How many pixels of a ray are lit. If rock stops it, `stop` gets that pixel. */
int beam_ray_length(const voyage *game, const beam *self, int ray, hl_point *stop);

typedef struct beam_hit {
    beam by;
    int ray;
    hl_point pixel;
} beam_hit;

/* The lit pixel of a mask that is nearest to its lamp. False if none is lit. `hit` may be NULL. */
bool beams_touch(const voyage *game, const hl_mask *mask, hl_point at, beam_hit *hit);

/* Lets the beams that burn eat into rock. */
void beams_burn(voyage *game);

/* The steps of a ray are all along one axis, so this many lie between two of its pixels. */
static inline int ray_steps(hl_point from, hl_point to) {
    return abs(to.x - from.x) + abs(to.y - from.y);
}

#endif
