/* The warning of a lane: a band with chevrons that run the way that the threat will. */
#ifndef RENDER_EFFECTS_LANES_H
#define RENDER_EFFECTS_LANES_H

#include "game/view.h"
#include "render/draw/canvas.h"

void lanes_draw(canvas *target, const game_view *view);

#endif
