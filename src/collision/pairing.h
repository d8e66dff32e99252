/* The box test, and what it leaves for the pixel test: where two masks' bounds intersect. */
#ifndef COLLISION_PAIRING_H
#define COLLISION_PAIRING_H

#include "collision/layout.h"

typedef struct Pairing {
    const hl_mask *a, *b;
    int dx;       /* b's left edge, as seen from a's */
    int a_y, b_y; /* the intersection's first row, locally in each */
    int rows;
} Pairing;

static inline bool pairing_find(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                                Pairing *pairing) {
    const int64_t dx = (int64_t)b_at.x - a_at.x + (b->bounds.x - a->bounds.x);
    const int64_t dy = (int64_t)b_at.y - a_at.y + (b->bounds.y - a->bounds.y);
    if (dx >= a->bounds.w || -dx >= b->bounds.w || dy >= a->bounds.h || -dy >= b->bounds.h) {
        return false;
    }
    const int a_y = max_int((int)dy, 0);
    const int b_y = a_y - (int)dy;
    *pairing = (Pairing){a, b, (int)dx, a_y, b_y, min_int(a->bounds.h - a_y, b->bounds.h - b_y)};
    return pairing->rows > 0;
}

#endif
