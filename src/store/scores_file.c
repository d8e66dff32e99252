#include "store/scores_file.h"

#include "base/crc.h"
#include "base/number.h"
#include "base/span.h"
#include "store/calendar.h"

#include <SDL.h>

#define FIRST_WORD "hairline-scores"

/* Each line but the first ends in " crc=" and eight digits. */
enum { LINE_SIZE = 256, SEAL_SIZE = 13 };

static bool take_word(span *line, const char *word) {
    span rest = *line;
    if (!span_is(span_split(&rest, ' '), word)) {
        return false;
    }
    *line = rest;
    return true;
}

static bool take_field(span *line, const char *name, unsigned base, uint64_t most,
                       uint64_t *value) {
    span field = span_split(line, ' ');
    return span_is(span_split(&field, '='), name) &&
           number_parse(field.text, field.length, base, most, value);
}

static bool take_seal(span *line) {
    if (line->length <= SEAL_SIZE || line->length > LINE_SIZE) {
        return false;
    }
    line->length -= SEAL_SIZE;
    span seal = {line->text + line->length, SEAL_SIZE};
    uint64_t crc = 0;
    return take_word(&seal, "") && take_field(&seal, "crc", 16, UINT32_MAX, &crc) &&
           crc == crc_of(line->text, line->length);
}

static bool take_run(span line, run_summary *run) {
    uint64_t rules = 0;
    uint64_t score = 0;
    uint64_t ticks = 0;
    uint64_t shave = 0;
    uint64_t time = 0;
    bool daily = take_word(&line, run_mode_name(MODE_DAILY));
    bool sound = (daily || take_word(&line, run_mode_name(MODE_ENDLESS))) &&
                 take_field(&line, "rules", 10, UINT16_MAX, &rules) &&
                 take_field(&line, "seed", 10, UINT64_MAX, &run->setup.seed) &&
                 take_field(&line, "score", 10, INT64_MAX, &score) &&
                 take_field(&line, "ticks", 10, GAME_MAX_TICKS, &ticks) &&
                 take_field(&line, "time", 10, CALENDAR_LAST_SECOND, &time) &&
                 take_field(&line, "hash", 16, UINT64_MAX, &run->hash);
    bool shaved = line.length > 0;
    sound = sound && (!shaved || take_field(&line, "shave", 10, SKIM_REACH, &shave));
    run->mode = daily ? MODE_DAILY : MODE_ENDLESS;
    run->rules_version = (int)rules;
    run->score = (int64_t)score;
    run->ticks = (int32_t)ticks;
    run->played_at = (int64_t)time;
    run->closest_shave = shaved ? (int)shave : NO_GAP;
    return sound && line.length == 0;
}

typedef struct tally {
    uint64_t runs_seen, runs_promised;
    bool has_totals;
} tally;

static read_status parse_line(scores *self, span line, tally *count) {
    if (!take_seal(&line)) {
        return READ_DAMAGED;
    }
    if (take_word(&line, "totals")) {
        uint64_t sector = 0;
        count->has_totals = take_field(&line, "runs", 10, INT32_MAX, &count->runs_promised) &&
                            take_field(&line, "sector", 10, GAME_MAX_FIRST_SECTOR, &sector);
        self->sector_reached = int_max(self->sector_reached, (int)sector);
        return count->has_totals ? READ_OK : READ_DAMAGED;
    }
    run_summary run = {0};
    if (!take_run(line, &run)) {
        return READ_DAMAGED;
    }
    count->runs_seen++;
    return scores_add(self, &run) ? READ_OK : READ_FAILED;
}

/* 0 unless it is the first line of a score file. */
static uint64_t format_of(span line) {
    uint64_t format = 0;
    if (take_word(&line, FIRST_WORD)) {
        span number = span_split(&line, ' ');
        number_parse(number.text, number.length, 10, UINT64_MAX, &format);
    }
    return format;
}

read_status scores_parse(scores *self, const uint8_t *data, size_t size) {
    span rest = span_skip_mark((span){(const char *)data, size});
    uint64_t format = format_of(span_trim(span_line(&rest)));
    if (format > SCORES_FORMAT) {
        SDL_SetError("it is from a newer release (scores format %llu)", (unsigned long long)format);
        return READ_NEWER;
    }
    int first_bad_line = format == SCORES_FORMAT ? 0 : 1;
    tally count = {0};
    for (int number = 2; rest.length > 0; number++) {
        span line = span_trim(span_line(&rest));
        read_status status = line.length > 0 ? parse_line(self, line, &count) : READ_OK;
        if (status == READ_FAILED) {
            return status;
        }
        if (status == READ_DAMAGED && first_bad_line == 0) {
            first_bad_line = number;
        }
    }
    if (first_bad_line > 0) {
        SDL_SetError("line %d is damaged", first_bad_line);
        return READ_DAMAGED;
    }
    if (!count.has_totals || count.runs_seen != count.runs_promised) {
        SDL_SetError("lines are missing or repeated");
        return READ_DAMAGED;
    }
    return READ_OK;
}

static size_t seal_line(char *line, int length) {
    unsigned crc = crc_of(line, (size_t)length);
    return (size_t)length + (size_t)SDL_snprintf(line + length, SEAL_SIZE + 2, " crc=%08x\n", crc);
}

static size_t print_run(char *line, const run_summary *run) {
    int length = SDL_snprintf(
        line, LINE_SIZE, "%s rules=%d seed=%llu score=%lld ticks=%d time=%lld hash=%016llx",
        run_mode_name(run->mode), run->rules_version, (unsigned long long)run->setup.seed,
        (long long)run->score, (int)run->ticks, (long long)run->played_at,
        (unsigned long long)run->hash);
    if (run->closest_shave != NO_GAP) {
        length += SDL_snprintf(line + length, 16, " shave=%d", run->closest_shave);
    }
    return seal_line(line, length);
}

bytes scores_encode(const scores *self) {
    char *text = SDL_malloc(((size_t)self->count + 2) * LINE_SIZE);
    if (!text) {
        SDL_OutOfMemory();
        return (bytes){0};
    }
    size_t size = (size_t)SDL_snprintf(text, LINE_SIZE, FIRST_WORD " %d\n", SCORES_FORMAT);
    size += seal_line(text + size, SDL_snprintf(text + size, LINE_SIZE, "totals runs=%d sector=%d",
                                                self->count, self->sector_reached));
    for (int i = 0; i < self->count; i++) {
        size += print_run(text + size, &self->runs[i]);
    }
    if (size > SCORES_MAX_FILE_SIZE) {
        SDL_free(text);
        SDL_SetError("it would pass the limit of %d bytes", SCORES_MAX_FILE_SIZE);
        return (bytes){0};
    }
    return (bytes){(uint8_t *)text, size};
}
