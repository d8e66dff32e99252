/* The one place that reads SDL's keys, pads, mouse, fingers and dropped files. It turns them into
 * input events, and keeps what steering.h makes commands of. All zero has nothing held. */
#ifndef INPUT_INPUT_H
#define INPUT_INPUT_H

#include "input/aim.h"
#include "input/buttons.h"
#include "input/pointers.h"
#include "input/target.h"

typedef struct input {
    buttons buttons;
    pointers pointers;
    pointer_target target;
    cut_aim aim;
    device last_device;
    hl_point mouse_left_at;   /* when another device was last taken up */
    device last_with_buttons; /* the keyboard or the pad */
    bool for_thumbs;          /* controls are laid out large */
    bool firing;              /* in the last command */
} input;

/* Takes any event. True if a person did something, and `made` says what. */
bool input_take(input *self, const bindings *controls, const viewport *place,
                const SDL_Event *incoming, input_event *made);

/* A Cut that is being aimed stays so, since it must still be made. */
void input_release_all(input *self);

/* Lets `for_thumbs` follow the device in hand, but never while something is down: a tap must land
 * on what was seen. True if it has changed. */
bool input_settle(input *self);

/* The direction that is held repeats no more. */
static inline void input_stop_repeating(input *self) {
    self->buttons.holding.intent = INTENT_NONE;
}

static inline bool input_pointer_leads(const input *self) {
    return self->last_device == DEVICE_MOUSE || self->last_device == DEVICE_FINGER;
}

#endif
