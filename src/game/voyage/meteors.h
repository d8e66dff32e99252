/* What falls towards the ship, so that no place is safe. */
#ifndef GAME_VOYAGE_METEORS_H
#define GAME_VOYAGE_METEORS_H

#include "game/voyage/state.h"

/* Drops one whenever a boss's phase or the Daily's twist says that it is time. */
void meteors_tick(voyage *game);

#endif
