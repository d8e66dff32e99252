/* A run as its commands, with a checksum a second: recorded, and played back with checks.
 * All zero is an empty replay. Failures leave their cause in SDL_GetError(). */
#ifndef STORE_REPLAYS_REPLAY_H
#define STORE_REPLAYS_REPLAY_H

#include "base/file.h"
#include "store/runs/run_summary.h"

/* A packed command: x + 15 and y + 15 in five bits each, then focus, fire and ghost. */
enum { COMMAND_BITS = 13 };

enum { CARRIED_STAGE_MAX_SIZE = 12 << 20 };

/* A challenge is played through before it is shown, and so is no longer than this. */
enum { CHALLENGE_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND };

typedef struct replay {
    run_summary run;
    uint16_t *commands;  /* packed, one a tick */
    uint32_t *checksums; /* the low half of game_hash after each whole second */
    int32_t capacity;    /* in ticks */
    /* Only in one that leaves the game. */
    bytes stage;                   /* a player's own, as stages/parcel.h packs it */
    char sender[SENDER_NAME_SIZE]; /* printable ASCII; with one, it is a challenge */
} replay;

uint16_t command_pack(command input);
command command_unpack(uint16_t packed);

/* Frees its memory and leaves it empty. */
void replay_clear(replay *self);

bool replay_reserve(replay *self, int32_t ticks);

/* Into an empty one, without the stage. False when out of memory. */
bool replay_copy(replay *self, const replay *from);

/* Begins to record a game that has just been started. */
void replay_begin(replay *self, const game_state *game, run_ranking ranking);

/* Ticks the game, which must not be over, on exactly the command that is stored.
 * False, with the game left as it was, when out of memory. */
bool replay_record_tick(replay *self, game_state *game, command input);

/* Notes how the run stands. Call it before saving. */
void replay_finish(replay *self, const game_state *game);

/* Records up to that many more of another's commands, whatever that says of them. False when out of
 * memory. */
bool replay_rerecord(replay *self, const replay *from, game_state *game, int32_t ticks);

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
