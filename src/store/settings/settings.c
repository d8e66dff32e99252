#include "store/settings/settings.h"

#include "base/number.h"
#include "base/unicode.h"
#include "store/settings/ini.h"
#include "store/settings/option.h"

#define VERSION_KEY "version"

enum { QUOTED_LENGTH = 40 };

settings settings_default(void) {
    return (settings){
        .fitted = true,
        .shake = true,
        .hints = true,
        .rumble = true,
        .dead_zone = 20,
        .music_volume = 60,
        .effects_volume = 80,
        .controls = bindings_default(),
    };
}

/* ---- Reading -------------------------------------------------------------------------------- */

static int quoted_length(span text) {
    return (int)SDL_min(text.length, (size_t)QUOTED_LENGTH);
}

static bool is_version_line(ini_line line) {
    return line.kind == INI_PAIR && span_resembles(line.key, VERSION_KEY);
}

static bool parse_format(ini_line line, uint64_t *format) {
    return number_parse(line.value.text, line.value.length, 10, UINT64_MAX, format);
}

/* Read ahead of the rest, since a newer release's keys are no mistakes wherever it stands. */
static uint64_t find_format(span text) {
    uint64_t format = SETTINGS_FORMAT;
    while (text.length > 0) {
        ini_line line = ini_parse_line(span_line(&text));
        if (is_version_line(line)) {
            parse_format(line, &format);
        }
    }
    return format;
}

typedef struct reading {
    settings *values;
    listener told;
    uint64_t format;
    int line_of[OPTION_COUNT]; /* where each was last set */
} reading;

static void report_bad_value(const reading *state, ini_line line, int number, const char *expected,
                             const char *used) {
    listener_tell(state->told, "settings.ini, line %d: %.*s = \"%.*s\" is not %s; using %s", number,
                  quoted_length(line.key), line.key.text, quoted_length(line.value),
                  line.value.text, expected, used);
}

/* In `X, ;` and in `X; Y` a second key was meant, and has been taken for a comment. */
static void report_lost_binding(const reading *state, const option *which, ini_line line,
                                int number) {
    int code;
    bool touches_comment = line.value.text + line.value.length == line.comment.text;
    const char *advice = NULL;
    if (span_ends(line.value, ",")) {
        advice = which->kind == KEYS ? "write the signs ; # , as Semicolon, Hash, Comma"
                                     : "name a second button, or leave it out";
    } else if (touches_comment && span_starts(line.comment, ";") &&
               binding_from_name(option_device(which), span_trim(span_after(line.comment, 1)),
                                 &code)) {
        advice = "; opens a comment, so put a comma between two";
    }
    if (advice) {
        listener_tell(state->told, "settings.ini, line %d: %s ends after \"%.*s\": %s", number,
                      which->key, quoted_length(line.value), line.value.text, advice);
    }
}

static void read_option(reading *state, int index, ini_line line, int number) {
    option which = option_at(index);
    char before[VALUE_SIZE];
    char after[VALUE_SIZE];
    option_print(&which, state->values, before);
    const char *expected = option_parse(&which, state->values, line.value);
    if (expected) {
        report_bad_value(state, line, number, expected, before);
        return;
    }
    if (index >= PLAIN_OPTION_COUNT) {
        report_lost_binding(state, &which, line, number);
    }
    option_print(&which, state->values, after);
    if (state->line_of[index] > 0 && SDL_strcmp(before, after) != 0) {
        listener_tell(state->told, "settings.ini, line %d: %s is also set on line %d; using %s",
                      number, which.key, state->line_of[index], after);
    }
    state->line_of[index] = number;
}

static void report_unknown_key(const reading *state, span key, int number) {
    option nearest = option_nearest(key);
    bool is_version = span_likeness(key, VERSION_KEY) > span_likeness(key, nearest.key);
    listener_tell(state->told, "settings.ini, line %d: \"%.*s\" is no setting; the nearest is %s",
                  number, quoted_length(key), key.text, is_version ? VERSION_KEY : nearest.key);
}

static void read_pair(reading *state, ini_line line, int number) {
    int index = option_find(line.key);
    uint64_t format;
    if (index != NO_OPTION) {
        read_option(state, index, line, number);
    } else if (!is_version_line(line)) {
        if (state->format <= SETTINGS_FORMAT) {
            report_unknown_key(state, line.key, number);
        }
    } else if (!parse_format(line, &format)) {
        report_bad_value(state, line, number, "a whole number", "1");
    }
}

/* Both actions keep the key, since the file does not say which should give way. */
static void report_shared_keys(const reading *state, int first, int second) {
    option one = option_at(first);
    option other = option_at(second);
    const int *ours = option_codes(&one, state->values);
    const int *theirs = option_codes(&other, state->values);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (ours[slot] != UNBOUND && (ours[slot] == theirs[0] || ours[slot] == theirs[1])) {
            char name[BINDING_NAME_SIZE];
            binding_name(option_device(&one), ours[slot], name);
            listener_tell(state->told, "settings.ini, line %d: %s is both %s and %s",
                          SDL_max(state->line_of[first], state->line_of[second]), name, one.key,
                          other.key);
        }
    }
}

static void check_bindings(const reading *state) {
    for (int i = PLAIN_OPTION_COUNT; i < OPTION_COUNT; i++) {
        for (int earlier = PLAIN_OPTION_COUNT; earlier < i; earlier++) {
            if (option_at(earlier).kind == option_at(i).kind) {
                report_shared_keys(state, earlier, i);
            }
        }
    }
}

read_status settings_parse(settings *self, const uint8_t *data, size_t size, listener told) {
    *self = settings_default();
    bytes text;
    read_status status = unicode_decode(data, size, &text);
    span rest = {(const char *)text.data, status == READ_OK ? text.size : 0};
    reading state = {.values = self, .told = told, .format = find_format(rest)};
    for (int number = 1; rest.length > 0; number++) {
        span whole = span_trim(span_line(&rest));
        ini_line line = ini_parse_line(whole);
        if (line.kind == INI_PAIR) {
            read_pair(&state, line, number);
        } else if (line.kind == INI_UNCLEAR) {
            listener_tell(told, "settings.ini, line %d: \"%.*s\" is not key = value; skipping it",
                          number, quoted_length(whole), whole.text);
        }
    }
    SDL_free(text.data);
    check_bindings(&state);
    if (state.format > SETTINGS_FORMAT) {
        SDL_SetError("it is from a newer release (version %llu)", (unsigned long long)state.format);
        return READ_NEWER;
    }
    return status;
}

/* ---- Writing -------------------------------------------------------------------------------- */

typedef struct writing {
    bytes file; /* with room for SETTINGS_MAX_FILE_SIZE */
    bool overflowed;
    const char *line_end;
    const settings *before, *after;
    bool has[OPTION_COUNT], has_version;
} writing;

static void append(writing *state, span text) {
    state->overflowed |= text.length > SETTINGS_MAX_FILE_SIZE - state->file.size;
    if (!state->overflowed && text.length > 0) {
        SDL_memcpy(state->file.data + state->file.size, text.text, text.length);
        state->file.size += text.length;
    }
}

static void append_line(writing *state, const char *start, const char *middle, const char *end) {
    append(state, span_of(start));
    append(state, span_of(middle));
    append(state, span_of(end));
    append(state, span_of(state->line_end));
}

static void rewrite_line(writing *state, span whole) {
    ini_line line = ini_parse_line(whole);
    int index = line.kind == INI_PAIR ? option_find(line.key) : NO_OPTION;
    state->has_version |= is_version_line(line);
    if (index != NO_OPTION) {
        option which = option_at(index);
        char before[VALUE_SIZE];
        char after[VALUE_SIZE];
        option_print(&which, state->before, before);
        option_print(&which, state->after, after);
        state->has[index] = true;
        if (SDL_strcmp(before, after) != 0) {
            size_t start = (size_t)(line.value.text - whole.text);
            append(state, (span){whole.text, start});
            append(state, span_of(after));
            whole = span_after(whole, start + line.value.length);
        }
    }
    append(state, whole);
    append(state, span_of(state->line_end));
}

static void append_missing(writing *state) {
    char value[VALUE_SIZE];
    if (!state->has_version) {
        append_line(state, VERSION_KEY, " = ", SDL_itoa(SETTINGS_FORMAT, value, 10));
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (state->has[i]) {
            continue;
        }
        option which = option_at(i);
        if (which.comment) {
            append_line(state, state->line_end, "# ", which.comment);
        }
        option_print(&which, state->after, value);
        append_line(state, which.key, " = ", value);
    }
}

bytes settings_rewrite(const uint8_t *data, size_t size, const settings *before,
                       const settings *after) {
    bytes text;
    if (unicode_decode(data, size, &text) != READ_OK) {
        return (bytes){0};
    }
    span rest = {(const char *)text.data, text.size};
    span probe = rest;
    bool windows = span_starts(span_after(rest, span_line(&probe).length), "\r\n");
    writing state = {.line_end = windows ? "\r\n" : "\n", .before = before, .after = after};
    state.file.data = SDL_malloc(SETTINGS_MAX_FILE_SIZE);
    state.overflowed = !state.file.data;
    if (rest.length == 0) {
        append_line(&state, "# ", "Hairline's settings. ", "Edit freely: comments are kept.");
    }
    while (rest.length > 0) {
        rewrite_line(&state, span_line(&rest));
    }
    append_missing(&state);
    SDL_free(text.data);
    if (state.overflowed) {
        SDL_SetError(state.file.data ? "it would pass the limit of 64 KB" : "out of memory");
        SDL_free(state.file.data);
        return (bytes){0};
    }
    return state.file;
}
