#include "store/replays/replay_header.h"

#include "base/error.h"
#include "game/catalog.h"
#include "store/calendar.h"

static const char MAGIC[] = REPLAY_MAGIC;

enum { MAGIC_SIZE = sizeof MAGIC - 1, FORMAT_1_WIDEST_SHAVE = 8 };
enum { FLAG_CRASHED = 1, FLAG_ASSISTED = 2, FLAG_REPLACED_ART = 4, ALL_FLAGS = 7 };

void replay_put_number(uint8_t **cursor, uint64_t value, int size) {
    for (int i = 0; i < size; i++) {
        *(*cursor)++ = (uint8_t)(value >> 8 * i);
    }
}

static void put_text(uint8_t **cursor, span text) {
    SDL_memcpy(*cursor, text.text, text.length);
    *cursor += text.length;
}

void replay_header_put(uint8_t **cursor, int format, const run_summary *run, uint32_t words) {
    run_line line = run_line_print(run);
    put_text(cursor, span_of(MAGIC));
    replay_put_number(cursor, (uint64_t)format, 2);
    replay_put_number(cursor, SDL_strlen(line.text), 2);
    put_text(cursor, span_of(line.text));
    replay_put_number(cursor, words, 4);
}

read_status replay_damaged(const char *cause) {
    error_set("%s", cause);
    return READ_DAMAGED;
}

static uint64_t take_wide(reader *file) {
    uint64_t low = reader_little(file, 4);
    return (uint64_t)reader_little(file, 4) << 32 | low;
}

static read_status take_format_1(reader *file, run_summary *run) {
    *run = (run_summary){.id = run_id_classic()};
    run->id.rules = (int)reader_little(file, 2);
    uint32_t ranking = reader_byte(file);
    run->id.start = (int)reader_byte(file);
    uint32_t flags = reader_byte(file);
    run->closest_shave = (int)reader_byte(file) + NO_GAP;
    run->id.seed = take_wide(file);
    run->id.fingerprint = take_wide(file);
    uint64_t played_at = take_wide(file);
    uint64_t score = take_wide(file);
    run->hash = take_wide(file);
    uint32_t ticks = reader_little(file, 4);
    if (ticks > GAME_MAX_TICKS) {
        return replay_damaged("it is longer than the limit of 24 hours");
    }
    if (ranking >= RANKING_COUNT || run->id.start > catalog_classic()->last_start ||
        flags > ALL_FLAGS || run->closest_shave > FORMAT_1_WIDEST_SHAVE || run->id.rules == 0 ||
        played_at > CALENDAR_LAST_SECOND || score > INT64_MAX) {
        return replay_damaged("it is damaged: its header holds an impossible value");
    }
    run->ranking = (run_ranking)ranking;
    run->end = flags & FLAG_CRASHED ? END_CRASHED : END_NONE;
    run->assisted = (flags & FLAG_ASSISTED) != 0;
    run->replaced_art = (flags & FLAG_REPLACED_ART) != 0;
    run->played_at = (int64_t)played_at;
    run->score = (int64_t)score;
    run->ticks = (int32_t)ticks;
    return READ_OK;
}

static read_status take_format_2(reader *file, run_summary *run) {
    reader line = reader_part(file, reader_little(file, 2));
    return run_line_parse((span){(const char *)line.bytes, line.size}, run);
}

read_status replay_header_take(reader *file, int *format, run_summary *run, uint32_t *words) {
    if (file->size == 0) {
        return replay_damaged("it is empty");
    }
    if (SDL_memcmp(file->bytes, MAGIC, SDL_min(file->size, (size_t)MAGIC_SIZE)) != 0) {
        return replay_damaged("it is not a Hairline replay");
    }
    reader_take(file, MAGIC_SIZE);
    *format = (int)reader_little(file, 2);
    if (*format > REPLAY_FORMAT && !file->ran_out) {
        error_set("it is from a newer release (replay format %d)", *format);
        return READ_NEWER;
    }
    read_status status = *format == 0 ? replay_damaged("it is damaged: there is no replay format 0")
                         : *format == 1 ? take_format_1(file, run)
                                        : take_format_2(file, run);
    *words = reader_little(file, 4);
    return file->ran_out ? replay_damaged("it is cut short") : status;
}
