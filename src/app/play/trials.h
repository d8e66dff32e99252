/* The ways into trials and a player's own stages. Each tells the player of a failure, and then
 * changes nothing. */
#ifndef APP_PLAY_TRIALS_H
#define APP_PLAY_TRIALS_H

#include "app/state.h"

/* A trial, or a stage that was kept. */
bool trials_fly(app *host, const char *name);

/* The same, as a lesson or with a ship and a level, if `how` says so. */
bool trials_fly_as(app *host, const char *name, mode how);

bool trials_fly_stage(app *host, painted_stage *flown);

/* One that came with a challenge, or has been named. It need not have been flown. */
void trials_keep_stage(app *host, painted_stage *flown);

/* Opens Your pictures, with the stage of that name selected, or OWN_PREFIX. */
void trials_show_pictures(app *host, const char *name);

/* In the grid, from 0; past the last for any other stage. */
int trials_place(const stage *flown);

/* NULL after the last, and for any other stage. */
const stage *trials_next(const stage *flown);

#endif
