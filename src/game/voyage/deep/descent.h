/* The way through the Deep: leg after leg, each a world's field or one phase of its boss, and each
 * ending in a fork whose ways lead to the next. Its score is the distance. */
#ifndef GAME_VOYAGE_DEEP_DESCENT_H
#define GAME_VOYAGE_DEEP_DESCENT_H

#include "game/voyage/state.h"

enum { LEGS_PER_BOSS = 3, TOP_SPEED = 480 };

void descent_begin(voyage *game);

/* Before anything moves. */
void descent_tick(voyage *game);

/* Fills in what is the Deep's own, in a view that has the rest. */
void descent_describe(const voyage *game, game_view *view);

#endif
