/* A hull's colours are its ship's, and in the Deep those of the rocks whose chips it has caught. */
#ifndef RENDER_FIGURES_HULL_COLOR_H
#define RENDER_FIGURES_HULL_COLOR_H

#include "game/figure.h"

/* Of a solid pixel of its mask, with the ship flying level. */
uint32_t hull_color(const figure *hull, hl_point pixel);

static inline bool hull_has_chip_at(const figure *hull, hl_point pixel) {
    return hull->grains && hull->grains[pixel.y][pixel.x].picture;
}

#endif
