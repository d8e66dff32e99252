/* Draws a figure: every pixel of its mask, opaque, and no other.
 *
 * A rock's colours come through the sampler that turned its mask. It is lit after turning, so the
 * light stays at the upper left, and dithered in its own frame, so the dither does not crawl. */
#ifndef RENDER_PAINTER_H
#define RENDER_PAINTER_H

#include "art/paint.h"
#include "game/figure.h"
#include "render/canvas.h"

typedef struct painter {
    uint8_t normal_z[RELIEF_STEPS][RELIEF_STEPS];
    uint8_t solid[FRAME_HEIGHT + 2][FRAME_WIDTH + 2]; /* the figure being drawn, with a margin */
} painter;

void painter_init(painter *self);

typedef struct paint_style {
    bool high_contrast;
    bool unlit_edges; /* what they have paid is not shown */
    int32_t tick;     /* by which embers and sealed gems glimmer */
} paint_style;

void painter_draw(painter *self, canvas *target, const figure *drawn, paint_style style);

/* In two flat colours. */
void painter_draw_silhouette(painter *self, canvas *target, const figure *drawn, uint32_t inside,
                             uint32_t rim);

/* The rim alone, blended. */
void painter_draw_outline(painter *self, canvas *target, const figure *drawn, uint32_t color,
                          int opacity);

#endif
