/* What the Deep says in signs: the two ways of a fork, the twists that are on, and how far the best
 * run got. Each world and twist has an emblem, so that none is known by its colour alone. */
#ifndef RENDER_HUD_DEEP_SIGNS_H
#define RENDER_HUD_DEEP_SIGNS_H

#include "game/view.h"
#include "render/draw/label.h"
#include "render/options.h"

/* In the sky, behind everything. */
void deep_signs_draw(canvas *target, const font *face, const game_view *view,
                     const scene_options *options);

/* For the bar: their emblems, in two rows of six. */
void deep_signs_draw_twists(canvas *target, hl_point at, const deep_view *deep);

/* For a pause: their emblems and what each does, as a list of that size. */
hl_point deep_signs_list_size(const deep_view *deep);
void deep_signs_list_twists(canvas *target, const font *face, hl_point at, const deep_view *deep);

/* "1,234 m" */
label label_metres(int64_t metres);

bool deep_signs_show_fork(const game_view *view);

#endif
