/* A ship and a cut rock, shown for their own sake and away from the field. */
#ifndef RENDER_FIGURES_PORTRAIT_H
#define RENDER_FIGURES_PORTRAIT_H

#include "game/view.h"
#include "render/figures/painter.h"

/* What `scars` holds of the hull, if it is not NULL, is shown as patches with a welded seam. */
void portrait_draw_ship(canvas *target, const figure *hull, const hl_mask *scars, hl_point middle,
                        int zoom);

/* Each half is moved `opening` pixels away from the other. */
void portrait_draw_cut(painter *brushes, canvas *target, const best_cut_view *cut, hl_point middle,
                       int opening);

#endif
