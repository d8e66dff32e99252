#include "collision/mask/summary.h"

#include "collision/mask/bands.h"
#include "collision/mask/row.h"

#include <assert.h>
#include <string.h>

size_t hl_summary_bytes(int h) {
    return (size_t)(hl_bands_size(h) + EDGES * (h + ROW_BLOCK)) * sizeof(int16_t);
}

void hl_summary_place(hl_mask *mask, int16_t *memory) {
    hl_bands_place(mask, memory);
    mask->rows = memory + hl_bands_size(mask->frame.h);
}

typedef struct row_summary {
    int left, right, hole_left, hole_right;
    bool tangled;
} row_summary;

/* For a row that is one word. */
static row_summary describe_word(uint64_t word) {
    if (word == 0) {
        return (row_summary){0};
    }
    row_summary row = {.left = bits_first(word), .right = bits_last(word) + 1};
    const uint64_t later_runs = word & (word + (word & (0 - word)));
    if (later_runs != 0) {
        row.hole_left = bits_last(word ^ later_runs) + 1;
        row.hole_right = bits_last(~word & bits_below(row.right)) + 1;
        row.tangled = bits_first(later_runs) < row.hole_right;
    }
    return row;
}

static row_summary describe_row(const hl_mask *mask, int y) {
    if (mask->frame.w <= 64) {
        return describe_word(mask->words[y]);
    }
    const int right = row_previous(mask, y, mask->frame.w - 1, true) + 1;
    const int left = right == 0 ? 0 : row_next(mask, y, 0, true);
    const int first_end = row_next(mask, y, left, false);
    if (first_end >= right) {
        return (row_summary){.left = left, .right = right};
    }
    const int last_start = row_previous(mask, y, right - 1, false) + 1;
    return (row_summary){left, right, first_end, last_start,
                         row_next(mask, y, first_end, true) < last_start};
}

static int count_row(const hl_mask *mask, int y) {
    int count = 0;
    for (int stripe = 0; stripe < layout_stripes(mask); stripe++) {
        count += bits_count(layout_stripe(mask, stripe)[y]);
    }
    return count;
}

/* Returns the rows' count, and adds to `unsummarised`. */
static int summarise_rows(hl_mask *mask, int top, int bottom) {
    const edge_arrays rows = summary_rows(mask, 0);
    int count = 0;
    int unsummarised = 0;
    for (int y = top; y < bottom; y++) {
        const row_summary row = describe_row(mask, y);
        const int hole = row.hole_right - row.hole_left;
        edges_of(rows, ROW_LEFT)[y] = (int16_t)row.left;
        edges_of(rows, ROW_RIGHT)[y] = (int16_t)row.right;
        edges_of(rows, ROW_HOLE_LEFT)[y] =
            (int16_t)(row.hole_left | (row.tangled ? ROW_TANGLED : 0));
        edges_of(rows, ROW_HOLE_RIGHT)[y] = (int16_t)row.hole_right;
        count += row.tangled ? count_row(mask, y) : row.right - row.left - hole;
        unsummarised += row.tangled ? hole : 0;
    }
    mask->unsummarised += unsummarised;
    return count;
}

static void note_traits(hl_mask *mask) {
    const hl_box frame = mask->frame;
    const bool vague =
        mask->unsummarised > mask->count && mask->unsummarised > frame.w * frame.h / 8;
    mask->traits = (uint8_t)((frame.w <= 64 ? TRAIT_NARROW : 0) |
                             (max_int(frame.w, frame.h) <= ROW_BLOCK / 2 ? TRAIT_TINY : 0) |
                             (frame.h > ROW_BLOCK ? TRAIT_TWO_BLOCKS : 0) |
                             (frame.h > UNBANDED_ROWS ? TRAIT_BANDED : 0) |
                             (vague || mask->loose ? 0 : TRAIT_SUMMARISED) |
                             (mask->count < frame.w * frame.h / 32 ? TRAIT_SPARSE : 0));
}

void hl_summary_rebuild(hl_mask *mask) {
    mask->unsummarised = 0;
    mask->count = 0;
    mask->traits = 0;
    if (mask->frame.h > 0) {
        memset(mask->lower_bands, 0, hl_summary_bytes(mask->frame.h));
        mask->count = summarise_rows(mask, 0, mask->frame.h);
        hl_bands_update(mask, 0, mask->frame.h);
        note_traits(mask);
    }
}

void hl_summary_update(hl_mask *mask, int top, int bottom) {
    assert(!mask->loose);
    const edge_arrays rows = summary_rows(mask, 0);
    for (int y = top; y < bottom; y++) {
        const int hole_left = edges_of(rows, ROW_HOLE_LEFT)[y];
        if (hole_left & ROW_TANGLED) {
            mask->unsummarised -= edges_of(rows, ROW_HOLE_RIGHT)[y] - (hole_left & INT16_MAX);
        }
    }
    summarise_rows(mask, top, bottom);
    hl_bands_update(mask, top, bottom);
    note_traits(mask);
}

void hl_summary_drop(hl_mask *mask) {
    mask->loose = true;
    note_traits(mask);
}
