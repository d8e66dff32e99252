#include "store/settings/option.h"

#include "base/number.h"
#include "store/settings/ini.h"

static const option PLAIN_OPTIONS[] = {
    {"fullscreen", SWITCH, offsetof(settings, fullscreen), "yes or no"},
    {"shake", SWITCH, offsetof(settings, shake), NULL},
    {"high_contrast", SWITCH, offsetof(settings, high_contrast), NULL},
    {"hints", SWITCH, offsetof(settings, hints), NULL},
    {"rumble", SWITCH, offsetof(settings, rumble), NULL},
    {"scaling", SCALING, offsetof(settings, fitted),
     "whole (even pixels) or fit (fills the window)"},
    {"music_volume", VOLUME, offsetof(settings, music_volume), "Whole numbers from 0 to 100"},
    {"effects_volume", VOLUME, offsetof(settings, effects_volume), NULL},
    {"dead_zone", DEAD_ZONE, offsetof(settings, dead_zone),
     "The per cent of a stick's travel that does nothing, from 0 to 50"},
};

_Static_assert(SDL_arraysize(PLAIN_OPTIONS) == PLAIN_OPTION_COUNT, "one for each row");

option option_at(int index) {
    static const option FIRST_OF_DEVICE[BOUND_DEVICES] = {
        {"key_", KEYS, 0, "Up to two keys, named by their place on a US keyboard"},
        {"pad_", BUTTONS, 0, "Up to two buttons, named as on an Xbox pad"},
    };
    if (index < PLAIN_OPTION_COUNT) {
        return PLAIN_OPTIONS[index];
    }
    int binding = index - PLAIN_OPTION_COUNT;
    option made = FIRST_OF_DEVICE[binding / ACTION_COUNT];
    SDL_strlcat(made.key, ACTIONS[binding % ACTION_COUNT].name, sizeof made.key);
    made.offset = offsetof(settings, controls.codes) + (size_t)binding * sizeof(int[BINDING_SLOTS]);
    made.comment = binding % ACTION_COUNT == 0 ? made.comment : NULL;
    return made;
}

int option_find(span key) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (span_resembles(key, option_at(i).key)) {
            return i;
        }
    }
    return NO_OPTION;
}

option option_nearest(span key) {
    option nearest = option_at(0);
    for (int i = 1; i < OPTION_COUNT; i++) {
        if (span_likeness(key, option_at(i).key) > span_likeness(key, nearest.key)) {
            nearest = option_at(i);
        }
    }
    return nearest;
}

const int *option_codes(const option *which, const settings *from) {
    return (const int *)(const void *)((const char *)from + which->offset);
}

device option_device(const option *which) {
    return which->kind == KEYS ? DEVICE_KEYBOARD : DEVICE_PAD;
}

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

static bool parse_share(span text, int most, int *per_cent) {
    uint64_t number = 0;
    text = span_after(text, span_starts(text, "+") ? 1 : 0);
    if (span_ends(text, "%")) {
        text = span_trim((span){text.text, text.length - 1});
    }
    if (!number_parse(text.text, text.length, 10, (uint64_t)most, &number)) {
        return false;
    }
    *per_cent = (int)number;
    return true;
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
            return "free: Esc, Return, F1 to F4, F11 and F12 are taken";
        }
    } while (text.length > 0);
    SDL_memcpy(codes, found, sizeof found);
    return NULL;
}

const char *option_parse(const option *which, settings *into, span text) {
    void *field = (char *)into + which->offset;
    switch (which->kind) {
    case SWITCH:
        return parse_switch(text, field);
    case SCALING:
        return parse_scaling(text, field);
    case VOLUME:
        return parse_share(text, FULL_VOLUME, field) ? NULL : "a whole number from 0 to 100";
    case DEAD_ZONE:
        return parse_share(text, WIDEST_DEAD_ZONE, field) ? NULL : "a whole number from 0 to 50";
    default:
        return parse_bindings(text, option_device(which), field);
    }
}

void option_print(const option *which, const settings *from, char text[VALUE_SIZE]) {
    const void *field = (const char *)from + which->offset;
    const int *numbers = NULL;
    switch (which->kind) {
    case SWITCH:
        SDL_strlcpy(text, *(const bool *)field ? "yes" : "no", VALUE_SIZE);
        break;
    case SCALING:
        SDL_strlcpy(text, *(const bool *)field ? "fit" : "whole", VALUE_SIZE);
        break;
    case VOLUME:
    case DEAD_ZONE:
        SDL_snprintf(text, VALUE_SIZE, "%d", *(const int *)field);
        break;
    default:
        numbers = field;
        binding_name(option_device(which), numbers[0], text);
        if (numbers[1] != UNBOUND) {
            binding_name(option_device(which), numbers[1],
                         text + SDL_strlcat(text, ", ", VALUE_SIZE));
        }
    }
}
