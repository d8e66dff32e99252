/* The light around things, and the warnings of what has not yet come into view. None of it is
 * solid, so all of it goes under the figures. */
#ifndef RENDER_AURA_H
#define RENDER_AURA_H

#include "game/view.h"
#include "render/canvas.h"

/* Comets' lanes, and marks at the right edge when the ship is near it. */
void aura_draw_warnings(canvas *target, const game_view *view);

/* Comets' tails, pickups' halos, and the ship's flame, shield and skimming reach. */
void aura_draw_glows(canvas *target, const game_view *view, const figure_list *figures);

#endif
