/* Points and boxes, beyond the public ones.
 *
 * Positions may be any int, so their differences need 33 bits. The library therefore turns two
 * positions into one clamped offset first; after that, plain int arithmetic cannot overflow. */
#ifndef COLLISION_CORE_GEOMETRY_H
#define COLLISION_CORE_GEOMETRY_H

#include "collision/core/bits.h"

#include <hairline/collision.h>

/* Masks and terrain this far apart are nowhere near each other. */
#define FAR_AWAY (8 * HL_MAX_REACH)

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

static inline int64_t point_dot(hl_point a, hl_point b) {
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

/* Positive if b heads clockwise of a. */
static inline int64_t point_cross(hl_point a, hl_point b) {
    return (int64_t)a.x * b.y - (int64_t)a.y * b.x;
}

/* The greater of |x| and |y|, for a point that is not beyond FAR_AWAY. */
static inline int point_reach(hl_point point) {
    return max_int((int)abs64(point.x), (int)abs64(point.y));
}

static inline hl_point point_times(hl_point point, int factor) {
    return (hl_point){point.x * factor, point.y * factor};
}

static inline bool points_equal(hl_point a, hl_point b) {
    return a.x == b.x && a.y == b.y;
}

static inline bool point_precedes(hl_point a, hl_point b) {
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static inline bool box_is_empty(hl_box box) {
    return box.w <= 0 || box.h <= 0;
}

static inline int64_t box_area(hl_box box) {
    return (int64_t)box.w * box.h;
}

static inline bool boxes_equal(hl_box a, hl_box b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* For boxes that are not empty, and not beyond FAR_AWAY. */
static inline bool box_contains(hl_box outer, hl_box inner) {
    return inner.x >= outer.x && inner.x + inner.w <= outer.x + outer.w && inner.y >= outer.y &&
           inner.y + inner.h <= outer.y + outer.h;
}

/* How much of two spans is shared; 0 or less if nothing is. */
static inline int64_t span_overlap(int a, int a_length, int b, int b_length) {
    const int64_t a_end = (int64_t)a + a_length;
    const int64_t b_end = (int64_t)b + b_length;
    return (a_end < b_end ? a_end : b_end) - max_int(a, b);
}

/* hl_box_intersection(), where a call would cost more than the work. */
static inline hl_box box_intersection(hl_box a, hl_box b) {
    const int64_t w = span_overlap(a.x, a.w, b.x, b.w);
    const int64_t h = span_overlap(a.y, a.h, b.y, b.h);
    if (w <= 0 || h <= 0) {
        return (hl_box){0};
    }
    return (hl_box){max_int(a.x, b.x), max_int(a.y, b.y), (int)w, (int)h};
}

/* The smallest box around both; an empty one adds nothing. */
static inline hl_box box_union(hl_box a, hl_box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return box_is_empty(b) ? a : b;
    }
    const int x = min_int(a.x, b.x);
    const int y = min_int(a.y, b.y);
    return (hl_box){x, y, max_int(a.x + a.w, b.x + b.w) - x, max_int(a.y + a.h, b.y + b.h) - y};
}

/* One half of a box, which is cut across its longer side. */
static inline hl_box box_half(hl_box box, bool second) {
    int *start = box.w > box.h ? &box.x : &box.y;
    int *length = box.w > box.h ? &box.w : &box.h;
    *start += second ? *length / 2 : 0;
    *length = (*length + second) / 2;
    return box;
}

/* As much of a box in the world as is not FAR_AWAY from `origin`, as seen from there. */
hl_box hl_box_seen_from(hl_box box, hl_point origin);

#endif
