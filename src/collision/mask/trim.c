#include "collision/mask/trim.h"

#include "collision/core/block.h"
#include "collision/mask/layout.h"

/* The columns of a stripe that are solid somewhere in a local box. It may stop looking once it has
 * seen one of the `decisive` columns. */
static uint64_t solid_columns(const hl_mask *mask, hl_box box, int stripe, uint64_t decisive) {
    const uint64_t *words = layout_stripe(mask, stripe) + box.y;
    const uint64_t inside = bits_between(box.x - 64 * stripe, box.x + box.w - 64 * stripe);
    uint64_t columns = 0;
    for (int y = 0; y < box.h && (columns & decisive) == 0; y += BLOCK_SIDE) {
        columns |= block_columns(words + y, min_int(BLOCK_SIDE, box.h - y)) & inside;
    }
    return columns;
}

static bool box_is_clear(const hl_mask *mask, hl_box box) {
    for (int stripe = box.x / 64; 64 * stripe < box.x + box.w; stripe++) {
        if (solid_columns(mask, box, stripe, UINT64_MAX) != 0) {
            return false;
        }
    }
    return true;
}

/* How many rows are clear at the top or at the bottom. The steps grow while they find nothing,
 * because words are read fastest down a stripe. */
static int clear_rows(const hl_mask *mask, hl_box box, bool at_top) {
    int clear = 0;
    for (int step = 1; step > 0 && clear < box.h;) {
        step = min_int(step, box.h - clear);
        const int y = box.y + (at_top ? clear : box.h - clear - step);
        if (box_is_clear(mask, (hl_box){box.x, y, box.w, step})) {
            clear += step;
            step *= 2;
        } else {
            step /= 2;
        }
    }
    return clear;
}

/* The first solid column from x on, leftwards or rightwards. There must be one. */
static int solid_column_from(const hl_mask *mask, hl_box box, int x, int direction) {
    for (;; x = direction > 0 ? (x | 63) + 1 : (x & -64) - 1) {
        const uint64_t columns = solid_columns(mask, box, x / 64, (uint64_t)1 << x % 64);
        if (columns != 0) {
            return (x & -64) + (direction > 0 ? bits_first(columns) : bits_last(columns));
        }
    }
}

hl_box hl_trim(const hl_mask *mask, hl_box box) {
    hl_box local = layout_local(mask, box);
    const int above = clear_rows(mask, local, true);
    if (above >= local.h) {
        return (hl_box){0};
    }
    local.y += above;
    local.h -= above;
    local.h -= clear_rows(mask, local, false);
    const int left = solid_column_from(mask, local, local.x, 1);
    const int right = solid_column_from(mask, local, local.x + local.w - 1, -1) + 1;
    return (hl_box){mask->frame.x + left, mask->frame.y + local.y, right - left, local.h};
}

bool hl_is_clear_within(const hl_mask *mask, hl_box box) {
    box = box_intersection(box, mask->bounds);
    return box_is_empty(box) || box_is_clear(mask, layout_local(mask, box));
}

hl_box hl_bounds_within(const hl_mask *mask, hl_box box) {
    box = box_intersection(box, mask->bounds);
    return boxes_equal(box, mask->bounds) ? box : hl_trim(mask, box);
}
