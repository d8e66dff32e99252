#include "store/runs/run_line.h"

#include "base/error.h"
#include "base/number.h"
#include "store/calendar.h"

/* Every line has the fields up to FIELD_HASH. */
typedef enum field_id {
    FIELD_RULES,
    FIELD_SEED,
    FIELD_SCORE,
    FIELD_TICKS,
    FIELD_TIME,
    FIELD_HASH,
    FIELD_SHAVE,
    FIELD_STAGE,
    FIELD_REVISION,
    FIELD_FINGERPRINT,
    FIELD_SHIP,
    FIELD_LEVEL,
    FIELD_START,
    FIELD_END,
    FIELD_ASSISTED,
    FIELD_REPLACED_ART,
    FIELD_CHOSEN_SEED,
    FIELD_PICTURE,
    FIELD_ANSWERS,
    FIELD_ANSWERS_FINISHED,
    FIELD_CHALLENGER,
    FIELD_CHALLENGER_ASSISTED,
    FIELD_COUNT
} field_id;

static const char *const FIELD_NAMES[FIELD_COUNT] = {"rules",       "seed",
                                                     "score",       "ticks",
                                                     "time",        "hash",
                                                     "shave",       "stage",
                                                     "revision",    "fingerprint",
                                                     "ship",        "level",
                                                     "start",       "end",
                                                     "assisted",    "replaced-art",
                                                     "chosen-seed", "picture",
                                                     "answers",     "answers-finished",
                                                     "challenger",  "challenger-assisted"};

/* Format 1 calls the first "endless". */
static const char *const RANKING_NAMES[RANKING_COUNT] = {"top", "daily", "practice"};

/* ---- Writing -------------------------------------------------------------------------------- */

static void put_text(run_line *line, field_id id, const char *value) {
    size_t length = SDL_strlen(line->text);
    if (value[0]) {
        SDL_snprintf(line->text + length, RUN_LINE_SIZE - length, " %s=%s", FIELD_NAMES[id], value);
    }
}

static void put_number(run_line *line, field_id id, uint64_t value) {
    char digits[24];
    bool hex = id == FIELD_HASH || id == FIELD_FINGERPRINT;
    SDL_snprintf(digits, sizeof digits, hex ? "%016llx" : "%llu", (unsigned long long)value);
    put_text(line, id, digits);
}

/* Two hexadecimal digits for each byte, since a value has only small letters and digits. */
static void put_in_hex(run_line *line, field_id id, const char *name) {
    char digits[2 * MAP_FILE_NAME_SIZE] = "";
    for (size_t i = 0; name[i]; i++) {
        SDL_snprintf(digits + 2 * i, 3, "%02x", (uint8_t)name[i]);
    }
    put_text(line, id, digits);
}

static void put_later_fields(run_line *line, const run_summary *run) {
    put_text(line, FIELD_STAGE, run->id.stage);
    put_number(line, FIELD_REVISION, run->id.revision);
    put_number(line, FIELD_FINGERPRINT, run->id.fingerprint);
    put_text(line, FIELD_SHIP, run->id.ship);
    put_text(line, FIELD_LEVEL, run->id.level);
    if (run->id.start > 0) {
        put_number(line, FIELD_START, run->id.start);
    }
    put_text(line, FIELD_END, run_end_name(run->end));
    put_text(line, FIELD_ASSISTED, run->assisted ? "1" : "");
    put_text(line, FIELD_REPLACED_ART, run->replaced_art ? "1" : "");
    put_text(line, FIELD_CHOSEN_SEED, run->chosen_seed ? "1" : "");
    put_in_hex(line, FIELD_PICTURE, run->id.picture);
    if (run_is_answer(run)) {
        put_number(line, FIELD_ANSWERS, run->answered.result.score);
        put_text(line, FIELD_ANSWERS_FINISHED, run->answered.result.has_finished ? "1" : "");
        put_in_hex(line, FIELD_CHALLENGER, run->answered.sender);
        put_text(line, FIELD_CHALLENGER_ASSISTED, run->answered.assisted ? "1" : "");
    }
    SDL_strlcat(line->text, run->extras, RUN_LINE_SIZE);
}

run_line run_line_print(const run_summary *run) {
    run_line line;
    SDL_strlcpy(line.text, RANKING_NAMES[run->ranking], RUN_LINE_SIZE);
    put_number(&line, FIELD_RULES, run->id.rules);
    put_number(&line, FIELD_SEED, run->id.seed);
    put_number(&line, FIELD_SCORE, run->score);
    put_number(&line, FIELD_TICKS, run->ticks);
    put_number(&line, FIELD_TIME, run->played_at);
    put_number(&line, FIELD_HASH, run->hash);
    if (run->closest_shave != NO_GAP) {
        put_number(&line, FIELD_SHAVE, run->closest_shave);
    }
    put_later_fields(&line, run);
    return line;
}

/* ---- Reading -------------------------------------------------------------------------------- */

/* A line's values, which remembers having met a bad one, so that it is checked once. */
typedef struct fields {
    span values[FIELD_COUNT]; /* empty if absent */
    bool damaged;
} fields;

static bool is_word(span text) {
    for (size_t i = 0; i < text.length; i++) {
        char letter = text.text[i];
        if (!(letter >= 'a' && letter <= 'z') && !(letter >= '0' && letter <= '9') &&
            letter != '-') {
            return false;
        }
    }
    return text.length > 0;
}

static uint64_t take_number(fields *self, field_id id, uint64_t most) {
    span text = self->values[id];
    unsigned base = id == FIELD_HASH || id == FIELD_FINGERPRINT ? 16 : 10;
    uint64_t value = 0;
    if (text.length > 0 || id <= FIELD_HASH) {
        self->damaged |= !number_parse(text.text, text.length, base, most, &value);
    }
    return value;
}

static void take_name(fields *self, field_id id, char name[GAME_NAME_SIZE]) {
    span text = self->values[id];
    self->damaged |= text.length >= GAME_NAME_SIZE;
    if (text.length > 0) {
        SDL_snprintf(name, GAME_NAME_SIZE, "%.*s", (int)text.length, text.text);
    }
}

static void take_from_hex(fields *self, field_id id, char *name, size_t size) {
    span digits = self->values[id];
    self->damaged |= digits.length % 2 != 0 || digits.length / 2 >= size;
    for (size_t i = 0; !self->damaged && i < digits.length / 2; i++) {
        uint64_t letter = 0;
        self->damaged =
            !number_parse(digits.text + 2 * i, 2, 16, UINT8_MAX, &letter) || letter < ' ';
        name[i] = (char)letter;
    }
}

static game_end take_end(fields *self) {
    span text = self->values[FIELD_END];
    for (game_end end = END_NONE; end <= END_WON; end++) {
        if (text.length == 0 || span_equals(text, run_end_name(end))) {
            return end;
        }
    }
    self->damaged = true;
    return END_NONE;
}

static run_ranking take_ranking(fields *self, span word) {
    for (run_ranking ranking = RANKING_TOP_TEN; ranking < RANKING_COUNT; ranking++) {
        if (span_equals(word, RANKING_NAMES[ranking])) {
            return ranking;
        }
    }
    self->damaged |= !span_equals(word, "endless");
    return RANKING_TOP_TEN;
}

/* Without a stage it is Classic. */
static run_id take_id(fields *self) {
    run_id id = run_id_classic();
    id.rules = (int)take_number(self, FIELD_RULES, RUN_MAX_NUMBER);
    if (self->values[FIELD_STAGE].length > 0) {
        take_name(self, FIELD_STAGE, id.stage);
        id.revision = (int)take_number(self, FIELD_REVISION, RUN_MAX_NUMBER);
    }
    id.fingerprint = take_number(self, FIELD_FINGERPRINT, UINT64_MAX);
    id.seed = take_number(self, FIELD_SEED, UINT64_MAX);
    take_name(self, FIELD_SHIP, id.ship);
    take_name(self, FIELD_LEVEL, id.level);
    take_from_hex(self, FIELD_PICTURE, id.picture, sizeof id.picture);
    id.start = (int)take_number(self, FIELD_START, RUN_MAX_NUMBER);
    return id;
}

static void take_outcome(fields *self, run_summary *run) {
    run->played_at = (int64_t)take_number(self, FIELD_TIME, CALENDAR_LAST_SECOND);
    run->assisted = take_number(self, FIELD_ASSISTED, 1);
    run->replaced_art = take_number(self, FIELD_REPLACED_ART, 1);
    run->chosen_seed = take_number(self, FIELD_CHOSEN_SEED, 1);
    run->ticks = (int32_t)take_number(self, FIELD_TICKS, GAME_MAX_TICKS);
    run->score = (int64_t)take_number(self, FIELD_SCORE, INT64_MAX);
    run->hash = take_number(self, FIELD_HASH, UINT64_MAX);
    bool shaved = self->values[FIELD_SHAVE].length > 0;
    run->closest_shave = shaved ? (int)take_number(self, FIELD_SHAVE, FIELD_WIDTH) : NO_GAP;
    run->end = take_end(self);
    run->answered.result.has_finished = take_number(self, FIELD_ANSWERS_FINISHED, 1);
    run->answered.result.score = (int64_t)take_number(self, FIELD_ANSWERS, INT64_MAX);
    take_from_hex(self, FIELD_CHALLENGER, run->answered.sender, sizeof run->answered.sender);
    run->answered.assisted = take_number(self, FIELD_CHALLENGER_ASSISTED, 1);
}

/* False if the unknown fields do not fit `extras`. */
static bool sort_fields(fields *self, span rest, char extras[RUN_EXTRAS_SIZE]) {
    size_t used = 0;
    while (rest.length > 0 && used < RUN_EXTRAS_SIZE && !self->damaged) {
        span whole = span_split(&rest, ' ');
        span value = whole;
        span name = span_split(&value, '=');
        int id = 0;
        while (id < FIELD_COUNT && !span_equals(name, FIELD_NAMES[id])) {
            id++;
        }
        self->damaged = !is_word(name) || !is_word(value);
        if (id < FIELD_COUNT) {
            self->damaged |= self->values[id].length > 0;
            self->values[id] = value;
        } else if (!self->damaged) {
            used += (size_t)SDL_snprintf(extras + used, RUN_EXTRAS_SIZE - used, " %.*s",
                                         (int)whole.length, whole.text);
        }
    }
    return used < RUN_EXTRAS_SIZE;
}

read_status run_line_parse(span line, run_summary *run) {
    fields found = {.damaged = line.length >= RUN_LINE_SIZE};
    *run = (run_summary){.ranking = take_ranking(&found, span_split(&line, ' '))};
    if (!sort_fields(&found, line, run->extras)) {
        error_set("it is from a newer release (a run has more fields than this one can keep)");
        return READ_NEWER;
    }
    run->id = take_id(&found);
    take_outcome(&found, run);
    if (found.damaged) {
        error_set("it is damaged: a run's description holds an impossible value");
        return READ_DAMAGED;
    }
    return READ_OK;
}
