/* Arithmetic on points and boxes, beyond what the library has. */
#ifndef BASE_BOX_H
#define BASE_BOX_H

#include "base/integer.h"

#include <hairline/collision.h>

static inline hl_point point_add(hl_point a, hl_point b) {
    return (hl_point){a.x + b.x, a.y + b.y};
}

static inline hl_point point_subtract(hl_point a, hl_point b) {
    return (hl_point){a.x - b.x, a.y - b.y};
}

static inline hl_point box_center(hl_box box) {
    return (hl_point){box.x + box.w / 2, box.y + box.h / 2};
}

static inline bool box_holds(hl_box box, hl_point point) {
    return hl_boxes_overlap(box, (hl_box){point.x, point.y, 1, 1});
}

/* The smallest box that holds both. An empty box adds nothing. */
static inline hl_box box_around(hl_box a, hl_box b) {
    if (a.w <= 0 || b.w <= 0) {
        return a.w <= 0 ? b : a;
    }
    int x = int_min(a.x, b.x), y = int_min(a.y, b.y);
    return (hl_box){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

/* Around all that it covers on a straight way from one place to another. */
static inline hl_box box_swept(hl_box box, hl_point from, hl_point to) {
    return box_around(hl_box_moved(box, from), hl_box_moved(box, to));
}

/* The box of a whole image of that size, clear pixels and all, once it is transformed about
 * its centre: what a game without masks would test. It holds every pixel of the transformed mask.
 */
hl_box box_of_image(hl_point size, const hl_transform *transform);

#endif
