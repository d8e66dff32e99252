/* Growing, shrinking and convolving: each paints one shape at every run of another. */
#include "collision/core/error.h"
#include "collision/mask/row.h"

#include <string.h>

static bool check_radius(const hl_mask *mask, int radius) {
    return hl_check_given(mask, "mask") && hl_check_not_negative(radius, "radius");
}

/* Makes room for `frame`, and behind it a copy of the present pixels that `old` then shows. */
static bool set_aside(hl_mask *mask, hl_box frame, hl_mask *old) {
    const size_t offset = hl_layout_bytes(frame.w, frame.h);
    hl_layout_tighten(mask);
    const size_t bytes = (size_t)layout_stripes(mask) * (size_t)mask->stride * sizeof(uint64_t);
    if (!hl_layout_check_frame(frame) || !hl_layout_make_room(mask, offset + bytes)) {
        return false;
    }
    *old = *mask;
    old->words = memcpy((char *)mask->words + offset, mask->words, bytes);
    return true;
}

/* Paints every pixel within `radius` of [left, right) in row y. */
static void paint_around(hl_mask *mask, int y, int left, int right, int radius, bool solid) {
    int half = radius;
    for (int dy = 0; dy <= radius; dy++) {
        while (half * half + dy * dy > radius * radius) {
            half--;
        }
        if (y - dy >= 0 && y - dy < mask->frame.h) {
            row_paint(mask, y - dy, left - half, right + half, solid);
        }
        if (y + dy >= 0 && y + dy < mask->frame.h) {
            row_paint(mask, y + dy, left - half, right + half, solid);
        }
    }
}

bool hl_mask_grow(hl_mask *mask, int radius) {
    if (!check_radius(mask, radius)) {
        return false;
    }
    if (mask->count == 0) {
        return true;
    }
    const hl_box bounds = mask->bounds;
    if (!hl_check_size(bounds.w + 2 * (int64_t)radius, bounds.h + 2 * (int64_t)radius)) {
        return false;
    }
    const hl_box frame = {bounds.x - radius, bounds.y - radius, bounds.w + 2 * radius,
                          bounds.h + 2 * radius};
    hl_mask old;
    if (!set_aside(mask, frame, &old) || !hl_layout_reset_like(mask, mask, frame)) {
        return false;
    }
    for (int y = 0; y < bounds.h; y++) {
        for (pixel_run run = {0}; row_next_run(&old, y, &run);) {
            paint_around(mask, y + radius, run.left + radius, run.right + radius, radius, true);
        }
    }
    hl_layout_settle(mask);
    return true;
}

bool hl_mask_shrink(hl_mask *mask, int radius) {
    if (!check_radius(mask, radius)) {
        return false;
    }
    const hl_box bounds = mask->bounds;
    if (2 * (int64_t)radius >= min_int(bounds.w, bounds.h)) {
        return hl_mask_fill(mask, bounds, false);
    }
    hl_mask old;
    if (!set_aside(mask, bounds, &old)) {
        return false;
    }
    paint_around(mask, -1, 0, bounds.w, radius, false);
    paint_around(mask, bounds.h, 0, bounds.w, radius, false);
    for (int y = 0; y < bounds.h; y++) {
        int clear_from = -1;
        for (pixel_run run = {0}; row_next_run(&old, y, &run); clear_from = run.right) {
            paint_around(mask, y, clear_from, run.left, radius, false);
        }
        paint_around(mask, y, clear_from, bounds.w + 1, radius, false);
    }
    hl_layout_settle(mask);
    return true;
}

/* Paints the positions at which b, seen in a mirror, covers some of `length` pixels from `start`
 * on. */
static void paint_mirrored(hl_mask *out, hl_point start, int length, const hl_mask *b) {
    const int x = start.x - b->frame.x - out->frame.x;
    const int y = start.y - b->frame.y - out->frame.y;
    for (int b_y = 0; b_y < b->frame.h; b_y++) {
        for (pixel_run run = {0}; row_next_run(b, b_y, &run);) {
            row_paint(out, y - b_y, x + 1 - run.right, x + length - run.left, true);
        }
    }
}

bool hl_mask_convolve_into(hl_mask *out, const hl_mask *a, const hl_mask *b) {
    if (!hl_check_apart(out, a) || !hl_check_apart(out, b)) {
        return false;
    }
    const hl_box frame = {a->bounds.x - (b->bounds.x + b->bounds.w - 1),
                          a->bounds.y - (b->bounds.y + b->bounds.h - 1),
                          a->bounds.w + b->bounds.w - 1, a->bounds.h + b->bounds.h - 1};
    if (!hl_layout_reset(out, a->size, a->count > 0 && b->count > 0 ? frame : (hl_box){0})) {
        return false;
    }
    for (int y = 0; y < a->frame.h; y++) {
        for (pixel_run run = {0}; row_next_run(a, y, &run);) {
            paint_mirrored(out, (hl_point){a->frame.x + run.left, a->frame.y + y},
                           run.right - run.left, b);
        }
    }
    hl_layout_settle(out);
    return true;
}

hl_mask *hl_mask_convolve(const hl_mask *a, const hl_mask *b) {
    hl_mask *out = hl_mask_create(0, 0);
    return hl_layout_finish(out, out && hl_mask_convolve_into(out, a, b));
}
