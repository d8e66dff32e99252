/* Turning a mask by its outline, which costs its perimeter where sampling costs its area.
 *
 * Each side of a pixel that parts solid from clear is carried into the result, and marks the place
 * where it crosses a row. The pixels between the marks are then solid. */
#ifndef COLLISION_EDIT_TURNING_H
#define COLLISION_EDIT_TURNING_H

#include <hairline/collision.h>

/* Local rows [top, bottom). */
typedef struct row_range {
    int top, bottom;
} row_range;

/* Writes the words that sampling would into the clear frame of `out`. The sampler gives the mask's
 * local coordinates. Returns the rows that it has left clear for sampling: those where the outline
 * passes too near a pixel's centre to tell, or all if sampling is the faster. */
row_range hl_turn_outline(hl_mask *out, const hl_mask *mask, const hl_sampler *local);

#endif
