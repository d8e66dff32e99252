/* The part of a figure's mask that shows, and its rim, as rows of bits. */
#ifndef RENDER_FIGURES_STENCIL_H
#define RENDER_FIGURES_STENCIL_H

#include "render/draw/canvas.h"

/* Column x is bit x + 1, since a pixel is on the rim by what lies around it. */
typedef struct stencil_row {
    uint64_t words[FRAME_WIDTH / 64 + 2];
} stencil_row;

typedef struct stencil {
    hl_box seen;     /* in the frame */
    hl_point corner; /* of that box, in the mask */
    stencil_row solid[FRAME_HEIGHT], rim[FRAME_HEIGHT];
} stencil;

void stencil_take(stencil *self, const hl_mask *mask, hl_point at, hl_box clip);

/* Pixels of the frame, with the columns as in a stencil. All zero has none. */
typedef struct stencil_cover {
    stencil_row rows[FRAME_HEIGHT];
} stencil_cover;

/* Takes what is covered out of its solid pixels, and adds the rest to the cover. Its rim stays. */
void stencil_slide_under(stencil *self, stencil_cover *cover);

#endif
