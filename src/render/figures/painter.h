/* Draws a figure: every pixel of its mask, and no other. Only a beam and a sealed gem let what
 * is behind them show. */
#ifndef RENDER_FIGURES_PAINTER_H
#define RENDER_FIGURES_PAINTER_H

#include "render/figures/ground_painter.h"
#include "render/figures/stencil.h"

typedef struct painter {
    normal_table normals;
    stencil shape;       /* of the figure being drawn */
    stencil_bits nearer; /* what hides it */
    ground_painter ground;
} painter;

/* Of one that is all zero. */
void painter_init(painter *self);

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style);

/* Each over those before it. */
void painter_draw_all(painter *self, canvas *target, const figure_list *list, paint_style style);

/* In two flat colours. */
void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim);

/* The rim alone, blended. */
void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity);

/* Every other pixel of the rim of what it will grow into, where it has not yet. */
void painter_draw_limit(painter *self, canvas *target, const figure *drawn, int opacity);

#endif
