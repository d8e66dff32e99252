/* Points, the multiplier and the Pulse charge. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "game/game.h"

/* `points` are before multiplying. They also raise the multiplier and charge Pulse. */
void score_skim(game_state *game, int points, hl_point at);

void score_pickup(game_state *game, shape_family family, hl_point at);

/* Pays for staying alive, and lets an idle multiplier drop. */
void score_tick(game_state *game);

#endif
