/* A replay being watched. It can go to any tick, by playing on from an earlier copy of the game. */
#ifndef APP_REPLAY_PLAYBACK_H
#define APP_REPLAY_PLAYBACK_H

#include "app/replay/snapshots.h"
#include "art/shelf.h"
#include "render/scene.h"
#include "store/replays/replay.h"

typedef struct playback {
    const replay *recording;
    game_state *game;
    scene *scene;
    snapshots copies;
    int32_t goal;           /* the tick that it is at, or on its way to */
    int32_t first_mismatch; /* the tick at which it was found to differ from the recording, or 0 */
} playback;

/* A game at the replay's start, with the art that it was made with, and its map or NULL. NULL on
 * failure, and SDL_GetError() says why. */
game_state *playback_create_game(const replay *recording, art_shelf *pictures,
                                 const stage_map *map);

/* Borrows everything. It fails as above; release it even then. */
bool playback_start(playback *self, const replay *recording, art_shelf *pictures,
                    const stage_map *map, scene *shown);
void playback_release(playback *self);

/* Plays the next tick; false at the end. */
bool playback_tick(playback *self);

/* Sets the goal. playback_catch_up then gets there, a few milliseconds' work a call. */
void playback_seek(playback *self, int32_t tick);
void playback_catch_up(playback *self);

bool playback_is_seeking(const playback *self);
bool playback_is_at_end(const playback *self);

#endif
