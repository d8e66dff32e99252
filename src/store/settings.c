#include "store/settings.h"

#include "base/number.h"
#include "store/ini.h"

enum { VALUE_SIZE = BINDING_SLOTS * (BINDING_NAME_SIZE + 2), QUOTED_LENGTH = 40 };

typedef enum value_kind { SWITCH, SCALING, VOLUME, KEYS, BUTTONS } value_kind;

typedef struct option {
    const char *key;
    value_kind kind;
    size_t offset;       /* in a settings */
    const char *comment; /* above it in a new file */
} option;

#define KEYS_OF(action) offsetof(settings, controls.codes[DEVICE_KEYBOARD][action])
#define BUTTONS_OF(action) offsetof(settings, controls.codes[DEVICE_PAD][action])

static const option OPTIONS[] = {
    {"fullscreen", SWITCH, offsetof(settings, fullscreen), "yes or no"},
    {"shake", SWITCH, offsetof(settings, shake), NULL},
    {"high_contrast", SWITCH, offsetof(settings, high_contrast), NULL},
    {"hints", SWITCH, offsetof(settings, hints), NULL},
    {"scaling", SCALING, offsetof(settings, fitted),
     "whole (even pixels) or fit (fills the window)"},
    {"music_volume", VOLUME, offsetof(settings, music_volume), "Whole numbers from 0 to 100"},
    {"effects_volume", VOLUME, offsetof(settings, effects_volume), NULL},
    {"key_up", KEYS, KEYS_OF(ACTION_UP), "Up to two keys, named by their place on a US keyboard"},
    {"key_down", KEYS, KEYS_OF(ACTION_DOWN), NULL},
    {"key_left", KEYS, KEYS_OF(ACTION_LEFT), NULL},
    {"key_right", KEYS, KEYS_OF(ACTION_RIGHT), NULL},
    {"key_focus", KEYS, KEYS_OF(ACTION_FOCUS), NULL},
    {"key_pulse", KEYS, KEYS_OF(ACTION_PULSE), NULL},
    {"key_pause", KEYS, KEYS_OF(ACTION_PAUSE), NULL},
    {"pad_up", BUTTONS, BUTTONS_OF(ACTION_UP), "Up to two buttons, named as on an Xbox pad"},
    {"pad_down", BUTTONS, BUTTONS_OF(ACTION_DOWN), NULL},
    {"pad_left", BUTTONS, BUTTONS_OF(ACTION_LEFT), NULL},
    {"pad_right", BUTTONS, BUTTONS_OF(ACTION_RIGHT), NULL},
    {"pad_focus", BUTTONS, BUTTONS_OF(ACTION_FOCUS), NULL},
    {"pad_pulse", BUTTONS, BUTTONS_OF(ACTION_PULSE), NULL},
    {"pad_pause", BUTTONS, BUTTONS_OF(ACTION_PAUSE), NULL},
};

enum { OPTION_COUNT = SDL_arraysize(OPTIONS) };

void listener_tell(listener self, const char *format, ...) {
    char message[PATH_SIZE + 512];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (self.tell) {
        self.tell(self.context, message);
    }
}

settings settings_default(void) {
    return (settings){
        .shake = true,
        .hints = true,
        .music_volume = 60,
        .effects_volume = 80,
        .controls = bindings_default(),
    };
}

static const option *find_option(span key) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (span_is(key, OPTIONS[i].key)) {
            return &OPTIONS[i];
        }
    }
    return NULL;
}

static device device_of(const option *which) {
    return which->kind == KEYS ? DEVICE_KEYBOARD : DEVICE_PAD;
}

/* ---- Values: a parser returns what it expected, or NULL once it has stored the value -------- */

static const char *parse_switch(span text, bool *value) {
    static const char *const words[] = {"no", "yes", "off", "on", "false", "true", "0", "1"};
    for (size_t i = 0; i < SDL_arraysize(words); i++) {
        if (span_is(text, words[i])) {
            *value = i % 2 == 1;
            return NULL;
        }
    }
    return "yes or no";
}

static const char *parse_scaling(span text, bool *fitted) {
    if (!span_is(text, "whole") && !span_is(text, "fit")) {
        return "whole or fit";
    }
    *fitted = span_is(text, "fit");
    return NULL;
}

static const char *parse_volume(span text, int *volume) {
    uint64_t number = 0;
    text = span_after(text, span_starts(text, "+") ? 1 : 0);
    if (!number_parse(text.text, text.length, 10, FULL_VOLUME, &number)) {
        return "a whole number from 0 to 100";
    }
    *volume = (int)number;
    return NULL;
}

static const char *parse_bindings(span text, device source, int codes[BINDING_SLOTS]) {
    int found[BINDING_SLOTS] = {UNBOUND, UNBOUND};
    int slot = 0;
    do {
        span name = ini_unquote(span_split(&text, ','));
        if (slot == BINDING_SLOTS || !binding_from_name(source, name, &found[slot])) {
            return source == DEVICE_KEYBOARD ? "one or two key names, or none"
                                             : "one or two button names, or none";
        }
        if (binding_is_reserved(source, found[slot++])) {
            return "free: Esc, Return, F1 to F5, F11 and F12 are taken";
        }
    } while (text.length > 0);
    SDL_memcpy(codes, found, sizeof found);
    return NULL;
}

static const char *parse_value(settings *self, const option *which, span text) {
    void *field = (char *)self + which->offset;
    switch (which->kind) {
    case SWITCH:
        return parse_switch(text, field);
    case SCALING:
        return parse_scaling(text, field);
    case VOLUME:
        return parse_volume(text, field);
    default:
        return parse_bindings(text, device_of(which), field);
    }
}

static void print_value(const settings *self, const option *which, char text[VALUE_SIZE]) {
    const void *field = (const char *)self + which->offset;
    const int *numbers = NULL;
    switch (which->kind) {
    case SWITCH:
        SDL_strlcpy(text, *(const bool *)field ? "yes" : "no", VALUE_SIZE);
        break;
    case SCALING:
        SDL_strlcpy(text, *(const bool *)field ? "fit" : "whole", VALUE_SIZE);
        break;
    case VOLUME:
        SDL_snprintf(text, VALUE_SIZE, "%d", *(const int *)field);
        break;
    default:
        numbers = field;
        binding_name(device_of(which), numbers[0], text);
        if (numbers[1] != UNBOUND) {
            binding_name(device_of(which), numbers[1], text + SDL_strlcat(text, ", ", VALUE_SIZE));
        }
    }
}

/* ---- Reading -------------------------------------------------------------------------------- */

static int quoted_length(span text) {
    return (int)SDL_min(text.length, (size_t)QUOTED_LENGTH);
}

typedef struct reading {
    settings *values;
    listener told;
    uint64_t format;
    int line_of[OPTION_COUNT]; /* where each was last set */
} reading;

static void read_pair(reading *state, ini_line line, int number) {
    const option *which = find_option(line.key);
    const char *expected = NULL;
    char before[VALUE_SIZE] = "1";
    char after[VALUE_SIZE];
    if (which) {
        print_value(state->values, which, before);
        expected = parse_value(state->values, which, line.value);
    } else if (span_is(line.key, "version") &&
               !number_parse(line.value.text, line.value.length, 10, UINT64_MAX, &state->format)) {
        expected = "a whole number";
    }
    if (expected) {
        listener_tell(state->told, "settings.ini, line %d: %.*s = \"%.*s\" is not %s; using %s",
                      number, quoted_length(line.key), line.key.text, quoted_length(line.value),
                      line.value.text, expected, before);
    } else if (which) {
        int *earlier = &state->line_of[which - OPTIONS];
        print_value(state->values, which, after);
        if (*earlier > 0 && SDL_strcmp(before, after) != 0) {
            listener_tell(state->told, "settings.ini, line %d: %s is also set on line %d; using %s",
                          number, which->key, *earlier, after);
        }
        *earlier = number;
    }
}

static const int *codes_of(const settings *self, const option *which) {
    return (const int *)(const void *)((const char *)self + which->offset);
}

/* Both actions keep the key, since the file does not say which should give way. */
static void report_shared_keys(const reading *state, int first, int second) {
    const option *one = &OPTIONS[first];
    const option *other = &OPTIONS[second];
    const int *ours = codes_of(state->values, one);
    const int *theirs = codes_of(state->values, other);
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (ours[slot] != UNBOUND && (ours[slot] == theirs[0] || ours[slot] == theirs[1])) {
            char name[BINDING_NAME_SIZE];
            binding_name(device_of(one), ours[slot], name);
            listener_tell(state->told, "settings.ini, line %d: %s is both %s and %s",
                          SDL_max(state->line_of[first], state->line_of[second]), name, one->key,
                          other->key);
        }
    }
}

static void check_bindings(const reading *state) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        bool is_binding = OPTIONS[i].kind == KEYS || OPTIONS[i].kind == BUTTONS;
        for (int earlier = 0; is_binding && earlier < i; earlier++) {
            if (OPTIONS[earlier].kind == OPTIONS[i].kind) {
                report_shared_keys(state, earlier, i);
            }
        }
    }
}

read_status settings_parse(settings *self, const uint8_t *data, size_t size, listener told) {
    *self = settings_default();
    bytes text;
    read_status status = ini_decode(data, size, &text);
    reading state = {.values = self, .told = told};
    span rest = {(const char *)text.data, status == READ_OK ? text.size : 0};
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
    const option *which = line.kind == INI_PAIR ? find_option(line.key) : NULL;
    state->has_version |= line.kind == INI_PAIR && span_is(line.key, "version");
    if (which) {
        char before[VALUE_SIZE];
        char after[VALUE_SIZE];
        print_value(state->before, which, before);
        print_value(state->after, which, after);
        state->has[which - OPTIONS] = true;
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
        append_line(state, "version", " = ", SDL_itoa(SETTINGS_FORMAT, value, 10));
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (state->has[i]) {
            continue;
        }
        if (OPTIONS[i].comment) {
            append_line(state, state->line_end, "# ", OPTIONS[i].comment);
        }
        print_value(state->after, &OPTIONS[i], value);
        append_line(state, OPTIONS[i].key, " = ", value);
    }
}

bytes settings_rewrite(const uint8_t *data, size_t size, const settings *before,
                       const settings *after) {
    bytes text;
    if (ini_decode(data, size, &text) != READ_OK) {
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
