/* The Voyage's measures, and the arithmetic that only it needs. */
#ifndef GAME_VOYAGE_UNITS_H
#define GAME_VOYAGE_UNITS_H

#include "base/box.h"
#include "base/vector.h"
#include "game/rules.h"

/* An angle is in 1/2^32 turn, and a spin in those a tick. This spin moves a point that is one pixel
 * from the pivot by one subpixel a tick. */
enum { SPIN_PER_SUBPIXEL = 10430 };

enum { SECOND = TICKS_PER_SECOND, VOYAGE_TOP = 34, MIDDLE_ROW = (VOYAGE_TOP + FIELD_HEIGHT) / 2 };

/* The bar above it is taller than Classic's, to hold the hull at twice its size. */
static const hl_box VOYAGE_FIELD = {0, VOYAGE_TOP, FIELD_WIDTH, FIELD_HEIGHT - VOYAGE_TOP};
static const hl_point ORIGIN = {0, 0};

static inline int32_t speed_of(int pixels_a_second) {
    return (int32_t)((int64_t)pixels_a_second * SUBPIXELS / SECOND);
}

static inline int32_t spin_of(int degrees_a_second) {
    return (int32_t)(degrees_a_second * (INT64_C(1) << 32) / 360 / SECOND);
}

static inline vector vector_subtract(vector a, vector b) {
    return (vector){a.x - b.x, a.y - b.y};
}

static inline vector vector_scaled(vector v, int64_t times, int64_t over) {
    return (vector){(int32_t)(v.x * times / over), (int32_t)(v.y * times / over)};
}

/* Of length HL_FIXED_ONE, or (0, 0). */
static inline vector vector_towards(hl_point way) {
    return vector_with_length(vector_from_pixel(way), HL_FIXED_ONE);
}

/* How much of `v` goes along a direction of length HL_FIXED_ONE. */
static inline int32_t vector_along(vector v, vector direction) {
    return (int32_t)(((int64_t)v.x * direction.x + (int64_t)v.y * direction.y) / HL_FIXED_ONE);
}

static inline hl_point vector_rounded(vector v) {
    return vector_pixel(vector_add(v, (vector){SUBPIXELS / 2, SUBPIXELS / 2}));
}

static inline int point_squared(hl_point p) {
    return p.x * p.x + p.y * p.y;
}

static inline hl_point point_reversed(hl_point p) {
    return (hl_point){-p.x, -p.y};
}

/* hl_boxes_overlap for boxes that are not empty, inline for the loops over all pairs. */
static inline bool boxes_meet(hl_box a, hl_box b) {
    return (a.x < b.x + b.w) & (b.x < a.x + a.w) & (a.y < b.y + b.h) & (b.y < a.y + a.h);
}

static inline hl_box box_about(hl_point center, int radius) {
    return hl_box_grown((hl_box){center.x, center.y, 1, 1}, radius);
}

/* The pixel of the line between two pixels that is nearest to `point`. */
static inline hl_point nearest_on_line(hl_point from, hl_point to, hl_point point) {
    hl_point line = point_subtract(to, from);
    hl_point off = point_subtract(point, from);
    int whole = int_max(point_squared(line), 1);
    int part = int_clamp(off.x * line.x + off.y * line.y, 0, whole);
    return point_add(from, vector_rounded(vector_scaled(vector_from_pixel(line), part, whole)));
}

#endif
