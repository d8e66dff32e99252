/* Makes the same few things of every device: a tool is worked, a sprite is nudged, or the pointer
 * presses, drags or scrolls. The pad's left stick moves that pointer. */
#ifndef LAB_INPUT_H
#define LAB_INPUT_H

#include "lab/state.h"

void lab_input_take(lab *self, const input_event *event);

/* For held buttons and tilted sticks. */
void lab_input_update(lab *self, int milliseconds);
bool lab_input_is_active(const lab *self);

#endif
