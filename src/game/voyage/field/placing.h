/* Making a body or a pickup of a passage's placement, as the seed varies it; and the rock that
 * falls in. */
#ifndef GAME_VOYAGE_FIELD_PLACING_H
#define GAME_VOYAGE_FIELD_PLACING_H

#include "game/voyage/state.h"

/* Draws one number from the field's stream, whether or not there is a slot for it. */
void placing_put(voyage *game, const placement *wanted);

/* One of the family's shapes. */
const shape *family_pick(const voyage *game, const family *kind, uint64_t *random);

/* Drops one whenever a boss's phase or a twist says that it is time. */
void meteors_tick(voyage *game);

/* During an escape, rock comes down in a wall at the left edge. */
void collapse_tick(voyage *game);

#endif
