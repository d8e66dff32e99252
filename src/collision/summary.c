#include "collision/summary.h"

#include "collision/row.h"

#include <string.h>

static int count_row(const hl_mask *mask, int y) {
    int count = 0;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        count += bits_count(layout_stripe(mask, stripe)[y]);
    }
    return count;
}

/* Returns the row's count. */
static int summarise_row(hl_mask *mask, int y) {
    const int right = row_previous(mask, y, mask->bounds.w - 1, true) + 1;
    const int left = right == 0 ? 0 : row_next(mask, y, 0, true);
    const int first_end = row_next(mask, y, left, false);
    const int hole_left = first_end < right ? first_end : 0;
    const int hole_right = first_end < right ? row_previous(mask, y, right - 1, false) + 1 : 0;
    const bool tangled = first_end < right && row_next(mask, y, hole_left, true) < hole_right;

    mask->tangled_rows += tangled - (summary_rows(mask, ROW_HOLE_LEFT)[y] >= ROW_TANGLED);
    summary_rows(mask, ROW_LEFT)[y] = (uint16_t)left;
    summary_rows(mask, ROW_RIGHT)[y] = (uint16_t)right;
    summary_rows(mask, ROW_HOLE_LEFT)[y] = (uint16_t)(hole_left | (tangled ? ROW_TANGLED : 0));
    summary_rows(mask, ROW_HOLE_RIGHT)[y] = (uint16_t)hole_right;
    return tangled ? count_row(mask, y) : right - left - (hole_right - hole_left);
}

void hl_summary_rebuild(hl_mask *mask) {
    mask->count = 0;
    mask->tangled_rows = 0;
    if (mask->bounds.h > 0) {
        memset(mask->summary, 0, summary_bytes(mask->bounds.h));
    }
    for (int y = 0; y < mask->bounds.h; y++) {
        mask->count += summarise_row(mask, y);
    }
}

void hl_summary_update(hl_mask *mask, int top, int bottom) {
    for (int y = top; y < bottom; y++) {
        summarise_row(mask, y);
    }
}
