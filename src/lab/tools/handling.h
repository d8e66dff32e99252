/* What the pointer does to the sprites and the view, on any page that shows the arena. */
#ifndef LAB_TOOLS_HANDLING_H
#define LAB_TOOLS_HANDLING_H

#include "lab/state.h"

void handling_press(lab *self, pointer_button button);
void handling_drag(lab *self, hl_point from);
void handling_scroll(lab *self, int steps);

#endif
