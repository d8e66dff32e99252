/* Cuts discs out of the hazards' real masks, and lets what comes loose drift away. */
#ifndef GAME_CLASSIC_CARVE_H
#define GAME_CLASSIC_CARVE_H

#include "game/classic/world.h"

/* `disc` comes from hl_mask_from_circle. A piece that finds no free slot stays with its rock. */
PRIVATE void carve_field(world *game, const hl_mask *disc, hl_point center);

#endif
