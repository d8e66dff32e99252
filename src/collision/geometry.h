/* Points and boxes, beyond the public ones.
 *
 * Positions may be any int, so their differences need 33 bits. The library therefore turns two
 * positions into one clamped offset first; after that, plain int arithmetic cannot overflow. */
#ifndef COLLISION_GEOMETRY_H
#define COLLISION_GEOMETRY_H

#include "collision/bits.h"

#include <hairline/collision.h>

/* Masks this far apart are nowhere near each other. */
#define FAR_AWAY (4 * HL_MAX_REACH)

#define ORIGIN ((hl_point){0, 0})

/* Where `point` lies as seen from `origin`, or FAR_AWAY. */
static inline hl_point point_seen_from(hl_point point, hl_point origin) {
    return (hl_point){(int)clamp64((int64_t)point.x - origin.x, -FAR_AWAY, FAR_AWAY),
                      (int)clamp64((int64_t)point.y - origin.y, -FAR_AWAY, FAR_AWAY)};
}

/* Wraps where the sum is no int. */
static inline hl_point point_moved(hl_point point, hl_point by) {
    return (hl_point){(int)((int64_t)point.x + by.x), (int)((int64_t)point.y + by.y)};
}

static inline bool point_precedes(hl_point a, hl_point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline bool box_is_empty(hl_box box) {
    return box.w <= 0 || box.h <= 0;
}

static inline bool boxes_equal(hl_box a, hl_box b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* The smallest box around both; an empty one adds nothing. */
hl_box hl_box_union(hl_box a, hl_box b);

/* As much of a box in the world as is not FAR_AWAY from `origin`, as seen from there. */
hl_box hl_box_seen_from(hl_box box, hl_point origin);

#endif
