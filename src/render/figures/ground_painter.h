/* Draws the ground. It has no relief of its own shape, so it is lit by how deep each pixel lies.
 *
 * That is too much work for every frame. The picture is kept in squares that are fixed in the
 * ground, and a square is painted again only when the bits in and around it have changed. */
#ifndef RENDER_FIGURES_GROUND_PAINTER_H
#define RENDER_FIGURES_GROUND_PAINTER_H

#include "render/draw/canvas.h"
#include "render/figures/brush.h"

enum {
    SQUARE_SIDE = 32,
    SQUARE_COLUMNS = FRAME_WIDTH / SQUARE_SIDE + 1,
    SQUARE_ROWS = FRAME_HEIGHT / SQUARE_SIDE + 1,
};

typedef struct ground_square {
    uint64_t key;               /* of all that it was painted from */
    uint32_t rims[SQUARE_SIDE]; /* a bit for each pixel */
    uint32_t colors[SQUARE_SIDE][SQUARE_SIDE];
} ground_square;

/* All zero has nothing painted. */
typedef struct ground_painter {
    ground_square squares[SQUARE_ROWS][SQUARE_COLUMNS]; /* the columns go round */
} ground_painter;

void ground_painter_draw(ground_painter *self, canvas *target, const brush *paint);

#endif
