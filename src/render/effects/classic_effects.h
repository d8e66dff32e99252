/* The sparks, rings and words that a tick of Classic sets off. */
#ifndef RENDER_EFFECTS_CLASSIC_EFFECTS_H
#define RENDER_EFFECTS_CLASSIC_EFFECTS_H

#include "render/effects/effects.h"

void classic_effects_observe(effects *self, const game_view *view);

#endif
