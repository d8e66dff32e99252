/* The autopilot. It sees what a player sees, looks ahead on a copy of the game, and answers with
 * the same commands as a person. It never uses Pulse. Integers only: a seed gives the same flight
 * everywhere. */
#ifndef PILOT_PILOT_H
#define PILOT_PILOT_H

#include "game/game.h"

typedef enum pilot_style {
    PILOT_SKIMMER,  /* the autopilot proper: flies close for points */
    PILOT_CAUTIOUS, /* keeps as far from rock as it can */
    PILOT_BEGINNER, /* reacts after 250 ms, with unsteady hands */
} pilot_style;

typedef struct pilot pilot;

/* Borrows `shapes`. NULL when out of memory. */
pilot *pilot_create(const shape_table *shapes, pilot_style style);
void pilot_destroy(pilot *self);

/* The command for the game's next tick. Call it once a tick; it notices a new run by itself. */
command pilot_command(pilot *self, const game_state *game);

#endif
