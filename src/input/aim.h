/* Where the mouse or a finger wants the ship. All zero wants nothing. */
#ifndef INPUT_AIM_H
#define INPUT_AIM_H

#include "input/event.h"

typedef struct aim {
    bool is_set;
    hl_point goal; /* for the middle of the hull */
    bool follows_mouse;
    hl_point mouse_rested_at;
    hl_point mouse_was;
    hl_point slip; /* from the mouse to the goal, since a jump; moving the mouse wears it away */

    bool is_dragging;
    int finger;
    hl_point finger_at;

    unsigned triggers; /* a bit for each finger, or the mouse, that holds fire down */
} aim;

typedef struct steered_ship {
    hl_box hull;  /* the box of its pixels */
    hl_box field; /* that it stays in */
} steered_ship;

/* Takes a pointer's event in flight. `on_trigger` is whether it is on the fire button. True if it
 * presses fire. */
bool aim_take(aim *self, const input_event *pointer, steered_ship ship, bool on_trigger);

/* The ship has jumped, and must stay there and not fly back into what it has just passed. */
void aim_follow_jump(aim *self, hl_point landing, hl_point mouse);

/* For when something else steers. The mouse takes over again once it has clearly left `mouse`. */
void aim_give_way(aim *self, hl_point mouse);

/* A command's x and y that bring the ship to rest on the goal. */
hl_point aim_tilt(const aim *self, hl_box hull);

#endif
