/* What a person has done, in the same terms whatever the device. */
#ifndef INPUT_EVENT_H
#define INPUT_EVENT_H

#include "input/bindings.h"

#include <hairline/collision.h>

typedef enum input_kind {
    INPUT_PRESS,      /* a key or button goes down, or the stick tips over */
    INPUT_REPEAT,     /* a direction is still held */
    INPUT_KEY_REPEAT, /* any key is still held, at the keyboard's own rate */
    INPUT_RELEASE,
    INPUT_TEXT, /* only while a screen asks SDL for it */
    INPUT_POINTER_DOWN,
    INPUT_POINTER_MOVE,
    INPUT_POINTER_UP,
    INPUT_SCROLL,
    INPUT_DROP_BEGIN, /* the files that follow were dropped together */
    INPUT_DROP,
} input_kind;

/* What it asks of a menu. */
typedef enum intent {
    INTENT_NONE,
    INTENT_UP,
    INTENT_DOWN,
    INTENT_LEFT,
    INTENT_RIGHT,
    INTENT_CONFIRM,
    INTENT_BACK,
} intent;

/* A finger counts as the primary button. */
typedef enum pointer_button {
    POINTER_NONE,
    POINTER_PRIMARY,
    POINTER_SECONDARY,
    POINTER_MIDDLE
} pointer_button;

typedef struct input_event {
    input_kind kind;
    device source;
    intent intent; /* the wheel and the secondary button have one too */
    action action; /* ACTION_COUNT if it has none */

    int code;           /* of a key or a pad's button, and otherwise UNBOUND */
    SDL_Keycode letter; /* the key on the player's own layout */
    uint16_t modifiers; /* SDL's KMOD_ bits */

    hl_point at;           /* in the frame; it may lie outside */
    hl_point moved;        /* since that pointer's last event */
    pointer_button button; /* in a move, the primary one if it is held */
    int finger;            /* 0 for the mouse and for the first finger down */
    int steps;             /* of the wheel, away from the player */

    /* These last as long as SDL's event. */
    const char *path; /* of a dropped file */
    const char *text; /* that was typed, in UTF-8 */
} input_event;

static inline input_event input_event_of(input_kind kind, device source) {
    return (input_event){.kind = kind, .source = source, .action = ACTION_COUNT, .code = UNBOUND};
}

static inline bool input_is_pointer(const input_event *event) {
    return event->kind >= INPUT_POINTER_DOWN && event->kind <= INPUT_SCROLL;
}

/* Further than a knock on the desk takes a mouse, or than a finger rolls in a tap. */
static inline bool pointer_has_left(hl_point rest, hl_point at) {
    enum { SLACK = 8 };
    return SDL_abs(at.x - rest.x) >= SLACK || SDL_abs(at.y - rest.y) >= SLACK;
}

static inline bool input_is_key(const input_event *event, SDL_Scancode key) {
    return event->source == DEVICE_KEYBOARD && event->code == (int)key;
}

static inline bool input_is_button(const input_event *event, SDL_GameControllerButton button) {
    return event->source == DEVICE_PAD && event->code == (int)button;
}

#endif
