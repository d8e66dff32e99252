/* Makes a command for each tick out of whatever is held. */
#ifndef INPUT_STEERING_H
#define INPUT_STEERING_H

#include "game/command.h"
#include "input/input.h"

/* Whatever was pressed since the last counts, even if it is up again. */
command steering_take_command(input *self, const bindings *controls);

/* So that the press that starts or resumes a run does nothing in it. */
void steering_forget_taps(input *self);

/* A stick's position, past a round dead zone, as a command's x and y. */
hl_point steering_stick_tilt(hl_point stick);

#endif
