/* What a world adds to the sky: its colours, and layers of far things that drift by. All of it is
 * darker than any rock. */
#ifndef RENDER_SKY_BELT_SKY_H
#define RENDER_SKY_BELT_SKY_H

#include "game/view.h"
#include "render/draw/canvas.h"

/* Of the nebula's first or second cloud. */
uint32_t belt_sky_cloud_color(const game_view *view, int which);

void belt_sky_draw(canvas *target, const game_view *view);

#endif
