/* Whether the ship has hit anything in this tick, and what follows if it has. */
#ifndef GAME_CONTACT_H
#define GAME_CONTACT_H

#include "game/game.h"

/* Both have moved during the tick. Seen from the rock where it is now, the ship began here. */
static inline hl_point contact_path_start(const ship *flown, const hazard *rock) {
    return point_add(flown->was_at, point_subtract(hazard_at(rock), rock->is.was_at));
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
void contact_tick(game_state *game, bool ghost);

#endif
