/* The light around things, and the warnings of what has not yet come into view. None of it is
 * solid, so all of it goes under the figures. */
#ifndef RENDER_EFFECTS_GLOW_H
#define RENDER_EFFECTS_GLOW_H

#include "game/view.h"
#include "render/draw/canvas.h"

/* Comets' lanes, and marks at the right edge when the ship is near it. */
void glow_draw_warnings(canvas *target, const game_view *view);

/* Comets' tails, pickups' halos, and the ship's flame, shield and skimming reach. */
void glow_draw(canvas *target, const game_view *view, const figure_list *figures);

#endif
