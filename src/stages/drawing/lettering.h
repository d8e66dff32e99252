/* Words in large letters, as ordinary strokes. */
#ifndef STAGES_DRAWING_LETTERING_H
#define STAGES_DRAWING_LETTERING_H

#include "stages/drawing/drawing.h"

/* `at` is the middle of the word's left edge. It has the capitals, the digits and ! ? -; anything
 * else is a space. Undoing takes all of it. False, with nothing changed, if the drawing is full. */
bool lettering_add(drawing *self, const char *word, hl_point at, pigment paint);

#endif
