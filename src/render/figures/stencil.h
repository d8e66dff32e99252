/* The part of a figure's mask that shows, and its rim, as bits. */
#ifndef RENDER_FIGURES_STENCIL_H
#define RENDER_FIGURES_STENCIL_H

#include "render/draw/canvas.h"

/* Stripes 64 wide with a word for each row, so that a vector holds several rows. Pixel (x, y) is
 * bit x + 1 of row y + 1, since a pixel is on the rim by what lies around it. */
typedef struct stencil_bits {
    uint64_t stripes[FRAME_WIDTH / 64 + 2][FRAME_HEIGHT + 2];
} stencil_bits;

/* In the margin of one pixel around it, nothing is set. */
typedef struct stencil {
    hl_box seen;     /* in the frame */
    hl_point corner; /* of that box, in the mask */
    stencil_bits solid, rim;
    stencil_bits inside; /* solid, and not on the rim */
} stencil;

void stencil_take(stencil *self, const hl_mask *mask, hl_point at, hl_box clip);

/* Keeps every other pixel of the rim, where a second mask at the same place is clear. */
void stencil_dot_rim(stencil *self, const hl_mask *except);

/* `cover` has pixels of the frame, and all zero has none. This takes what is covered out of the
 * solid pixels, and adds the rest to the cover. The rim stays where it is on or beside those. */
void stencil_slide_under(stencil *self, stencil_bits *cover);

#endif
