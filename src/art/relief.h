/* A relief for an outline that comes with none, as a painted map's do. */
#ifndef ART_RELIEF_H
#define ART_RELIEF_H

#include "art/paint.h"

/* As paint_relief gives them. NULL when out of memory. */
SDL_Surface *relief_create(const hl_mask *outline, figure_surface surface);

#endif
