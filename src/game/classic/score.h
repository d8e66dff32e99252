/* Points, the multiplier and the Pulse charge. */
#ifndef GAME_CLASSIC_SCORE_H
#define GAME_CLASSIC_SCORE_H

#include "game/classic/world.h"

/* `points` are before multiplying. They also raise the multiplier and charge Pulse. */
PRIVATE void score_skim(world *game, int points, hl_point at);

PRIVATE void score_pickup(world *game, shape_family family, hl_point at);

/* Pays for staying alive, and lets an idle multiplier drop. */
PRIVATE void score_tick(world *game);

#endif
