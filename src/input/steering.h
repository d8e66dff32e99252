/* Makes a command for each tick out of whatever is held. */
#ifndef INPUT_STEERING_H
#define INPUT_STEERING_H

#include "game/command.h"
#include "input/input.h"

/* Whatever was pressed since the last counts, even if it is up again. Keys come before the stick,
 * and that before a pointer. `hull` is the box of the ship's pixels. */
command steering_take_command(input *self, const bindings *controls, hl_box hull);

/* The command that firing would give now. The right stick comes before the keys and the left one,
 * and those before the course that a pointer has lately taken. */
command steering_aimed_command(const input *self, const bindings *controls);

/* Whether the next command would begin to fire. */
bool steering_is_about_to_fire(const input *self);

/* Holds that press back to be aimed. The next command makes the Cut, whenever it is taken. */
void steering_begin_aim(input *self, const bindings *controls);

/* Lets `*microseconds` pass in aiming, and leaves what was not needed. True until the Cut is due.
 */
bool steering_hold_aim(input *self, const bindings *controls, int64_t *microseconds);

/* The ship has jumped there. */
void steering_follow_jump(input *self, hl_point landing);

/* As target_take. */
void steering_take_pointer(input *self, const input_event *pointer, steered_ship ship,
                           bool on_trigger);

/* So that what was pressed while the run stood still does nothing in it. */
void steering_forget_taps(input *self);

/* When a run starts or resumes. It also forgets where a pointer wanted the ship. */
void steering_start_afresh(input *self);

/* A stick's position, past a round dead zone, as a command's x and y. */
hl_point steering_stick_tilt(hl_point stick, int dead_zone);

#endif
