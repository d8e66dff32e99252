/* The sparks, rings and words that a tick of Classic sets off. */
#ifndef RENDER_SECTOR_EFFECTS_H
#define RENDER_SECTOR_EFFECTS_H

#include "render/effects.h"

void sector_effects_observe(effects *self, const game_view *view);

#endif
