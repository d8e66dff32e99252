/* A run as its commands, with a checksum a second: recorded, and played back with checks.
 * All zero is an empty replay. Failures leave their cause in SDL_GetError(). */
#ifndef STORE_REPLAYS_REPLAY_H
#define STORE_REPLAYS_REPLAY_H

#include "store/runs/run_summary.h"

/* A packed command: x + 15 and y + 15 in five bits each, then focus, fire and ghost. */
enum { COMMAND_BITS = 13 };

typedef struct replay {
    run_summary run;
    uint16_t *commands;  /* packed, one a tick */
    uint32_t *checksums; /* the low half of game_hash after each whole second */
    int32_t capacity;    /* in ticks */
} replay;

uint16_t command_pack(command input);
command command_unpack(uint16_t packed);

/* Frees its memory and leaves it empty. */
void replay_clear(replay *self);

bool replay_reserve(replay *self, int32_t ticks);

/* Begins to record a game that has just been started. */
void replay_begin(replay *self, const game_state *game, run_ranking ranking);

/* Ticks the game, which must not be over, on exactly the command that is stored.
 * False, with the game left as it was, when out of memory. */
bool replay_record_tick(replay *self, game_state *game, command input);

/* Notes how the run stands. Call it before saving. */
void replay_finish(replay *self, const game_state *game);

/* Of a replay that was recorded or loaded, and so names nothing unknown. It lacks any map. */
game_setup replay_setup(const replay *self);

/* Puts a game at the replay's start. `charted` counts only if the stage needs one. */
void replay_start(const replay *self, game_state *game, const stage_map *map);

/* Whether a game that was started from the replay's setup has ticks left to play. */
bool replay_has_more(const replay *self, const game_state *game);

/* Plays the next tick. False if the game is then found to differ from the recording. */
bool replay_play_tick(const replay *self, game_state *game);

/* Plays all of it, with the map that the game has. False names the first second that differs. */
bool replay_verify(const replay *self, game_state *game);

#endif
