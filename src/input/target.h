/* Where the mouse or a finger wants the ship. All zero wants nothing. */
#ifndef INPUT_TARGET_H
#define INPUT_TARGET_H

#include "input/event.h"

typedef struct pointer_target {
    bool is_set;
    hl_point goal; /* for the middle of the hull */
    bool follows_mouse;
    hl_point mouse_rested_at;
    hl_point mouse_was;
    hl_point slip; /* from the mouse to the goal, since a jump; moving the mouse wears it away */

    bool is_dragging;
    int finger;

    unsigned triggers; /* a bit for each finger, or the mouse, that holds fire down */
} pointer_target;

typedef struct steered_ship {
    hl_box hull;  /* the box of its pixels */
    hl_box field; /* that it stays in */
} steered_ship;

/* Takes a pointer's event in flight. `on_trigger` is whether it is on the fire button. True if it
 * presses fire. */
bool target_take(pointer_target *self, const input_event *pointer, steered_ship ship,
                 bool on_trigger);

/* The ship has jumped, and must stay there and not fly back into what it has just passed. */
void target_follow_jump(pointer_target *self, hl_point landing, hl_point mouse);

/* For when something else steers. The mouse takes over again once it has clearly left `mouse`. */
void target_give_way(pointer_target *self, hl_point mouse);

/* A command's x and y that bring the ship to rest on the goal. */
hl_point target_tilt(const pointer_target *self, hl_box hull);

#endif
