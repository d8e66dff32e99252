/* Walking along the edges of pixels, with solid on the right. Corner (x, y) is the top left of
 * pixel (x, y). */
#ifndef COLLISION_PARTS_BORDER_H
#define COLLISION_PARTS_BORDER_H

#include "collision/core/geometry.h"

typedef enum border_heading {
    HEADING_RIGHT,
    HEADING_DOWN,
    HEADING_LEFT,
    HEADING_UP
} border_heading;

/* The edge that leaves `corner`. */
typedef struct border_walk {
    hl_point corner;
    border_heading heading;
} border_walk;

/* By quarters, clockwise. */
static inline border_heading heading_turned(border_heading heading, int quarters) {
    return (border_heading)(((int)heading + quarters) & 3);
}

static inline hl_point heading_step(border_heading heading) {
    static const hl_point steps[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return steps[heading];
}

static inline hl_point border_pixel_beside(border_walk walk, bool on_the_right) {
    static const hl_point on_the_left[4] = {{0, -1}, {0, 0}, {-1, 0}, {-1, -1}};
    return point_moved(walk.corner, on_the_left[heading_turned(walk.heading, on_the_right)]);
}

/* The edge after this one. */
border_walk hl_border_step(const hl_mask *mask, border_walk walk, hl_connectivity connectivity);

#endif
