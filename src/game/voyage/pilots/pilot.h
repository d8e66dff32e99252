/* The Voyage's pilots: a route that is planned anew several times a second, and when to cut. */
#ifndef GAME_VOYAGE_PILOTS_PILOT_H
#define GAME_VOYAGE_PILOTS_PILOT_H

#include "game/voyage/state.h"

typedef struct voyage_pilot voyage_pilot;

/* NULL when out of memory. */
voyage_pilot *voyage_pilot_create(const shape_set *shapes, pilot_style style);
void voyage_pilot_destroy(voyage_pilot *self);

command voyage_pilot_command(voyage_pilot *self, const voyage *game);

#endif
