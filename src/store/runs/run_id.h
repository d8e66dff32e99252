/* Names a run, as files do: all that must be known, besides its commands, to play it again. */
#ifndef STORE_RUNS_RUN_ID_H
#define STORE_RUNS_RUN_ID_H

#include "game/game.h"

enum { RUN_MAX_NUMBER = 65535 }; /* of the rules, the revision and the start */

typedef struct run_id {
    int rules;
    char stage[GAME_NAME_SIZE];
    int revision;
    uint64_t fingerprint;
    uint64_t seed;
    char ship[GAME_NAME_SIZE], level[GAME_NAME_SIZE]; /* empty where the rules give no choice */
    int start;
    char picture[MAP_FILE_NAME_SIZE]; /* the file that a player's own stage was made from */
} run_id;

/* With the fingerprint left at 0. */
run_id run_id_of_setup(game_setup setup);
run_id run_id_of(const game_state *game);

/* Of a run of Classic, with the seed and the fingerprint left at 0. */
run_id run_id_classic(void);
bool run_id_is_classic(const run_id *self);

/* A map is the same on every seed. */
bool run_id_has_seed(const run_id *self);

/* Whether a new run of its stage would have the same rules and revision. */
bool run_id_is_current(const run_id *self);

/* Whether its score is a distance, in metres. */
bool run_id_is_endless(const run_id *self);

/* Its stage's title, or its picture's name, or else the name of a stage that is not known. */
const char *run_id_title(const run_id *self);

/* All but its map. False if this release lacks something that it names, and SDL_GetError() says
 * what. */
bool run_id_resolve(const run_id *self, game_setup *setup);

#endif
