/* Turns key and gamepad events into commands for the game and intents for the menus.
 * All zero is an input with nothing held. */
#ifndef APP_INPUT_H
#define APP_INPUT_H

#include "game/command.h"
#include "store/bindings.h"

#include <hairline/collision.h>

typedef enum intent {
    INTENT_NONE,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_CONFIRM,
    INTENT_BACK,
} intent;

/* A key or button going down, or the stick tipping over. */
typedef struct press {
    device source;
    int code;      /* UNBOUND for the stick and the mouse */
    action action; /* ACTION_COUNT if it has none */
    intent intent;
    bool repeated; /* by being held */
} press;

typedef struct input {
    bool held[DEVICE_COUNT][SDL_NUM_SCANCODES];
    bool tapped[ACTION_COUNT]; /* since the last command */
    bool pulsing;              /* in the last command */
    hl_point stick;
    intent stick_intent;
    SDL_JoystickID pad; /* the one last used */
    device last_device;

    press holding; /* the direction that repeats; its intent is INTENT_NONE if there is none */
    int64_t held_microseconds;
} input;

/* Takes any event. True if it was a press. */
bool input_handle(input *self, const bindings *controls, const SDL_Event *incoming, press *pressed);

/* Lets time pass. True when a held direction repeats. */
bool input_repeat(input *self, int64_t microseconds, press *pressed);

/* For the next tick. Whatever was pressed since the last counts, even if it is up again. */
command input_take_command(input *self, const bindings *controls);

/* So that the press that starts or resumes a run does nothing in it. */
void input_forget_taps(input *self);

void input_release_all(input *self);

/* A stick's position, past a round dead zone, as a command's x and y. */
hl_point input_stick_tilt(hl_point stick);

#endif
