/* A map as people save it, with soft brushes, a JPEG's noise and colours chosen by eye, painted
 * again in the very colours of the legend. */
#ifndef STAGES_RETOUCH_H
#define STAGES_RETOUCH_H

#include "stages/legend.h"

/* Whether it would be taken for the start's green. */
bool retouch_is_green(uint32_t color);

/* One pigment for each pixel of an ARGB8888 map. False when out of memory. */
bool retouch_read(const SDL_Surface *map, uint8_t *pigments, stage_notes *notes);

#endif
