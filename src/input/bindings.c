#include "input/bindings.h"

#include "base/number.h"

const action_row ACTIONS[ACTION_COUNT] = {
    [ACTION_UP] = {"up",
                   {{SDL_SCANCODE_UP, SDL_SCANCODE_W}, {SDL_CONTROLLER_BUTTON_DPAD_UP, UNBOUND}}},
    [ACTION_DOWN] = {"down",
                     {{SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
                      {SDL_CONTROLLER_BUTTON_DPAD_DOWN, UNBOUND}}},
    [ACTION_LEFT] = {"left",
                     {{SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
                      {SDL_CONTROLLER_BUTTON_DPAD_LEFT, UNBOUND}}},
    [ACTION_RIGHT] = {"right",
                      {{SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
                       {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, UNBOUND}}},
    [ACTION_FOCUS] = {"focus",
                      {{SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
                       {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, BUTTON_LEFT_TRIGGER}}},
    [ACTION_FIRE] = {"pulse",
                     {{SDL_SCANCODE_SPACE, UNBOUND},
                      {SDL_CONTROLLER_BUTTON_A, BUTTON_RIGHT_TRIGGER}}},
    [ACTION_PAUSE] = {"pause", {{SDL_SCANCODE_P, UNBOUND}, {SDL_CONTROLLER_BUTTON_START, UNBOUND}}},
};

bindings bindings_default(void) {
    bindings made;
    for (int source = 0; source < BOUND_DEVICES; source++) {
        for (int i = 0; i < ACTION_COUNT; i++) {
            SDL_memcpy(made.codes[source][i], ACTIONS[i].usual[source], sizeof made.codes[0][0]);
        }
    }
    return made;
}

bool bindings_match(const bindings *self, device source, action wanted, int code) {
    const int *codes = self->codes[source][wanted];
    return code != UNBOUND && (codes[0] == code || codes[1] == code);
}

action bindings_action(const bindings *self, device source, int code) {
    action found = ACTION_UP;
    while (found < ACTION_COUNT && !bindings_match(self, source, found, code)) {
        found++;
    }
    return found;
}

void bindings_assign(bindings *self, device source, action target, int slot, int code) {
    int old = self->codes[source][target][slot];
    for (int other = 0; other < ACTION_COUNT && code != UNBOUND; other++) {
        for (int i = 0; i < BINDING_SLOTS; i++) {
            if (self->codes[source][other][i] == code) {
                self->codes[source][other][i] = old;
            }
        }
    }
    self->codes[source][target][slot] = code;
}

bool binding_is_reserved(device source, int code) {
    return source == DEVICE_KEYBOARD &&
           (code == SDL_SCANCODE_ESCAPE || code == SDL_SCANCODE_RETURN ||
            (code >= SDL_SCANCODE_F1 && code <= SDL_SCANCODE_F4) || code == SDL_SCANCODE_F11 ||
            code == SDL_SCANCODE_F12);
}

/* SDL's name, unless it has signs that would be taken for the file's syntax. */
static const char *key_word(int code) {
    static const char *const signs[] = {"Minus",     "Equals", "Left Bracket", "Right Bracket",
                                        "Backslash", "Hash",   "Semicolon",    "Apostrophe",
                                        "Grave",     "Comma",  "Period",       "Slash"};
    if (code >= SDL_SCANCODE_MINUS && code <= SDL_SCANCODE_SLASH) {
        return signs[code - SDL_SCANCODE_MINUS];
    }
    const char *word = SDL_GetScancodeName((SDL_Scancode)code);
    for (const char *letter = word; *letter; letter++) {
        if (SDL_strchr("#;,:", *letter)) {
            return NULL;
        }
    }
    /* SDL calls two keys Return. */
    return *word && code != SDL_SCANCODE_RETURN2 ? word : NULL;
}

static const char *button_word(int code) {
    if (code == BUTTON_LEFT_TRIGGER || code == BUTTON_RIGHT_TRIGGER) {
        return code == BUTTON_LEFT_TRIGGER ? "lefttrigger" : "righttrigger";
    }
    return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)code);
}

/* NULL for a code that goes by its number. */
static const char *word_for(device source, int code) {
    if (code == UNBOUND) {
        return "none";
    }
    return source == DEVICE_KEYBOARD ? key_word(code) : button_word(code);
}

void binding_name(device source, int code, char name[BINDING_NAME_SIZE]) {
    const char *word = word_for(source, code);
    if (word) {
        SDL_strlcpy(name, word, BINDING_NAME_SIZE);
    } else {
        SDL_snprintf(name, BINDING_NAME_SIZE, "code %d", code);
    }
}

typedef struct nickname {
    int code;
    const char *names[4];
} nickname;

/* What the screens print, and what is written on the keys and on each maker's pad. */
static const nickname KEY_NICKNAMES[] = {
    {SDL_SCANCODE_UP, {"↑", "Up Arrow", "Arrow Up"}},
    {SDL_SCANCODE_DOWN, {"↓", "Down Arrow", "Arrow Down"}},
    {SDL_SCANCODE_LEFT, {"←", "Left Arrow", "Arrow Left"}},
    {SDL_SCANCODE_RIGHT, {"→", "Right Arrow", "Arrow Right"}},
    {SDL_SCANCODE_LSHIFT, {"Shift", "L Shift"}},
    {SDL_SCANCODE_RSHIFT, {"R Shift"}},
    {SDL_SCANCODE_LCTRL, {"Ctrl", "L Ctrl", "Control", "Left Control"}},
    {SDL_SCANCODE_RCTRL, {"R Ctrl", "Right Control"}},
    {SDL_SCANCODE_LALT, {"Alt", "L Alt"}},
    {SDL_SCANCODE_RALT, {"R Alt", "Alt Gr"}},
    {SDL_SCANCODE_SPACE, {"Space Bar"}},
    {SDL_SCANCODE_RETURN, {"Enter"}},
    {SDL_SCANCODE_ESCAPE, {"Esc"}},
    {SDL_SCANCODE_MINUS, {"-"}},
    {SDL_SCANCODE_EQUALS, {"="}},
    {SDL_SCANCODE_LEFTBRACKET, {"["}},
    {SDL_SCANCODE_RIGHTBRACKET, {"]"}},
    {SDL_SCANCODE_BACKSLASH, {"\\"}},
    {SDL_SCANCODE_APOSTROPHE, {"'"}},
    {SDL_SCANCODE_GRAVE, {"`"}},
    {SDL_SCANCODE_PERIOD, {"."}},
    {SDL_SCANCODE_SLASH, {"/"}},
    {0},
};

static const nickname BUTTON_NICKNAMES[] = {
    {UNBOUND, {"-"}},
    {SDL_CONTROLLER_BUTTON_A, {"Cross"}},
    {SDL_CONTROLLER_BUTTON_B, {"Circle"}},
    {SDL_CONTROLLER_BUTTON_X, {"Square"}},
    {SDL_CONTROLLER_BUTTON_Y, {"Triangle"}},
    {SDL_CONTROLLER_BUTTON_BACK, {"Share", "Minus", "Select", "View"}},
    {SDL_CONTROLLER_BUTTON_START, {"Options", "Plus", "Menu"}},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, {"LS", "L3"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, {"RS", "R3"}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, {"LB", "L1", "L", "Left Bumper"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, {"RB", "R1", "R", "Right Bumper"}},
    {BUTTON_LEFT_TRIGGER, {"LT", "L2", "ZL"}},
    {BUTTON_RIGHT_TRIGGER, {"RT", "R2", "ZR"}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, {"↑", "Up", "D-pad Up"}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {"↓", "Down", "D-pad Down"}},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {"←", "Left", "D-pad Left"}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {"→", "Right", "D-pad Right"}},
    {0},
};

static bool find_nickname(const nickname *rows, span name, int *code) {
    for (const nickname *row = rows; row->names[0]; row++) {
        for (size_t i = 0; i < SDL_arraysize(row->names) && row->names[i]; i++) {
            if (span_resembles(name, row->names[i])) {
                *code = row->code;
                return true;
            }
        }
    }
    return false;
}

bool binding_from_name(device source, span name, int *code) {
    int count = source == DEVICE_KEYBOARD ? (int)SDL_NUM_SCANCODES : (int)BUTTON_CODE_COUNT;
    span digits = name;
    uint64_t number = 0;
    if (span_is(span_split(&digits, ' '), "code") &&
        number_parse(digits.text, digits.length, 10, (uint64_t)count - 1, &number)) {
        *code = (int)number;
        return true;
    }
    for (int candidate = UNBOUND; candidate < count; candidate++) {
        const char *word = word_for(source, candidate);
        if (word && span_resembles(name, word)) {
            *code = candidate;
            return true;
        }
    }
    return find_nickname(source == DEVICE_KEYBOARD ? KEY_NICKNAMES : BUTTON_NICKNAMES, name, code);
}
