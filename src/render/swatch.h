/* One entry in a row of the collision view's legend: a sample of a mark, and its name. */
#ifndef RENDER_SWATCH_H
#define RENDER_SWATCH_H

#include "render/text.h"

/* Draws the name and moves `at` past it. Returns the box in which to draw the sample. */
hl_box swatch_add(canvas *target, const font *face, hl_point *at, const char *name);

#endif
