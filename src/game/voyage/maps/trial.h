/* The way through a map: a wait for its drill, the flight to its finish, and a short rest in
 * which its medal is given. */
#ifndef GAME_VOYAGE_MAPS_TRIAL_H
#define GAME_VOYAGE_MAPS_TRIAL_H

#include "game/voyage/state.h"

/* With that column of the map at the left edge. */
void trial_begin(voyage *game, int column);

/* Before anything moves. */
void trial_tick(voyage *game);

/* DRILL_NONE once the field has stopped waiting. */
drill_kind trial_awaited(const voyage *game);

/* Of its goal, so far. */
int trial_result(const voyage *game);

/* Fills in the view's world, trial and tally. */
void trial_describe(const voyage *game, game_view *view);

#endif
