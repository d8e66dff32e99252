/* Flying close to rock, which pays in points and charge. */
#ifndef GAME_VOYAGE_SHIP_SKIMMING_H
#define GAME_VOYAGE_SHIP_SKIMMING_H

#include "game/voyage/state.h"

/* A pass at no more than this gap is a close shave. */
enum { SHAVE_GAP = 3 };

void skimming_tick(voyage *game);

#endif
