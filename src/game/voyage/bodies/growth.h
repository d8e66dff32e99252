/* Living rock. It grows from its root or its middle until it fills its picture, and so it heals.
 *
 * Each step adds the pixels that are within HEALING of the body, inside the picture, no further
 * from the root than it has grown, and not near the ship. */
#ifndef GAME_VOYAGE_BODIES_GROWTH_H
#define GAME_VOYAGE_BODIES_GROWTH_H

#include "game/voyage/state.h"

/* Leaves only its bud. It grows once its clock has reached 0. */
void growth_begin(body *self, int speed);

void growth_tick(voyage *game);

/* How far from its pivot it will have grown. */
int growth_reach(const body *self, int ticks_ahead);

static inline bool growth_is_ripe(const body *self) {
    return !body_is_alive(self) || growth_reach(self, 0) >= self->full_radius;
}

/* Nothing grows inside this. */
hl_circle growth_keep_out(const voyage *game);

#endif
