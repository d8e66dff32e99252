/* The mouse and the fingers, in the frame's coordinates. All zero has nothing down. */
#ifndef INPUT_POINTERS_H
#define INPUT_POINTERS_H

#include "input/event.h"

enum { FINGER_CAPACITY = 5 };

/* Where the frame lies in the window. */
typedef struct viewport {
    hl_point window;   /* its size in the units of mouse events */
    hl_point drawable; /* its size in pixels */
    hl_box picture;    /* in pixels */
    bool is_turned;    /* those two lie in the window a quarter turn clockwise */
} viewport;

typedef struct pointers {
    hl_point mouse;
    bool mouse_is_down; /* any of its buttons */
    /* A finger keeps the lowest number that was free when it landed. */
    bool finger_is_down[FINGER_CAPACITY];
    SDL_FingerID finger_ids[FINGER_CAPACITY];
    hl_point fingers[FINGER_CAPACITY];
} pointers;

/* True if the event was the mouse's or a finger's, and `made` says what came of it. */
bool pointers_take(pointers *self, const viewport *place, const SDL_Event *incoming,
                   input_event *made);

bool pointers_are_down(const pointers *self);

#endif
