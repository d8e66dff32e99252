/* Cracks that run on from a Cut through ice. Each is a tip that takes a short step now and then,
 * strays a little, sometimes branches, and ends in open air. */
#ifndef GAME_VOYAGE_BODIES_CRACKS_H
#define GAME_VOYAGE_BODIES_CRACKS_H

#include "game/voyage/bodies/fracture.h"

/* Starts some on both sides of the stretch of a kerf that has just gone through ice. */
void cracks_begin(voyage *game, blow kerf);

void cracks_tick(voyage *game);

#endif
