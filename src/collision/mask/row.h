/* Walking and painting one row of a mask, in local coordinates. y must be inside the frame. */
#ifndef COLLISION_MASK_ROW_H
#define COLLISION_MASK_ROW_H

#include "collision/mask/summary.h"

/* The first pixel from x (0 or more) on that is solid, or that is clear; the frame's width if the
 * frame has none. */
static inline int row_next(const hl_mask *mask, int y, int x, bool solid) {
    const uint64_t flip = solid ? 0 : UINT64_MAX;
    uint64_t wanted = UINT64_MAX << (x & 63);
    for (int stripe = x >> 6; stripe < layout_stripes(mask); stripe++) {
        const uint64_t found = (layout_stripe(mask, stripe)[y] ^ flip) & wanted;
        if (found != 0) {
            return min_int(64 * stripe + bits_first(found), mask->frame.w);
        }
        wanted = UINT64_MAX;
    }
    return mask->frame.w;
}

/* The last such pixel up to x (less than the width); -1 if the frame has none. */
static inline int row_previous(const hl_mask *mask, int y, int x, bool solid) {
    const uint64_t flip = solid ? 0 : UINT64_MAX;
    uint64_t wanted = UINT64_MAX >> (63 - (x & 63));
    for (int stripe = x >> 6; stripe >= 0; stripe--) {
        const uint64_t found = (layout_stripe(mask, stripe)[y] ^ flip) & wanted;
        if (found != 0) {
            return 64 * stripe + bits_last(found);
        }
        wanted = UINT64_MAX;
    }
    return -1;
}

/* The solid pixel nearest to any x, and of two the left one; -1 if the row is clear. */
static inline int row_nearest(const hl_mask *mask, int y, int64_t x) {
    const int inside = (int)clamp64(x, 0, mask->frame.w - 1);
    const int before = row_previous(mask, y, inside, true);
    const int after = row_next(mask, y, inside, true);
    if (after == mask->frame.w) {
        return before;
    }
    return before >= 0 && inside - before <= after - inside ? before : after;
}

/* Solid pixels [left, right) with a clear one on either side. */
typedef struct pixel_run {
    int left, right;
} pixel_run;

/* Steps to the next run, or returns false. Start with {0, 0}. */
static inline bool row_next_run(const hl_mask *mask, int y, pixel_run *run) {
    run->left = row_next(mask, y, run->right, true);
    run->right = row_next(mask, y, run->left, false);
    return run->left < run->right;
}

/* From the row's first solid pixel to its last; {0, 0} if it is clear. */
static inline pixel_run row_extent(const hl_mask *mask, int y) {
    if (!mask->loose) {
        const edge_arrays edges = summary_rows(mask, y);
        return (pixel_run){*edges_of(edges, ROW_LEFT), *edges_of(edges, ROW_RIGHT)};
    }
    const int right = row_previous(mask, y, mask->frame.w - 1, true) + 1;
    return (pixel_run){right == 0 ? 0 : row_next(mask, y, 0, true), right};
}

/* Makes as much of [left, right) as is inside the frame solid or clear. */
static inline void row_paint(hl_mask *mask, int y, int left, int right, bool solid) {
    right = min_int(right, mask->frame.w);
    for (int stripe = max_int(left, 0) >> 6; 64 * stripe < right; stripe++) {
        const uint64_t span = bits_between(left - 64 * stripe, right - 64 * stripe);
        uint64_t *word = &layout_stripe(mask, stripe)[y];
        *word = solid ? *word | span : *word & ~span;
    }
}

#endif
