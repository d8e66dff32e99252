/* Cuts discs out of the hazards' real masks, and lets what comes loose drift away. */
#ifndef GAME_CARVE_H
#define GAME_CARVE_H

#include "game/game.h"

/* `disc` comes from hl_mask_from_circle. A piece that finds no free slot stays with its rock. */
void carve_field(game_state *game, const hl_mask *disc, hl_point center);

#endif
