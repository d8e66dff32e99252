#include "stages/text.h"

#include "base/error.h"
#include "base/unicode.h"
#include "base/writer.h"
#include "game/catalog.h"
#include "stages/keys.h"
#include "store/settings/ini.h"

enum { QUOTED_LENGTH = 40 };

stage_text stage_text_default(void) {
    return (stage_text){.plan = {.world = catalog_of_kind(STAGE_WORLD, 0),
                                 .speed = 100,
                                 .spin = 40,
                                 .cuts = 3,
                                 .hull = 100,
                                 .ship = PLAYERS_CHOICE,
                                 .level = PLAYERS_CHOICE},
                        .rule = {GUESSED, GUESSED, GUESSED},
                        .ink = USUAL_INK,
                        .version = STAGE_TEXT_FORMAT};
}

bool stage_title_is_of_file(const char *title, const char *source) {
    return span_starts(span_of(source), title);
}

typedef struct reading {
    stage_text *values;
    stage_notes *notes;
    int line_of[STAGE_KEY_COUNT]; /* where each was last set */
} reading;

static int quoted_length(span text) {
    return (int)SDL_min(text.length, (size_t)QUOTED_LENGTH);
}

static int nearest_key(span name) {
    for (int key = 0; key < STAGE_KEY_COUNT; key++) {
        if (span_equals(name, stage_key_name(key))) {
            return key;
        }
    }
    int nearest = 0;
    for (int key = 0; key < STAGE_KEY_COUNT; key++) {
        if (span_resembles(name, stage_key_name(key))) {
            return key;
        }
        if (span_likeness(name, stage_key_name(key)) >
            span_likeness(name, stage_key_name(nearest))) {
            nearest = key;
        }
    }
    return nearest;
}

/* With any comment, since some values hold a comment's signs. */
static span after_sign(span line) {
    size_t at = 1;
    while (at < line.length && line.text[at] != '=' && line.text[at] != ':') {
        at++;
    }
    return span_trim(span_after(line, at + 1));
}

static void read_pair(reading *self, span name, span value, int number) {
    int key = nearest_key(name);
    const char *known = stage_key_name(key);
    if (!span_resembles(name, known)) {
        notes_add_line(self->notes, number, "\"%.*s\" is no key of a stage; the nearest is %s",
                       quoted_length(name), name.text, known);
        return;
    }
    bool is_again = self->line_of[key] > 0;
    key_words before = is_again ? stage_key_print(key, self->values) : (key_words){""};
    bool is_sound = stage_key_parse(key, self->values, value);
    key_words after = is_again || !is_sound ? stage_key_print(key, self->values) : before;
    if (!is_sound) {
        notes_add_line(self->notes, number, "%s = \"%.*s\" is not %s; using %s", known,
                       quoted_length(value), value.text, stage_key_expected(key).text, after.text);
    } else if (SDL_strcmp(before.text, after.text) != 0) {
        notes_add_line(self->notes, number, "%s is also set on line %d; using %s", known,
                       self->line_of[key], after.text);
    }
    self->line_of[key] = is_sound ? number : self->line_of[key];
}

static void check_medals(reading *self) {
    map_plan *plan = &self->values->plan;
    int *asked = plan->medals;
    int way = goal_wants_fewer(plan->goal) ? -1 : 1;
    bool was_in_order = true;
    for (int i = 0; plan->has_medals && i < MEDAL_COUNT; i++) {
        int first = i % 2;
        if (way * asked[first] > way * asked[first + 1]) {
            int harder = asked[first];
            asked[first] = asked[first + 1];
            asked[first + 1] = harder;
            was_in_order = false;
        }
    }
    if (!was_in_order) {
        notes_add_line(self->notes, self->line_of[nearest_key(span_of("medals"))],
                       "medals go from the easiest to the hardest; using %d, %d, %d", asked[0],
                       asked[1], asked[2]);
    }
    int goal_line = self->line_of[nearest_key(span_of("goal"))];
    if (!plan->has_medals && plan->goal != GOAL_SCORE) {
        notes_add_line(self->notes, goal_line, "a goal counts only with a line of medals");
    }
}

read_status stage_text_parse(stage_text *self, bytes file, stage_notes *notes) {
    *self = stage_text_default();
    bytes text;
    read_status status = unicode_decode(file.data, file.size, &text);
    span rest = {(const char *)text.data, status == READ_OK ? text.size : 0};
    reading state = {.values = self, .notes = notes};
    for (int number = 1; rest.length > 0; number++) {
        span whole = span_trim(span_line(&rest));
        ini_line line = ini_parse_line(whole);
        if (line.kind == INI_PAIR) {
            read_pair(&state, line.key, after_sign(whole), number);
        } else if (line.kind == INI_UNCLEAR) {
            notes_add_line(notes, number, "\"%.*s\" is not key = value; skipping it",
                           quoted_length(whole), whole.text);
        }
    }
    SDL_free(text.data);
    check_medals(&state);
    if (self->version > STAGE_TEXT_FORMAT) {
        error_set("it is from a newer release (version %d)", self->version);
        return READ_NEWER;
    }
    return status;
}

bytes stage_text_print(const stage_text *self) {
    writer text = {0};
    for (int key = 0; key < STAGE_KEY_COUNT; key++) {
        writer_print(&text, "%s = %s\n", stage_key_name(key), stage_key_print(key, self).text);
    }
    return writer_finish(&text);
}

/* ---- Corrections ---------------------------------------------------------------------------- */

/* Kept texts have their values in this order, so add to its end. */
static const char *const CORRECTED[] = {"kind",      "fit", "key",  "tolerance",
                                        "threshold", "ink", "crop", "turn"};

void stage_text_record_correction(stage_text *self) {
    self->correction[0] = '\0';
    for (size_t i = 0; i < SDL_arraysize(CORRECTED); i++) {
        key_words value = stage_key_print(nearest_key(span_of(CORRECTED[i])), self);
        SDL_strlcat(self->correction, i > 0 ? " / " : "", CORRECTION_SIZE);
        SDL_strlcat(self->correction, value.text, CORRECTION_SIZE);
    }
}

static bool is_set(const stage_text *self, int key) {
    const stage_text usual = stage_text_default();
    return SDL_strcmp(stage_key_print(key, self).text, stage_key_print(key, &usual).text) != 0;
}

bool stage_text_restore_correction(stage_text *self, const char *correction) {
    span rest = span_of(correction);
    bool is_changed = false;
    for (size_t i = 0; i < SDL_arraysize(CORRECTED) && rest.length > 0; i++) {
        const int key = nearest_key(span_of(CORRECTED[i]));
        const span value = span_trim(span_split(&rest, '/'));
        is_changed |= !is_set(self, key) && stage_key_parse(key, self, value) && is_set(self, key);
    }
    return is_changed;
}
