/* Fewer corners for polygons, by Douglas and Peucker's method, in integers. */
#ifndef COLLISION_PARTS_SIMPLIFY_H
#define COLLISION_PARTS_SIMPLIFY_H

#include "collision/parts/outlines.h"

/* As hl_mask_trace() describes it, for borders that follow the edges of pixels within `bounds`. */
bool hl_simplify(outline_list *outlines, hl_box bounds, hl_fixed tolerance);

#endif
