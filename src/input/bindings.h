/* Which keys and gamepad buttons do what, and their names in settings.ini. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "base/span.h"

#include <SDL.h>

typedef enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FOCUS,
    ACTION_FIRE,
    ACTION_PAUSE,
    ACTION_COUNT
} action;

typedef enum device { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_MOUSE, DEVICE_FINGER } device;

/* The first two have bindings. */
enum { BOUND_DEVICES = 2 };

/* A key's code is its SDL_Scancode, which is a position and not a letter. A button's is its
 * SDL_GameControllerButton, or one of the triggers. */
enum {
    UNBOUND = -1,
    BUTTON_LEFT_TRIGGER = 62,
    BUTTON_RIGHT_TRIGGER = 63,
    BUTTON_CODE_COUNT = 64,
    BINDING_SLOTS = 2,
    BINDING_NAME_SIZE = 32,
};

typedef struct action_row {
    const char *name; /* in settings.ini after key_ and pad_, and in capitals on screen */
    int usual[BOUND_DEVICES][BINDING_SLOTS];
} action_row;

extern const action_row ACTIONS[ACTION_COUNT];

typedef struct bindings {
    int codes[BOUND_DEVICES][ACTION_COUNT][BINDING_SLOTS];
} bindings;

bindings bindings_default(void);

bool bindings_match(const bindings *self, device source, action wanted, int code);

/* ACTION_COUNT if the code does nothing. */
action bindings_action(const bindings *self, device source, int code);

/* A slot that had the code gets this slot's old one in exchange. */
void bindings_assign(bindings *self, device source, action target, int slot, int code);

/* Esc, Enter, F1 to F4, F11 and F12 keep their meaning. */
bool binding_is_reserved(device source, int code);

void binding_name(device source, int code, char name[BINDING_NAME_SIZE]);

/* It also takes the names that the screens print. False for an unknown one; "none" is UNBOUND. */
bool binding_from_name(device source, span name, int *code);

#endif
