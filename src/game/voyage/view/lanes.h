/* The warnings that the view gives: marks at the edge, lanes, and beams that are about to shine. */
#ifndef GAME_VOYAGE_VIEW_LANES_H
#define GAME_VOYAGE_VIEW_LANES_H

#include "game/voyage/state.h"

void lanes_describe(const voyage *game, game_view *view);

#endif
