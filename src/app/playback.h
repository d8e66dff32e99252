/* A replay being watched. It can go to any tick: backwards by playing on from an earlier copy of
 * the game, or from the start. Failures return NULL, and SDL_GetError() gives the cause. */
#ifndef APP_PLAYBACK_H
#define APP_PLAYBACK_H

#include "render/scene.h"
#include "store/replay.h"

typedef struct playback {
    const replay *recording;
    game_state *game;
    scene *stage;
    int32_t goal;           /* the tick that it is at, or on its way to */
    int32_t first_mismatch; /* the tick at which it was found to differ from the recording, or 0 */

    game_state *mark;  /* a copy from a little before the goal */
    art *own_pictures; /* NULL while the caller's serve */
    scene *own_stage;
} playback;

/* The art that a run was made with: the built-in, or that with the files of `folder`. */
art *playback_load_art(const run_summary *run, const char *folder);

/* Borrows everything. If the replay needs other art than `pictures`, it loads its own. */
playback *playback_create(const replay *recording, const art *pictures, scene *stage,
                          const font *face, const char *folder);
void playback_destroy(playback *self);

/* Plays the next tick; false at the end. */
bool playback_tick(playback *self);

/* Sets the goal. playback_catch_up then gets there, a few milliseconds' work a call. */
void playback_seek(playback *self, int32_t tick);
void playback_catch_up(playback *self);

bool playback_is_seeking(const playback *self);
bool playback_is_at_end(const playback *self);

#endif
