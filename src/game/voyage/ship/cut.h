/* The Cut: the ship folds into a line, slices all that lies on it, and re-forms at its end. */
#ifndef GAME_VOYAGE_SHIP_CUT_H
#define GAME_VOYAGE_SHIP_CUT_H

#include "game/voyage/state.h"

enum { KERF = 3 };

void cut_fire(voyage *game, command input);

#endif
