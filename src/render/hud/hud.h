/* The bar above the field, which has rows of its own so that it can hide no rock. */
#ifndef RENDER_HUD_HUD_H
#define RENDER_HUD_HUD_H

#include "render/draw/text.h"
#include "render/options.h"

/* A `hint` (NULL for none) takes the middle of the bar. */
void hud_draw(canvas *target, const font *face, const game_view *view, const scene_options *options,
              const char *hint);

/* What a hint has pushed out of the bar. It belongs in the sky, where it hides no rock. */
void hud_draw_badge_under_hint(canvas *target, const font *face, const game_view *view,
                               const scene_options *options);

/* The sector's name, for a moment after it begins. It belongs in the sky, behind everything. */
void hud_draw_sector_title(canvas *target, const font *face, const game_view *view);

/* The parts that a world's bar has too. */
void hud_draw_meter(canvas *target, hl_box box, meter level, uint32_t color);
/* Returns the x at which something may follow. */
int hud_draw_badges(canvas *target, const font *face, hl_point at, const game_view *view,
                    const scene_options *options);
void hud_draw_hint(canvas *target, const font *face, const char *hint);

#endif
