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

/* For a row with a gap between its ends. */
static row_summary describe_runs(const hl_mask *mask, int y, int left, int right) {
    const int first_end = row_next(mask, y, left, false);
    const int last_start = row_previous(mask, y, right - 1, false) + 1;
    return (row_summary){left, right, first_end, last_start,
                         row_next(mask, y, first_end, true) < last_start};
}

static inline row_summary describe_row(const hl_mask *mask, int y) {
    if (mask->frame.w <= 64) {
        return describe_word(mask->words[y]);
    }
    const uint64_t *first = mask->words + y;
    const uint64_t *last = layout_stripe(mask, layout_stripes(mask) - 1) + y;
    int left = 0;
    int right = 64 * (layout_stripes(mask) - 1);
    for (; *last == 0; last -= mask->stride, right -= 64) {
        if (right == 0) {
            return (row_summary){0};
        }
    }
    for (; *first == 0; first += mask->stride) {
        left += 64;
    }
    left += bits_first(*first);
    right += bits_last(*last) + 1;
    /* With all that is before it made solid, a lone run is all of the row up to its end. */
    uint64_t word = *first | (*first - 1);
    for (; first != last && word == UINT64_MAX; word = *first) {
        first += mask->stride;
    }
    return first == last && (word & (word + 1)) == 0 ? (row_summary){.left = left, .right = right}
                                                     : describe_runs(mask, y, left, right);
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

static void summarise_anew(hl_mask *mask, int top, int bottom) {
    const edge_arrays rows = summary_rows(mask, 0);
    for (int y = top; y < bottom; y++) {
        const int hole_left = edges_of(rows, ROW_HOLE_LEFT)[y];
        if (hole_left & ROW_TANGLED) {
            mask->unsummarised -= edges_of(rows, ROW_HOLE_RIGHT)[y] - (hole_left & INT16_MAX);
        }
    }
    summarise_rows(mask, top, bottom);
}

void hl_summary_update(hl_mask *mask, int top, int bottom) {
    assert(!mask->loose);
    summarise_anew(mask, top, bottom);
    hl_bands_update(mask, top, bottom);
    note_traits(mask);
}

void hl_summary_carry(hl_mask *mask, const hl_mask *old) {
    const size_t above = (size_t)(old->frame.y - mask->frame.y);
    const size_t kept = (size_t)old->frame.h;
    const size_t below = (size_t)mask->frame.h + ROW_BLOCK - above - kept;
    /* Each array lies later than it did, so the last goes first. */
    for (int edge = EDGES - 1; edge >= 0; edge--) {
        int16_t *to = edges_of(summary_rows(mask, 0), edge);
        memmove(to + above, edges_of(summary_rows(old, 0), edge), kept * sizeof *to);
        memset(to, 0, above * sizeof *to);
        memset(to + above + kept, 0, below * sizeof *to);
    }
    memset(mask->lower_bands, 0, (size_t)hl_bands_size(mask->frame.h) * sizeof(int16_t));
}

/* What was a row's span becomes its hole, which is tangled if it had one of its own. That is wrong
 * where the span reached a side. It has no branch, for the compiler to turn into vectors. */
static void invert_rows(hl_mask *mask, int16_t shift) {
    const edge_arrays rows = summary_rows(mask, 0);
    int16_t *restrict lefts = edges_of(rows, ROW_LEFT), *restrict rights =
                                                            edges_of(rows, ROW_RIGHT);
    int16_t *restrict hole_lefts = edges_of(rows, ROW_HOLE_LEFT), *restrict hole_rights = edges_of(
                                                                      rows, ROW_HOLE_RIGHT);
    const hl_box frame = mask->frame;
    int unsummarised = 0;
    for (int y = 0; y < frame.h; y++) {
        const int16_t tangled = (int16_t)(hole_rights[y] != 0 ? -1 : 0);
        const int16_t moved = (int16_t)(rights[y] != 0 ? shift : 0);
        unsummarised += (int16_t)((rights[y] - lefts[y]) & tangled);
        hole_lefts[y] = (int16_t)((lefts[y] + moved) | (tangled & ROW_TANGLED));
        hole_rights[y] = (int16_t)(rights[y] + moved);
        lefts[y] = 0;
        rights[y] = (int16_t)frame.w;
    }
    mask->unsummarised = unsummarised;
}

static bool hole_reaches_a_side(edge_arrays rows, int y, int w) {
    const int hole_right = edges_of(rows, ROW_HOLE_RIGHT)[y];
    return hole_right == w ||
           (hole_right != 0 && (edges_of(rows, ROW_HOLE_LEFT)[y] & INT16_MAX) == 0);
}

void hl_summary_invert(hl_mask *mask, int shift) {
    const edge_arrays rows = summary_rows(mask, 0);
    const hl_box frame = mask->frame;
    invert_rows(mask, (int16_t)shift);
    for (int top = 0, bottom = 0; top < frame.h; top = ++bottom) {
        while (bottom < frame.h && hole_reaches_a_side(rows, bottom, frame.w)) {
            bottom++;
        }
        if (bottom > top) {
            summarise_anew(mask, top, bottom);
        }
    }
    mask->count = frame.w * frame.h - mask->count;
    hl_bands_update(mask, 0, frame.h);
    note_traits(mask);
}

void hl_summary_of_box(hl_mask *mask) {
    mask->count = 0;
    mask->loose = false;
    memset(mask->lower_bands, 0, hl_summary_bytes(mask->frame.h));
    hl_summary_invert(mask, 0);
}

void hl_summary_drop(hl_mask *mask) {
    mask->loose = true;
    note_traits(mask);
}
