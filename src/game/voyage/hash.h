/* What tells one run, or one set of pictures, from another. Neither hash takes in the place of
 * anything in a table, so adding a world, a material or a picture moves none. */
#ifndef GAME_VOYAGE_HASH_H
#define GAME_VOYAGE_HASH_H

#include "game/voyage/state.h"

uint64_t voyage_hash(const voyage *game);

/* Of the masks that a route uses, or without one those that any map may. */
uint64_t voyage_fingerprint(const shape_set *shapes, const itinerary *route);

#endif
