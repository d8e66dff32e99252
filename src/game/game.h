/* A run under any set of rules. It owns every entity, takes one command a tick, and shows itself
 * to the rest of the program only as a view. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/kit.h"

typedef struct game_state game_state;

/* Borrows `kit`, and allocates all that any run will need. It starts the rules' first stage.
 * NULL when out of memory. */
game_state *game_create(const game_kit *kit);

/* A copy without the room that playing needs: only game_copy's source. NULL when out of memory. */
game_state *game_snapshot(const game_state *game);

/* For both. NULL is harmless. */
void game_destroy(game_state *game);

/* The stage must be one of the game's rules. A start beyond its last is taken as the last. */
void game_start(game_state *game, game_setup setup);

/* Once the run is over it only clears the events. */
void game_tick(game_state *game, command input);

/* A deep copy between two games of one kit. */
void game_copy(game_state *to, const game_state *from);

/* Of all that can change the run's future, and the same on every platform. */
uint64_t game_hash(const game_state *game);

game_view game_view_of(const game_state *game);

/* What firing with that command would do now: nothing, if it has no landing. It is a search, and so
 * not in the view. */
cut_view game_guide(const game_state *game, command aimed);

/* Replaces what the list held. Its figures last until the game next changes. */
void game_list_figures(const game_state *game, figure_list *list);

int32_t game_ticks(const game_state *game);

/* Crashed, won, or a day long. */
bool game_is_over(const game_state *game);

const game_kit *game_kit_of(const game_state *game);
game_setup game_setup_of(const game_state *game);

/* The rules' own state, for their pilots and their tests. */
void *game_world(const game_state *game);

#endif
