/* The colour of each pixel of a figure.
 *
 * A rock's colours come through the sampler that turned its mask. It is lit after turning, so the
 * light stays at the upper left, and dithered in its own frame, so the dither does not crawl. */
#ifndef RENDER_FIGURES_BRUSH_H
#define RENDER_FIGURES_BRUSH_H

#include "art/paint.h"
#include "game/figure.h"
#include "render/draw/palette.h"
#include "render/figures/stencil.h"
#include "sprites/image.h"

typedef struct paint_style {
    bool high_contrast;
    bool unlit_edges; /* what they have paid is not shown */
    int32_t tick;     /* by which embers and sealed gems glimmer */
} paint_style;

/* The third part of each normal that a relief can hold. */
typedef struct normal_table {
    uint8_t z[RELIEF_STEPS][RELIEF_STEPS];
} normal_table;

void normal_table_init(normal_table *self);

/* A ramp's step is TONE_ONE of brightness. Its inks repeat at both ends, so that no sum of light,
 * paleness and a shade of up to 128 either way leaves them. */
enum { TONE_ONE = 32, INKS_BELOW_RAMP = 6, RAMP_INKS = 20 };

/* A rim pixel's colour, and the one that it bleeds a pixel inwards so that it shows against pale
 * stone too. Either is 0 for none. */
typedef struct edge_inks {
    uint32_t rim, inside;
} edge_inks;

enum { INK_FLARE = 0xD8F6FF };

/* What stays the same for all of one figure's pixels. */
typedef struct brush {
    const figure *drawn;
    paint_style style;
    const SDL_Surface *colors;
    const uint16_t *relief; /* from the frame's left on, or NULL */
    ptrdiff_t pitch;        /* of that, in pixels */
    hl_point size;          /* of a frame */
    int frame_left;
    uint8_t lighting[RELIEF_STEPS * RELIEF_STEPS]; /* the tone for each normal */
    int16_t paleness[RELIEF_STEPS];                /* for each blue: where in `inks` it starts */
    uint32_t inks[2][2 * RAMP_INKS];               /* inside, and on the rim: stone, then crystal */
    const uint32_t *stone;
    edge_inks edges[EDGE_GRAZED + 1];
    int flare; /* how much of INK_FLARE covers it */
} brush;

void brush_init(brush *self, const normal_table *normals, const figure *drawn, paint_style style);

/* For a pixel of the figure's picture. `shade` is added to a relief's tone. */
uint32_t brush_color(const brush *self, hl_point source, int shade, bool rim);

/* The inside of the figure's stencil. */
void brush_fill(const brush *self, const stencil *shape, canvas *target);

/* The stencil's rim, with its edges. */
void brush_rim(const brush *self, const stencil *shape, canvas *target);

static inline edge_inks brush_edge(const brush *self, hl_point source) {
    const figure *drawn = self->drawn;
    return self->edges[drawn->edge_at ? drawn->edge_at(drawn->owner, source) : EDGE_PLAIN];
}

/* Rises and falls between 0 and OPAQUE_INK. */
int brush_glimmer(const brush *self);

#endif
