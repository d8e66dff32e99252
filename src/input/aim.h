/* Where the mouse or a finger wants the ship. All zero wants nothing. */
#ifndef INPUT_AIM_H
#define INPUT_AIM_H

#include "input/event.h"

typedef struct aim {
    bool is_set;
    hl_point goal; /* for the middle of the hull */
    bool follows_mouse;
    hl_point mouse_rested_at;

    bool is_dragging;
    int finger;
    hl_point finger_at;

    unsigned triggers; /* a bit for each finger, or the mouse, that holds fire down */
} aim;

/* Takes a pointer's event in flight. `hull` is the box of the ship's pixels, and `on_trigger`
 * whether the event is on the fire button. True if it presses fire. */
bool aim_take(aim *self, const input_event *pointer, hl_box hull, bool on_trigger);

/* For when something else steers. The mouse takes over again once it has clearly left `mouse`. */
void aim_give_way(aim *self, hl_point mouse);

/* A command's x and y that bring the ship to rest on the goal. */
hl_point aim_tilt(const aim *self, hl_box hull);

#endif
