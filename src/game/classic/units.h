/* Classic's measures. All are integers, so that a run is the same on every machine. */
#ifndef GAME_CLASSIC_UNITS_H
#define GAME_CLASSIC_UNITS_H

#include "game/rules.h"

/* On what the files share. classic.c makes it static. */
#ifndef PRIVATE
#define PRIVATE
#endif

/* These are the interface's, but decide Classic's hashes: changing one must not build. */
_Static_assert(TICKS_PER_SECOND == 120 && GAME_MAX_TICKS == 10368000, "Classic's clock");
_Static_assert(FIELD_WIDTH == 640 && FIELD_HEIGHT == 360 && FIELD_TOP == 20, "Classic's field");
_Static_assert(COMMAND_FULL_TILT == 15 && NO_GAP + 1 == 0, "Classic's commands and gaps");

enum { SUBPIXELS = 65536 };

/* A position in subpixels, or a velocity in subpixels a tick. */
typedef struct vector {
    int32_t x, y;
} vector;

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
PRIVATE int int_sqrt(int64_t value);

/* (0, 0) stays (0, 0). */
PRIVATE vector vector_with_length(vector direction, int32_t length);

#endif
