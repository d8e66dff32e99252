/* The guide: where a Cut would go, and where it would land. It must be drawn over rock in play,
 * and so is only dots and hairlines that brighten what they cross. */
#ifndef RENDER_HUD_GUIDE_H
#define RENDER_HUD_GUIDE_H

#include "render/figures/painter.h"
#include "render/options.h"

/* It is bolder while the Cut is aimed. */
void guide_draw(painter *brushes, canvas *target, const figure *hull, const cut_view *cut,
                meter aiming);

/* The hull's outline at a landing, or for one in rock the chamber with a cross in it. */
void guide_draw_landing(painter *brushes, canvas *target, const figure *hull, const cut_view *cut,
                        uint32_t color, int opacity);

#endif
