/* Replays as .hlr files; docs/formats.md gives the layout.
 * After a failure SDL_GetError() gives the cause, and the replay is empty. */
#ifndef STORE_REPLAY_FILE_H
#define STORE_REPLAY_FILE_H

#include "base/file.h"
#include "store/replay.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_HEADER_SIZE = 64,
    /* A day's run with another command on every tick. */
    REPLAY_MAX_FILE_SIZE =
        REPLAY_HEADER_SIZE + 2 * GAME_MAX_TICKS + 4 * (GAME_MAX_TICKS / TICKS_PER_SECOND) + 4,
};

/* Both replace what `self` held. Rules that this release lacks give READ_NEWER. */
read_status replay_parse(replay *self, const uint8_t *data, size_t size);
read_status replay_load(replay *self, const char *path);

/* `data` is NULL when out of memory. */
bytes replay_encode(const replay *self);
bool replay_save(const replay *self, const char *path);

#endif
