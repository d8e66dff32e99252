/* A painted stage from afar, for its preview and its thumbnail. */
#ifndef STAGES_OVERVIEW_H
#define STAGES_OVERVIEW_H

#include "stages/painted.h"

/* `width` pixels of it from column `first` on, each standing for a square of side `shrink`. It is
 * ARGB8888 and opaque, and NULL when out of memory. */
SDL_Surface *overview_create(const painted_stage *shown, int first, int width, int shrink);

/* The column from which `span` columns hold the most to see. A picture may be repeated, and
 * is shown from its beginning so that it is not cut in two. */
int overview_find_sight(const painted_stage *shown, int span);

#endif
