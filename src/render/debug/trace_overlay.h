/* What the collision view adds for beams, cracks and growth: the steps that compute each. */
#ifndef RENDER_DEBUG_TRACE_OVERLAY_H
#define RENDER_DEBUG_TRACE_OVERLAY_H

#include "render/draw/text.h"
#include "render/figures/painter.h"

enum { INK_RAY = 0xFFB040, INK_CRACK = 0x7AF0FF };

void trace_overlay_draw(painter *brushes, canvas *target, const figure_list *figures);

/* The end of a row of the legend. */
void trace_overlay_draw_legend(canvas *target, const font *face, hl_point at);

#endif
