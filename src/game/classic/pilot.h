/* The autopilot. It sees what a player sees, looks ahead on a copy of the game, and answers with
 * the same commands as a person. It never uses Pulse. Integers only: a seed gives the same flight
 * everywhere. */
#ifndef GAME_CLASSIC_PILOT_H
#define GAME_CLASSIC_PILOT_H

#include "game/classic/world.h"

typedef struct autopilot autopilot;

/* Borrows `shapes`. NULL when out of memory. */
PRIVATE autopilot *autopilot_create(const shape_table *shapes, pilot_style style);
PRIVATE void autopilot_destroy(autopilot *self);

/* The command for the game's next tick. Call it once a tick; it notices a new run by itself. */
PRIVATE command autopilot_command(autopilot *self, const world *game);

#endif
