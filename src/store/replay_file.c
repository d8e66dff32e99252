#include "store/replay_file.h"

#include "base/crc.h"
#include "store/calendar.h"

#include <SDL.h>

static const char MAGIC[] = "HLREPLAY";

enum {
    MAGIC_SIZE = sizeof MAGIC - 1,
    CRC_SIZE = 4,
    /* A word is a packed command and, above it, how many more ticks it lasts. */
    COMMAND_MASK = (1 << COMMAND_BITS) - 1,
    LONGEST_STRETCH = 1 << (16 - COMMAND_BITS),
    FLAG_CRASHED = 1,
    FLAG_ASSISTED = 2,
    FLAG_REPLACED_ART = 4,
    ALL_FLAGS = 7,
};

/* Numbers are little-endian. Both move the cursor on. */
static void put(uint8_t **cursor, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        *(*cursor)++ = (uint8_t)(value >> 8 * i);
    }
}

static uint64_t take(const uint8_t **cursor, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint64_t)(*cursor)[i] << 8 * i;
    }
    *cursor += size;
    return value;
}

static uint64_t file_size(uint64_t words, int32_t ticks) {
    return REPLAY_HEADER_SIZE + 2 * words + 4 * (uint64_t)(ticks / TICKS_PER_SECOND) + CRC_SIZE;
}

static void put_header(uint8_t *cursor, const run_summary *run, size_t words) {
    int flags = (run->crashed ? FLAG_CRASHED : 0) | (run->assisted ? FLAG_ASSISTED : 0) |
                (run->replaced_art ? FLAG_REPLACED_ART : 0);
    SDL_memcpy(cursor, MAGIC, MAGIC_SIZE);
    cursor += MAGIC_SIZE;
    put(&cursor, REPLAY_FORMAT, 2);
    put(&cursor, run->rules_version, 2);
    put(&cursor, run->mode, 1);
    put(&cursor, run->setup.first_sector, 1);
    put(&cursor, flags, 1);
    put(&cursor, run->closest_shave - NO_GAP, 1);
    put(&cursor, run->setup.seed, 8);
    put(&cursor, run->fingerprint, 8);
    put(&cursor, run->played_at, 8);
    put(&cursor, run->score, 8);
    put(&cursor, run->hash, 8);
    put(&cursor, run->ticks, 4);
    put(&cursor, words, 4);
}

bytes replay_encode(const replay *self) {
    int32_t ticks = self->run.ticks;
    uint8_t *data = SDL_malloc((size_t)file_size(ticks, ticks));
    if (!data) {
        SDL_OutOfMemory();
        return (bytes){0};
    }
    uint8_t *cursor = data + REPLAY_HEADER_SIZE;
    size_t words = 0;
    for (int32_t tick = 0; tick < ticks; words++) {
        int stretch = 1;
        while (stretch < LONGEST_STRETCH && tick + stretch < ticks &&
               self->commands[tick + stretch] == self->commands[tick]) {
            stretch++;
        }
        put(&cursor, self->commands[tick] | (stretch - 1) << COMMAND_BITS, 2);
        tick += stretch;
    }
    for (int second = 0; second < ticks / TICKS_PER_SECOND; second++) {
        put(&cursor, self->checksums[second], 4);
    }
    put_header(data, &self->run, words);
    put(&cursor, crc_of(data, (size_t)(cursor - data)), CRC_SIZE);
    return (bytes){data, (size_t)(cursor - data)};
}

static read_status damaged(const char *cause) {
    SDL_SetError("%s", cause);
    return READ_DAMAGED;
}

static read_status check_kind(const uint8_t *data, size_t size) {
    if (size == 0) {
        return damaged("it is empty");
    }
    if (SDL_memcmp(data, MAGIC, SDL_min(size, (size_t)MAGIC_SIZE)) != 0) {
        return damaged("it is not a Hairline replay");
    }
    if (size < MAGIC_SIZE + 2) {
        return damaged("it is cut short");
    }
    const uint8_t *cursor = data + MAGIC_SIZE;
    int format = (int)take(&cursor, 2);
    if (format > REPLAY_FORMAT) {
        SDL_SetError("it is from a newer release (replay format %d)", format);
        return READ_NEWER;
    }
    if (format < REPLAY_FORMAT) {
        return damaged("it is damaged: there is no replay format 0");
    }
    return size < REPLAY_HEADER_SIZE ? damaged("it is cut short") : READ_OK;
}

static read_status take_header(const uint8_t *cursor, run_summary *run, uint64_t *words) {
    cursor += MAGIC_SIZE + 2;
    run->rules_version = (int)take(&cursor, 2);
    uint64_t mode = take(&cursor, 1);
    run->setup.first_sector = (int)take(&cursor, 1);
    uint64_t flags = take(&cursor, 1);
    run->closest_shave = (int)take(&cursor, 1) + NO_GAP;
    run->setup.seed = take(&cursor, 8);
    run->fingerprint = take(&cursor, 8);
    uint64_t played_at = take(&cursor, 8);
    uint64_t score = take(&cursor, 8);
    run->hash = take(&cursor, 8);
    uint64_t ticks = take(&cursor, 4);
    *words = take(&cursor, 4);
    if (ticks > GAME_MAX_TICKS) {
        return damaged("it is longer than the limit of 24 hours");
    }
    if (mode >= MODE_COUNT || run->setup.first_sector > GAME_MAX_FIRST_SECTOR ||
        flags > ALL_FLAGS || run->closest_shave > SKIM_REACH || run->rules_version == 0 ||
        played_at > CALENDAR_LAST_SECOND || score > INT64_MAX || *words > ticks ||
        *words * LONGEST_STRETCH < ticks) {
        return damaged("it is damaged: its header holds an impossible value");
    }
    run->mode = (run_mode)mode;
    run->crashed = (flags & FLAG_CRASHED) != 0;
    run->assisted = (flags & FLAG_ASSISTED) != 0;
    run->replaced_art = (flags & FLAG_REPLACED_ART) != 0;
    run->played_at = (int64_t)played_at;
    run->score = (int64_t)score;
    run->ticks = (int32_t)ticks;
    return READ_OK;
}

static read_status check_whole(const uint8_t *data, size_t size, uint64_t expected_size) {
    if (size != expected_size) {
        SDL_SetError("it is %s: %llu bytes, where its header promises %llu",
                     size < expected_size ? "cut short" : "too long", (unsigned long long)size,
                     (unsigned long long)expected_size);
        return READ_DAMAGED;
    }
    const uint8_t *cursor = data + size - CRC_SIZE;
    if (take(&cursor, CRC_SIZE) != crc_of(data, size - CRC_SIZE)) {
        return damaged("it has been altered or damaged: its checksum does not match");
    }
    return READ_OK;
}

static read_status take_body(replay *self, const uint8_t *cursor, uint64_t words) {
    int32_t tick = 0;
    for (uint64_t i = 0; i < words; i++) {
        uint64_t word = take(&cursor, 2);
        uint16_t packed = (uint16_t)(word & COMMAND_MASK);
        int32_t end = tick + 1 + (int32_t)(word >> COMMAND_BITS);
        if (end > self->run.ticks) {
            return damaged("it is damaged: it has more commands than ticks");
        }
        if (command_pack(command_unpack(packed)) != packed) {
            return damaged("it is damaged: a command steers beyond full tilt");
        }
        while (tick < end) {
            self->commands[tick++] = packed;
        }
    }
    for (int second = 0; second < self->run.ticks / TICKS_PER_SECOND; second++) {
        self->checksums[second] = (uint32_t)take(&cursor, 4);
    }
    return tick == self->run.ticks ? READ_OK
                                   : damaged("it is damaged: it has fewer commands than ticks");
}

static read_status parse(replay *self, const uint8_t *data, size_t size) {
    uint64_t words = 0;
    read_status status = check_kind(data, size);
    if (status == READ_OK) {
        status = take_header(data, &self->run, &words);
    }
    if (status == READ_OK) {
        status = check_whole(data, size, file_size(words, self->run.ticks));
    }
    if (status != READ_OK) {
        return status;
    }
    if (!rules_find(self->run.rules_version)) {
        SDL_SetError("it is from a newer release (rules version %d)", self->run.rules_version);
        return READ_NEWER;
    }
    if (!replay_reserve(self, self->run.ticks)) {
        return READ_FAILED;
    }
    return take_body(self, data + REPLAY_HEADER_SIZE, words);
}

read_status replay_parse(replay *self, const uint8_t *data, size_t size) {
    read_status status = parse(self, data, size);
    if (status != READ_OK) {
        replay_clear(self);
    }
    return status;
}

read_status replay_load(replay *self, const char *path) {
    bytes file;
    replay_clear(self);
    read_status status = file_read(path, REPLAY_MAX_FILE_SIZE, &file);
    if (status == READ_OK) {
        status = replay_parse(self, file.data, file.size);
    }
    SDL_free(file.data);
    return status;
}

bool replay_save(const replay *self, const char *path) {
    bytes file = replay_encode(self);
    bool saved = file.data && file_write(path, file.data, file.size);
    SDL_free(file.data);
    return saved;
}
