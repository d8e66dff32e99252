/* What is shown round the ship, so that the eye need not leave it: the Cuts that it holds, and the
 * time that is left to aim one. It is light, and lies behind everything solid. */
#ifndef RENDER_HUD_SHIP_DIALS_H
#define RENDER_HUD_SHIP_DIALS_H

#include "render/draw/canvas.h"
#include "render/options.h"

/* `aiming` is that of the scene's options. */
void ship_dials_dim_sky(canvas *target, meter aiming);
void ship_dials_draw(canvas *target, const game_view *view, meter aiming);

#endif
