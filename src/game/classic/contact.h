/* Whether the ship has hit anything in this tick, and what follows if it has. */
#ifndef GAME_CLASSIC_CONTACT_H
#define GAME_CLASSIC_CONTACT_H

#include "game/classic/world.h"

/* Both have moved during the tick. Seen from the rock where it is now, the ship began here. */
static inline hl_point contact_path_start(const ship *flown, const hazard *rock) {
    return point_add(flown->was_at, point_subtract(hazard_at(rock), rock->state.was_at));
}

/* Everything that a hull with these bounds covers on its way from one place to the other. */
static inline hl_box contact_swept_box(hl_box hull, hl_point from, hl_point to) {
    int left = int_min(from.x, to.x);
    int top = int_min(from.y, to.y);
    return (hl_box){hull.x + left, hull.y + top, hull.w + int_max(from.x, to.x) - left,
                    hull.h + int_max(from.y, to.y) - top};
}

/* Sweeps the ship against each hazard in slot order. A hit ends the run with the two overlapping,
 * unless a shield carves a crater or the ship is a ghost. */
PRIVATE void contact_tick(world *game, bool ghost);

#endif
