/* Positions and velocities finer than a pixel, in whole numbers. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/integer.h"

#include <hairline/collision.h>

enum { SUBPIXELS = HL_FIXED_ONE };

/* A position in subpixels, or a velocity in subpixels a tick. */
typedef struct vector {
    int32_t x, y;
} vector;

/* Rounds down. C leaves shifting a negative number open, hence the bias. */
static inline int pixel_from_subpixels(int32_t subpixels) {
    return (int)(((uint32_t)subpixels + 0x80000000U) / SUBPIXELS) - 0x8000;
}

static inline hl_point vector_pixel(vector v) {
    return (hl_point){pixel_from_subpixels(v.x), pixel_from_subpixels(v.y)};
}

static inline vector vector_from_pixel(hl_point p) {
    return (vector){p.x * SUBPIXELS, p.y * SUBPIXELS};
}

static inline vector vector_add(vector a, vector b) {
    return (vector){a.x + b.x, a.y + b.y};
}

/* (0, 0) stays (0, 0). */
static inline vector vector_with_length(vector direction, int32_t length) {
    int64_t x = direction.x;
    int64_t y = direction.y;
    int64_t was = int_max(int_sqrt(x * x + y * y), 1);
    return (vector){(int32_t)(x * length / was), (int32_t)(y * length / was)};
}

#endif
