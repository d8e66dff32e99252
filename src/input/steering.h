/* Makes a command for each tick out of whatever is held. */
#ifndef INPUT_STEERING_H
#define INPUT_STEERING_H

#include "game/command.h"
#include "input/input.h"

/* Whatever was pressed since the last counts, even if it is up again. Keys come before the stick,
 * and that before a pointer. `hull` is the box of the ship's pixels. */
command steering_take_command(input *self, const bindings *controls, hl_box hull);

/* As aim_take. */
void steering_take_pointer(input *self, const input_event *pointer, steered_ship ship,
                           bool on_trigger);

/* So that what was pressed while the run stood still does nothing in it. */
void steering_forget_taps(input *self);

/* When a run starts or resumes. It also forgets where a pointer wanted the ship. */
void steering_start_afresh(input *self);

/* A stick's position, past a round dead zone, as a command's x and y. */
hl_point steering_stick_tilt(hl_point stick, int dead_zone);

#endif
