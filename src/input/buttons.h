/* The keyboard and the pads: what is held, and what a held direction repeats.
 * All zero has nothing held. */
#ifndef INPUT_BUTTONS_H
#define INPUT_BUTTONS_H

#include "input/event.h"

typedef struct buttons {
    bool held[BOUND_DEVICES][SDL_NUM_SCANCODES];
    bool tapped[ACTION_COUNT]; /* since the last command */
    /* Presses are numbered, and each action keeps the number of its latest. */
    uint64_t presses, pressed_as[ACTION_COUNT];

    int dead_zone;      /* in an axis's units */
    SDL_JoystickID pad; /* the one last used */
    int16_t axes[SDL_CONTROLLER_AXIS_MAX];
    intent stick_intent;

    /* The direction that repeats. Its intent is INTENT_NONE if there is none. */
    input_event holding;
    int64_t held_microseconds;
} buttons;

/* True if the event was a key's or a pad's, and `made` says what came of it. */
bool buttons_take(buttons *self, const bindings *controls, const SDL_Event *incoming,
                  input_event *made);

/* Lets time pass. True when a held direction repeats. */
bool buttons_repeat(buttons *self, int64_t microseconds, input_event *made);

/* Held, or tapped since the last command. */
bool buttons_ask_for(const buttons *self, const bindings *controls, action wanted);

#endif
