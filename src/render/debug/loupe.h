/* The death screen's evidence: the pixels that killed, at eight times their size. */
#ifndef RENDER_DEBUG_LOUPE_H
#define RENDER_DEBUG_LOUPE_H

#include "game/view.h"
#include "render/debug/magnifier.h"
#include "render/draw/text.h"

enum { LOUPE_ZOOM = 8 };

typedef struct crash_layout {
    hl_box loupe, results; /* neither covers the other, or the ship */
    hl_point glass;        /* the corner of the enlargement */
} crash_layout;

/* Around the crash, or else the latest bite, and within the rows of `room`. What draws the loupe
 * takes its canvas's clip for that. */
crash_layout loupe_layout(const game_view *view, hl_box room);

/* Sparks and a ring that spread from the crash, and are gone within half a second. */
void loupe_draw_impact(canvas *target, const game_view *view, int crash_ms);

/* Darkens everything but the site. */
void loupe_dim_field(canvas *target, const magnifier *site);

/* The panel with its enlargement, and nothing marked in it. */
crash_layout loupe_draw_glass(canvas *target, const font *face, const game_view *view,
                              const magnifier *site, const char *heading);

/* `overlap_area` is that of the hull and the rock. */
void loupe_draw(canvas *target, const font *face, const game_view *view, const magnifier *site,
                const figure_list *figures, int64_t overlap_area);

#endif
