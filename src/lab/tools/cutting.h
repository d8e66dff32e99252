/* The tools that decide what is solid in the selected sprite's image, and where its frames are. */
#ifndef LAB_TOOLS_CUTTING_H
#define LAB_TOOLS_CUTTING_H

#include "lab/state.h"

/* For rows 4 to 10 of the sidebar: those of a grid, or of an atlas. NULL for an animation. */
const tool *cutting_tools(const lab *self);

void cutting_step_key(lab *self, int steps);
void cutting_step_tolerance(lab *self, int steps);
void cutting_step_threshold(lab *self, int steps);

label cutting_key(const lab *self);
label cutting_tolerance(const lab *self);
label cutting_threshold(const lab *self);

/* Makes the colour the key, unless it is already: then there is none. */
void cutting_toggle_key(lab *self, uint32_t pixel);

/* Whether it is the key that makes the pixel clear. */
bool cutting_is_key(cutout rule, uint32_t pixel);

#endif
