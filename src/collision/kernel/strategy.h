/* How two masks are compared. A kernel defines TARGET as the attributes that its functions need,
 * and QUICK_ROWS as whether it tests a whole block of rows sooner than their words. Then it
 * includes this, and supplies the four loops that are declared below.
 *
 * At the sizes of sprites a mispredicted branch costs more than all the pixels do. So the steps do
 * a fixed amount of work where they can, and the first is chosen by what the masks are like, not by
 * where they are:
 *
 *   1. Masks one word wide, one of them short: a block or two of their words, without a branch.
 *   2. Two tall masks: one block of bands (bands.h), which settles most pairs.
 *   3. The rows' summaries, a block at a time, where the bands met.
 *   4. The words, only for noise, for loose masks and for blocks with a tangled row.
 *
 * With `counting` the answer is the overlap's area; without, it is any number that is not 0 if
 * there is an overlap. */
#ifndef COLLISION_KERNEL_STRATEGY_H
#define COLLISION_KERNEL_STRATEGY_H

#include "collision/mask/bands.h"

#include <stdlib.h>

/* A step is inlined, so that `counting` is a constant in it, into two functions that are not, so
 * that the step before has no registers to save. */
#ifdef __GNUC__
#define INLINE TARGET static inline __attribute__((always_inline))
#define OUT_OF_LINE TARGET static __attribute__((noinline))
#else
#define INLINE static inline
#define OUT_OF_LINE static
#endif

/* Two masks whose frames intersect. */
typedef struct mask_pair {
    const hl_mask *a, *b;
    int dx, dy; /* b's frame, as seen from a's */
} mask_pair;

/* One stripe of the right-hand mask, and the two of the other that it lies across. */
typedef struct stripe_pair {
    const uint64_t *right;
    const uint64_t *low, *high; /* the same, if one is enough */
    int shift;                  /* how far `right` begins into `low` */
    uint64_t inside;            /* the columns of `right` that the two cover */
} stripe_pair;

typedef struct row_verdict {
    int area;        /* if unsure, a count means nothing, but a test that is not 0 is still right */
    uint32_t unsure; /* not 0 if a tangled row's span meets the other's */
} row_verdict;

/* Compares two lone stripes, whose `high` and `inside` are not set. `rows` of them matter, and it
 * may read `most_rows`, a constant. */
INLINE int loop_short(stripe_pair stripes, int rows, int most_rows, bool counting);
/* Compares `rows` words, and may go on for less than a WORD_BLOCK. `blocks`, a constant, is how
 * many are worth testing before each look at the result. */
INLINE int loop_words(const stripe_pair *stripes, int rows, int blocks, bool counting);
/* Compares `rows` rows, with b moved by dx, which is not negative. It may go on to the end of a
 * ROW_BLOCK. */
INLINE row_verdict loop_rows(edge_arrays a_rows, edge_arrays b_rows, int dx, int rows,
                             bool counting);
/* A bit for each of BAND_BLOCK spans of a that meets b's, moved by dx. */
INLINE uint32_t loop_bands(edge_arrays a, edge_arrays b, int dx, band_edge left_edge);

/* The pair, swapped if need be so that `offset`, its dx or dy, is not negative. A compiler would
 * make a branch of `?:` here, and the CPU would guess wrong half the time. */
INLINE mask_pair facing(mask_pair pair, int offset) {
    const int flip = -(offset < 0);
    const uintptr_t swap = ((uintptr_t)pair.a ^ (uintptr_t)pair.b) & (uintptr_t)(intptr_t)flip;
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    return (mask_pair){(const hl_mask *)((uintptr_t)pair.a ^ swap),
                       (const hl_mask *)((uintptr_t)pair.b ^ swap), (pair.dx ^ flip) - flip,
                       (pair.dy ^ flip) - flip};
    /* NOLINTEND(performance-no-int-to-ptr) */
}

/* The intersection is a's rows [top, bottom). */
INLINE int top_of(mask_pair pair) {
    return max_int(pair.dy, 0);
}

INLINE int bottom_of(mask_pair pair) {
    return min_int(pair.a->frame.h, pair.b->frame.h + pair.dy);
}

/* All ones unless the answer is known. Conditions are joined by such arithmetic where each alone
 * goes either way, but the two together seldom do. */
INLINE uint32_t unless_found(int64_t area, bool counting) {
    return (uint32_t)(!counting && area != 0) - 1;
}

/* From `skipped` rows into the intersection on. As facing(), it does not branch. */
INLINE stripe_pair lone_stripes(mask_pair pair, int skipped) {
    const intptr_t top = top_of(pair) + skipped;
    const uintptr_t a = (uintptr_t)(pair.a->words + top);
    const uintptr_t b = (uintptr_t)(pair.b->words + (top - pair.dy));
    const uintptr_t swap = (a ^ b) & (uintptr_t)((intptr_t)pair.dx >> 31);
    /* NOLINTBEGIN(performance-no-int-to-ptr) */
    return (stripe_pair){.right = (const uint64_t *)(b ^ swap),
                         .low = (const uint64_t *)(a ^ swap),
                         .shift = abs(pair.dx)};
    /* NOLINTEND(performance-no-int-to-ptr) */
}

INLINE int compare_short(mask_pair pair, int most_rows, bool counting) {
    return loop_short(lone_stripes(pair, 0), bottom_of(pair) - top_of(pair), most_rows, counting);
}

OUT_OF_LINE int64_t count_two_blocks(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_short((mask_pair){a, b, dx, dy}, 2 * ROW_BLOCK, true);
}

OUT_OF_LINE bool test_two_blocks(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_short((mask_pair){a, b, dx, dy}, 2 * ROW_BLOCK, false) != 0;
}

/* Sprites that overlap at all nearly always do so in the middle of their intersection. */
OUT_OF_LINE bool test_middle_block(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    const mask_pair pair = {a, b, dx, dy};
    const int spare = max_int(bottom_of(pair) - top_of(pair) - ROW_BLOCK, 0);
    const int found = loop_short(lone_stripes(pair, spare >> 3 << 2), ROW_BLOCK, ROW_BLOCK, false);
    if (((uint32_t)spare & unless_found(found, false)) != 0) {
        return test_two_blocks(a, b, dx, dy);
    }
    return found != 0;
}

/* `rows` rows, from `skipped` rows into the intersection on, and on to the end of a block. */
INLINE int compare_words(mask_pair pair, int skipped, int rows, int blocks, bool counting) {
    pair = facing(pair, pair.dx);
    const int top = top_of(pair) + skipped;
    stripe_pair stripes = {.right = pair.b->words + (top - pair.dy),
                           .low = layout_stripe(pair.a, pair.dx >> 6) + top,
                           .shift = pair.dx & 63};
    int area = 0;
    for (int width = min_int(pair.a->frame.w - pair.dx, pair.b->frame.w);;) {
        stripes.high = stripes.low + (pair.a->stride & -(min_int(width, 64) + stripes.shift > 64));
        stripes.inside = UINT64_MAX >> (64 - min_int(width, 64));
        area += loop_words(&stripes, rows, blocks, counting);
        width -= 64;
        if (width <= 0 || (!counting && area != 0)) {
            return area;
        }
        stripes.right += pair.b->stride;
        stripes.low += pair.a->stride;
    }
}

OUT_OF_LINE int64_t count_words(const hl_mask *a, const hl_mask *b, int dx, int dy, int skipped,
                                int rows) {
    return compare_words((mask_pair){a, b, dx, dy}, skipped, rows, 1, true);
}

OUT_OF_LINE bool test_words(const hl_mask *a, const hl_mask *b, int dx, int dy, int skipped,
                            int rows) {
    return compare_words((mask_pair){a, b, dx, dy}, skipped, rows, 1, false) != 0;
}

/* Where a hit is long in coming, fewer looks mean fewer wrong guesses. */
OUT_OF_LINE bool test_sparse_words(const hl_mask *a, const hl_mask *b, int dx, int dy, int rows) {
    const mask_pair pair = {a, b, dx, dy};
    if ((a->traits & b->traits & TRAIT_SPARSE) && min_int(a->frame.h, b->frame.h) > 4 * ROW_BLOCK) {
        return compare_words(pair, 0, rows, 8, false) != 0;
    }
    return compare_words(pair, 0, rows, 2, false) != 0;
}

/* Between large, dense masks one word nearly always settles it, and that takes the fewest cache
 * lines. */
INLINE bool middle_word_meets(mask_pair pair) {
    pair = facing(pair, pair.dx);
    const int y = (top_of(pair) + bottom_of(pair)) >> 1;
    const uint64_t *low = layout_stripe(pair.a, pair.dx >> 6) + y;
    const bool has_next = (pair.dx | 63) + 1 < pair.a->frame.w;
    const uint64_t high = low[pair.a->stride & -has_next] & (0 - (uint64_t)has_next);
    return (bits_join(*low, high, pair.dx & 63) & pair.b->words[y - pair.dy]) != 0;
}

/* In these two a mask may be empty. */
OUT_OF_LINE int64_t count_all_words(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    const mask_pair pair = {a, b, dx, dy};
    const int rows = bottom_of(pair) - top_of(pair);
    return rows > 0 ? compare_words(pair, 0, rows, 1, true) : 0;
}

OUT_OF_LINE bool test_all_words(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    const mask_pair pair = {a, b, dx, dy};
    const int rows = bottom_of(pair) - top_of(pair);
    if (rows <= 0) {
        return false;
    }
    if ((a->traits | b->traits) & TRAIT_SPARSE) {
        return test_sparse_words(a, b, dx, dy, rows);
    }
    const bool large = min_int(a->frame.h, b->frame.h) > 4 * ROW_BLOCK;
    return (large && middle_word_meets(pair)) || test_words(a, b, dx, dy, 0, rows);
}

/* From `skipped` rows into the intersection on. */
INLINE row_verdict compare_rows(mask_pair pair, int skipped, int rows, bool counting) {
    pair = facing(pair, pair.dx);
    const int y = top_of(pair) + skipped;
    return loop_rows(summary_rows(pair.a, y), summary_rows(pair.b, y - pair.dy), pair.dx, rows,
                     counting);
}

/* In these three [top, bottom) are rows of the intersection. */
OUT_OF_LINE int64_t count_tangled_rows(const hl_mask *a, const hl_mask *b, int dx, int dy, int top,
                                       int bottom) {
    int64_t area = 0;
    for (int y = top; y < bottom; y += ROW_BLOCK) {
        const row_verdict verdict = compare_rows((mask_pair){a, b, dx, dy}, y, ROW_BLOCK, true);
        area += verdict.unsure ? count_words(a, b, dx, dy, y, min_int(ROW_BLOCK, bottom - y))
                               : verdict.area;
    }
    return area;
}

INLINE int64_t count_rows(const hl_mask *a, const hl_mask *b, int dx, int dy, int top, int bottom) {
    const row_verdict verdict = compare_rows((mask_pair){a, b, dx, dy}, top, bottom - top, true);
    return verdict.unsure ? count_tangled_rows(a, b, dx, dy, top, bottom) : verdict.area;
}

OUT_OF_LINE bool test_rows(const hl_mask *a, const hl_mask *b, int dx, int dy, int top,
                           int bottom) {
    row_verdict verdict;
    int y = top;
    do {
        verdict = compare_rows((mask_pair){a, b, dx, dy}, y, ROW_BLOCK, false);
        y += ROW_BLOCK;
    } while (y < (int)((uint32_t)bottom & unless_found(verdict.area | verdict.unsure, false)));
    if ((verdict.unsure & unless_found(verdict.area, false)) != 0) {
        return test_words(a, b, dx, dy, y - ROW_BLOCK, bottom - (y - ROW_BLOCK));
    }
    return verdict.area != 0;
}

/* For a short mask: half a block, one or two. */
INLINE int64_t compare_few_rows(mask_pair pair, bool counting) {
    row_verdict verdict;
    if ((pair.a->traits | pair.b->traits) & TRAIT_TINY) {
        verdict = compare_rows(pair, 0, ROW_BLOCK / 2, counting);
    } else {
        verdict = compare_rows(pair, 0, ROW_BLOCK, counting);
    }
    if (pair.a->traits & pair.b->traits & TRAIT_TWO_BLOCKS) {
        const int skipped = min_int(ROW_BLOCK, bottom_of(pair) - top_of(pair));
        const row_verdict second = compare_rows(pair, skipped, ROW_BLOCK, counting);
        verdict = (row_verdict){verdict.area + second.area, verdict.unsure | second.unsure};
    }
    if ((verdict.unsure & unless_found(verdict.area, counting)) != 0) {
        return counting ? count_all_words(pair.a, pair.b, pair.dx, pair.dy)
                        : test_all_words(pair.a, pair.b, pair.dx, pair.dy);
    }
    return verdict.area;
}

OUT_OF_LINE int64_t count_few_rows(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_few_rows((mask_pair){a, b, dx, dy}, true);
}

OUT_OF_LINE bool test_few_rows(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_few_rows((mask_pair){a, b, dx, dy}, false) != 0;
}

INLINE int64_t compare_bands(mask_pair pair, bool counting) {
    pair = facing(pair, pair.dy);
    const int rows = bottom_of(pair) - pair.dy;
    const int level = bands_level(rows);
    const uint32_t shared = (2U << ((rows - 1) >> level)) - 1;
    const edge_arrays upper = bands_as_upper(pair.a, level, pair.dy);
    const edge_arrays lower = bands_as_lower(pair.b, level);
    const uint32_t outer = shared & loop_bands(upper, lower, pair.dx, OUTER_LEFT);
    const uint32_t inner = counting ? 0 : shared & loop_bands(upper, lower, pair.dx, INNER_LEFT);
    if ((outer & unless_found(inner, counting)) == 0) {
        return inner != 0;
    }
    const int top = bits_first(outer) << level;
    const int bottom = min_int(rows, (bits_last(outer) + 1) << level);
    return counting ? count_rows(pair.a, pair.b, pair.dx, pair.dy, top, bottom)
                    : test_rows(pair.a, pair.b, pair.dx, pair.dy, top, bottom);
}

OUT_OF_LINE int64_t count_bands(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_bands((mask_pair){a, b, dx, dy}, true);
}

OUT_OF_LINE bool test_bands(const hl_mask *a, const hl_mask *b, int dx, int dy) {
    return compare_bands((mask_pair){a, b, dx, dy}, false) != 0;
}

INLINE int64_t compare(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at,
                       bool counting) {
    hl_point d;
    if (!layout_frames_meet(a, a_at, b, b_at, &d)) {
        return 0;
    }
    const unsigned both = a->traits & b->traits;
    if ((both & (TRAIT_NARROW | TRAIT_TWO_BLOCKS)) == TRAIT_NARROW) {
        return compare_short((mask_pair){a, b, d.x, d.y}, ROW_BLOCK, counting);
    }
    if ((both & (TRAIT_NARROW | TRAIT_BANDED)) == TRAIT_NARROW) {
        return counting ? count_two_blocks(a, b, d.x, d.y) : test_middle_block(a, b, d.x, d.y);
    }
    if ((both & (TRAIT_SUMMARISED | TRAIT_BANDED)) == (TRAIT_SUMMARISED | TRAIT_BANDED)) {
        return counting ? count_bands(a, b, d.x, d.y) : test_bands(a, b, d.x, d.y);
    }
    const bool by_rows = counting || QUICK_ROWS || ((a->traits | b->traits) & TRAIT_TINY);
    if ((both & TRAIT_SUMMARISED) && by_rows) {
        return counting ? count_few_rows(a, b, d.x, d.y) : test_few_rows(a, b, d.x, d.y);
    }
    return counting ? count_all_words(a, b, d.x, d.y) : test_all_words(a, b, d.x, d.y);
}

OUT_OF_LINE int64_t overlap_area(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return compare(a, a_at, b, b_at, true);
}

OUT_OF_LINE bool overlaps(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at) {
    return compare(a, a_at, b, b_at, false) != 0;
}

#endif
