/* The collision view's panels: the legend with this tick's counts, and the magnified inset. */
#ifndef RENDER_DEBUG_LEGEND_H
#define RENDER_DEBUG_LEGEND_H

#include "render/debug/magnifier.h"
#include "render/debug/overlay.h"
#include "render/draw/text.h"
#include "render/options.h"

/* They lie along the bottom, or along the top while the ship needs the bottom. */
hl_box legend_box(const game_view *view, bool on_top);
hl_box legend_inset_box(const game_view *view, bool on_top);

/* All of the field that the legend leaves. */
hl_box legend_room(const game_view *view, bool on_top);

/* Whether the panels should change sides to get out of the ship's way. */
bool legend_is_in_the_way(const game_view *view, bool on_top);

/* Where the inset is drawn: in its box, or beside a ship that is in its way on both sides. */
hl_box legend_place_inset(const game_view *view, bool on_top);

void legend_draw(canvas *target, const font *face, const game_view *view,
                 const scene_options *options, bool on_top);

/* `box` is legend_place_inset(). */
void legend_draw_inset(canvas *target, const font *face, const magnifier *closest,
                       const approach *nearest, hl_box box);

#endif
