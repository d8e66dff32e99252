/* A small square of the frame, kept so that it can be shown enlarged once more has been drawn. */
#ifndef RENDER_DEBUG_MAGNIFIER_H
#define RENDER_DEBUG_MAGNIFIER_H

#include "render/draw/canvas.h"

enum { MAGNIFIER_SIDE = 21 };

typedef struct magnifier {
    hl_box area;
    uint32_t pixels[MAGNIFIER_SIDE][MAGNIFIER_SIDE];
} magnifier;

/* What lies outside the canvas's clip is taken as night. */
void magnifier_take(magnifier *self, const canvas *source, hl_point center);

/* With a faint grid, so that pixels can be counted. */
void magnifier_draw(const magnifier *self, canvas *target, hl_point at, int zoom);

/* Where a pixel of the frame appears in the enlargement. */
hl_box magnifier_cell(const magnifier *self, hl_point pixel, hl_point at, int zoom);

#endif
