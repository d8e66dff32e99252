/* What is painted in a mark's colour, but is no dot. */
#ifndef STAGES_MARKS_H
#define STAGES_MARKS_H

#include "stages/notes.h"

/* Names each such patch, and makes matter of it in `pigments` unless it must be meant as a mark.
 * They are those of the ARGB8888 `map`. False when out of memory. */
bool marks_review(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes);

#endif
