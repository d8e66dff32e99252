/* The rulebook: how a run begins, and the phases of a tick. */
#ifndef GAME_VOYAGE_TICK_H
#define GAME_VOYAGE_TICK_H

#include "game/voyage/state.h"

void voyage_start(voyage *game, const game_setup *setup);
game_end voyage_tick(voyage *game, command input);

#endif
