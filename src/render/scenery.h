/* What a world adds to the sky: its colours, and layers of far things that drift by. All of it is
 * darker than any rock. */
#ifndef RENDER_SCENERY_H
#define RENDER_SCENERY_H

#include "game/view.h"
#include "render/canvas.h"

/* Of the nebula's first or second cloud. */
uint32_t scenery_cloud_color(const game_view *view, int which);

void scenery_draw(canvas *target, const game_view *view);

#endif
