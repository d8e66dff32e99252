/* Skimming: a rock's original edge pixels pay once each for how close the hull has come to them. */
#ifndef GAME_CLASSIC_SKIM_H
#define GAME_CLASSIC_SKIM_H

#include "game/classic/world.h"

PRIVATE void skim_tick(world *game);

#endif
