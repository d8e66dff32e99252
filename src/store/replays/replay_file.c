#include "store/replays/replay_file.h"

#include "base/array.h"
#include "base/crc.h"
#include "base/error.h"
#include "base/stream.h"

enum {
    CRC_SIZE = 4,
    /* A word is a packed command and, above it, how many more ticks it lasts. */
    COMMAND_MASK = (1 << COMMAND_BITS) - 1,
    LONGEST_STRETCH = 1 << (16 - COMMAND_BITS),
};

/* Of all that follows the header. */
static uint64_t body_size(uint64_t words, int32_t ticks) {
    return 2 * words + 4 * (uint64_t)(ticks / TICKS_PER_SECOND) + CRC_SIZE;
}

/* For how many ticks one word can stand, from `tick` on. */
static int stretch_at(const replay *self, int32_t tick) {
    int stretch = 1;
    while (stretch < LONGEST_STRETCH && tick + stretch < self->run.ticks &&
           self->commands[tick + stretch] == self->commands[tick]) {
        stretch++;
    }
    return stretch;
}

static void put_counted(uint8_t **cursor, const void *data, size_t size, int count_size) {
    replay_put_number(cursor, size, count_size);
    if (data) {
        SDL_memcpy(*cursor, data, size);
        *cursor += size;
    }
}

bytes replay_encode(const replay *self) {
    int32_t ticks = self->run.ticks;
    uint32_t words = 0;
    for (int32_t tick = 0; tick < ticks; tick += stretch_at(self, tick)) {
        words++;
    }
    uint8_t *data = SDL_malloc(REPLAY_MAX_HEADER_SIZE + REPLAY_MAX_ADDRESS_SIZE + self->stage.size +
                               (size_t)body_size(words, ticks));
    if (!data) {
        error_out_of_memory();
        return (bytes){0};
    }
    uint8_t *cursor = data;
    bool is_plain = !self->stage.data && !self->sender[0];
    replay_header_put(&cursor, is_plain ? PLAIN_REPLAY_FORMAT : REPLAY_FORMAT, &self->run, words);
    if (!is_plain) {
        put_counted(&cursor, self->sender, SDL_strlen(self->sender), 1);
        put_counted(&cursor, self->stage.data, self->stage.size, 4);
    }
    for (int32_t tick = 0, stretch; tick < ticks; tick += stretch) {
        stretch = stretch_at(self, tick);
        replay_put_number(&cursor, self->commands[tick] | (stretch - 1) << COMMAND_BITS, 2);
    }
    for (int second = 0; second < ticks / TICKS_PER_SECOND; second++) {
        replay_put_number(&cursor, self->checksums[second], 4);
    }
    replay_put_number(&cursor, crc_of(data, (size_t)(cursor - data)), CRC_SIZE);
    return (bytes){data, (size_t)(cursor - data)};
}

/* `file` stands at the end of its header. */
static read_status check_whole(reader file, uint64_t words, int32_t ticks) {
    if (words > (uint64_t)ticks || words * LONGEST_STRETCH < (uint64_t)ticks) {
        return replay_damaged("it is damaged: its header holds an impossible value");
    }
    uint64_t promised = file.at + body_size(words, ticks);
    if (file.size != promised) {
        error_set("it is %s: %llu bytes, where its header promises %llu",
                  file.size < promised ? "cut short" : "too long", (unsigned long long)file.size,
                  (unsigned long long)promised);
        return READ_DAMAGED;
    }
    reader_seek(&file, file.size - CRC_SIZE);
    if (reader_little(&file, CRC_SIZE) != crc_of(file.bytes, file.size - CRC_SIZE)) {
        return replay_damaged("it has been altered or damaged: its checksum does not match");
    }
    return READ_OK;
}

static read_status take_body(replay *self, reader *file, uint32_t words) {
    int32_t tick = 0;
    for (uint32_t i = 0; i < words; i++) {
        uint32_t word = reader_little(file, 2);
        uint16_t packed = (uint16_t)(word & COMMAND_MASK);
        int32_t end = tick + 1 + (int32_t)(word >> COMMAND_BITS);
        if (end > self->run.ticks) {
            return replay_damaged("it is damaged: it has more commands than ticks");
        }
        if (command_pack(command_unpack(packed)) != packed) {
            return replay_damaged("it is damaged: a command steers beyond full tilt");
        }
        while (tick < end) {
            self->commands[tick++] = packed;
        }
    }
    for (int second = 0; second < self->run.ticks / TICKS_PER_SECOND; second++) {
        self->checksums[second] = reader_little(file, 4);
    }
    return tick == self->run.ticks
               ? READ_OK
               : replay_damaged("it is damaged: it has fewer commands than ticks");
}

read_status replay_take_baggage(replay *self, span sender, reader parcel) {
    for (size_t i = 0; i < sender.length; i++) {
        if (i + 1 >= SENDER_NAME_SIZE || sender.text[i] < ' ' || sender.text[i] > '~') {
            return replay_damaged("it is damaged: its sender's name is no name");
        }
        self->sender[i] = sender.text[i];
    }
    self->sender[sender.length] = '\0';
    if (sender.length > 0 && self->run.ticks > CHALLENGE_MAX_TICKS) {
        return replay_damaged("it is longer than a challenge's limit of an hour");
    }
    if (parcel.size > CARRIED_STAGE_MAX_SIZE) {
        return replay_damaged("its stage is larger than the limit of 12 MB");
    }
    SDL_free(self->stage.data);
    self->stage =
        parcel.size > 0 ? bytes_copy((bytes){(uint8_t *)parcel.bytes, parcel.size}) : (bytes){0};
    return parcel.size == 0 || self->stage.data ? READ_OK : READ_FAILED;
}

static read_status parse(replay *self, const uint8_t *data, size_t size) {
    reader file = reader_over(data, size);
    uint32_t words = 0;
    int format = 0;
    read_status status = replay_header_take(&file, &format, &self->run, &words);
    bool has_baggage = status == READ_OK && format == REPLAY_FORMAT;
    reader sender = reader_part(&file, has_baggage ? reader_byte(&file) : 0);
    reader parcel = reader_part(&file, has_baggage ? reader_little(&file, 4) : 0);
    if (status == READ_OK) {
        status = file.ran_out ? replay_damaged("it is cut short")
                              : check_whole(file, words, self->run.ticks);
    }
    if (status == READ_OK) {
        status = replay_take_baggage(self, (span){(const char *)sender.bytes, sender.size}, parcel);
    }
    if (status != READ_OK) {
        return status;
    }
    game_setup setup;
    if (!run_id_resolve(&self->run.id, &setup)) {
        return READ_NEWER;
    }
    return replay_reserve(self, self->run.ticks) ? take_body(self, &file, words) : READ_FAILED;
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

bool replay_is_at(const char *path) {
    return stream_file_begins_with(path, REPLAY_MAGIC);
}
