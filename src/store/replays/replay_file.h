/* Replays as .hlr files; docs/formats.md gives the layout.
 * After a failure SDL_GetError() gives the cause, and the replay is empty. */
#ifndef STORE_REPLAYS_REPLAY_FILE_H
#define STORE_REPLAYS_REPLAY_FILE_H

#include "base/reader.h"
#include "base/span.h"
#include "store/replays/replay.h"
#include "store/replays/replay_header.h"

/* A day's run with another command on every tick, and the largest stage. */
enum {
    REPLAY_MAX_ADDRESS_SIZE = SENDER_NAME_SIZE + 4,
    REPLAY_MAX_FILE_SIZE = REPLAY_MAX_HEADER_SIZE + REPLAY_MAX_ADDRESS_SIZE +
                           CARRIED_STAGE_MAX_SIZE + 2 * GAME_MAX_TICKS +
                           4 * (GAME_MAX_TICKS / TICKS_PER_SECOND) + 4
};

/* Both replace what `self` held. Rules, a stage, a ship or a level that this release lacks give
 * READ_NEWER. */
read_status replay_parse(replay *self, const uint8_t *data, size_t size);
read_status replay_load(replay *self, const char *path);

/* For one whose run is known: checks a sender and a stage against their limits, and copies them. */
read_status replay_take_baggage(replay *self, span sender, reader parcel);

/* Whether the file begins as one does, whatever its name. */
bool replay_is_at(const char *path);

/* `data` is NULL when out of memory. */
bytes replay_encode(const replay *self);
bool replay_save(const replay *self, const char *path);

#endif
