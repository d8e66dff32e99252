/* The Voyage's measures, and the arithmetic that only it needs. */
#ifndef GAME_VOYAGE_UNITS_H
#define GAME_VOYAGE_UNITS_H

#include "base/box.h"
#include "base/vector.h"
#include "game/rules.h"

#include <assert.h>
#include <stdlib.h>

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

static inline uint32_t angle_of(int degrees) {
    return (uint32_t)(degrees * (INT64_C(1) << 32) / 360);
}

/* `share` is of HL_FIXED_ONE, and may be negative. */
static inline uint32_t angle_share(int degrees, int32_t share) {
    return (uint32_t)((int64_t)degrees * share * HL_FIXED_ONE / 360);
}

/* Where a body's pivot is, and how it is turned. */
typedef struct pose {
    vector position;
    uint32_t angle;
} pose;

/* The way that the top of a picture points at that angle, of length HL_FIXED_ONE. */
static inline vector vector_up(uint32_t angle) {
    hl_transform turn = hl_transform_about_center(0, 0, (hl_angle)(angle >> 16));
    hl_sampler sampler;
    hl_sampler_from_transform(&turn, &sampler);
    return (vector){(int32_t)(sampler.u_per_y / HL_FIXED_ONE),
                    -(int32_t)(sampler.u_per_x / HL_FIXED_ONE)};
}

static inline vector vector_turned(vector v, uint32_t angle) {
    vector up = vector_up(angle);
    return (vector){(int32_t)((-(int64_t)up.y * v.x - (int64_t)up.x * v.y) / HL_FIXED_ONE),
                    (int32_t)(((int64_t)up.x * v.x - (int64_t)up.y * v.y) / HL_FIXED_ONE)};
}

/* A sine, from -HL_FIXED_ONE to HL_FIXED_ONE. */
static inline int32_t wave_at(int time, int period) {
    assert(period > 0);
    return vector_up((uint32_t)(((int64_t)int_wrap(time, period) << 32) / period)).x;
}

static inline vector vector_subtract(vector a, vector b) {
    return (vector){a.x - b.x, a.y - b.y};
}

static inline vector vector_scaled(vector v, int64_t times, int64_t over) {
    assert(over != 0);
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

/* `direction` is of length HL_FIXED_ONE. */
static inline hl_point point_ahead(hl_point from, vector direction, int distance) {
    return point_add(from, vector_rounded(vector_scaled(direction, distance, 1)));
}

static inline int point_squared(hl_point p) {
    return p.x * p.x + p.y * p.y;
}

static inline int point_length(hl_point p) {
    return int_sqrt(point_squared(p));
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
