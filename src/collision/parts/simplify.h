/* Fewer corners for a polygon, by Douglas and Peucker's method, in integers. */
#ifndef COLLISION_PARTS_SIMPLIFY_H
#define COLLISION_PARTS_SIMPLIFY_H

#include <hairline/collision.h>

/* As hl_mask_trace() describes it, in place, for four corners or more that span at most
 * HL_MAX_SIDE. Returns how many are left. */
int hl_simplify(hl_point *corners, int count, hl_fixed tolerance);

#endif
