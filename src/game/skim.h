/* Skimming: a rock's original edge pixels pay once each for how close the hull has come to them. */
#ifndef GAME_SKIM_H
#define GAME_SKIM_H

#include "game/game.h"

void skim_tick(game_state *game);

#endif
