/* The game's measures. All are integers, so that a run is the same on every machine. */
#ifndef GAME_UNITS_H
#define GAME_UNITS_H

#include <hairline/collision.h>

enum {
    TICKS_PER_SECOND = 120,
    /* Game coordinates are frame coordinates. The rows above FIELD_TOP belong to the HUD. */
    FIELD_WIDTH = 640,
    FIELD_HEIGHT = 360,
    FIELD_TOP = 20,
    SUBPIXELS = 65536,
};

/* A position in subpixels, or a velocity in subpixels a tick. */
typedef struct vector {
    int32_t x, y;
} vector;

static inline hl_box field_box(void) {
    return (hl_box){0, FIELD_TOP, FIELD_WIDTH, FIELD_HEIGHT - FIELD_TOP};
}

static inline int32_t speed_from_pixels_per_second(int pixels) {
    return (int32_t)((int64_t)pixels * SUBPIXELS / TICKS_PER_SECOND);
}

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

static inline hl_point point_add(hl_point a, hl_point b) {
    return (hl_point){a.x + b.x, a.y + b.y};
}

static inline hl_point point_subtract(hl_point a, hl_point b) {
    return (hl_point){a.x - b.x, a.y - b.y};
}

static inline hl_point box_center(hl_box box) {
    return (hl_point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}

/* The square root, rounded down. */
int int_sqrt(int64_t value);

/* (0, 0) stays (0, 0). */
vector vector_with_length(vector direction, int32_t length);

#endif
