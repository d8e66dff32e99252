/* What the collision view adds for a hull that is bitten and a ship that cuts. */
#ifndef RENDER_DEBUG_CUT_OVERLAY_H
#define RENDER_DEBUG_CUT_OVERLAY_H

#include "game/view.h"
#include "render/draw/text.h"
#include "render/figures/painter.h"

enum { INK_CORE = 0x2E8FE0, INK_BITE = 0xFF4A3A, INK_CUT_LINE = 0xB8E4FF, INK_NORMAL = 0xB6F25C };

/* Over the hull's mask. */
void cut_overlay_draw_core(canvas *target, const game_view *view);

/* The latest bite; the Cut that was just made, or else the guide's, with each landing that it
 * tried; and the pieces' centres and contacts. */
void cut_overlay_draw(painter *brushes, canvas *target, const game_view *view,
                      const cut_view *guide, const figure_list *figures);

/* One row of the legend. */
void cut_overlay_draw_legend(canvas *target, const font *face, hl_point at);

#endif
