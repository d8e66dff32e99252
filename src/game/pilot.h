/* A program that flies. It knows only what a player sees, and answers with the same commands as a
 * person. A seed gives the same flight everywhere. */
#ifndef GAME_PILOT_H
#define GAME_PILOT_H

#include "game/game.h"

typedef struct pilot pilot;

/* Borrows `kit`. Under rules that have no pilots it presses nothing. NULL when out of memory. */
pilot *pilot_create(const game_kit *kit, pilot_style style);
void pilot_destroy(pilot *self);

/* The command for the game's next tick. Call it once a tick; it notices a new run by itself. */
command pilot_command(pilot *self, const game_state *game);

/* As --pilot spells it. */
const char *pilot_style_name(pilot_style style);

#endif
