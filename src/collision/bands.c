#include "collision/bands.h"

typedef struct Span {
    int left, right;
} Span;

/* Empty, and it adds nothing to a hull. */
#define NO_SPAN ((Span){HL_MAX_SIDE, 0})

static int coarsest_level(int h) {
    return h > UNBANDED_ROWS ? bands_level(h) : FIRST_LEVEL - 1;
}

static int last_band(int h, int level) {
    return (h - 1) >> level;
}

static int lower_size(int h) {
    return (coarsest_level(h) + 1 - FIRST_LEVEL) * EDGES * BAND_BLOCK;
}

/* How many upper bands the finer levels have. */
static int level_start(int h, int level) {
    int count = 0;
    for (int finer = FIRST_LEVEL; finer < level; finer++) {
        count += last_band(h, finer) + 1;
    }
    return count;
}

int hl_bands_size(int h) {
    return lower_size(h) + EDGES * level_start(h, coarsest_level(h) + 1);
}

void hl_bands_place(hl_mask *mask, int16_t *memory) {
    const int h = mask->bounds.h;
    mask->lower_bands = memory;
    mask->upper_bands = memory + lower_size(h);
    mask->band_stride = level_start(h, coarsest_level(h) + 1);
    for (int level = FIRST_LEVEL; level <= coarsest_level(mask->bounds.h); level++) {
        mask->level_starts[level] = (uint16_t)level_start(h, level);
    }
}

static Span span_load(Edges edges, int left_edge, int i) {
    return (Span){edges_of(edges, left_edge)[i], edges_of(edges, left_edge + 1)[i]};
}

static void span_store(Edges edges, int left_edge, int i, Span span) {
    edges_of(edges, left_edge)[i] = (int16_t)span.left;
    edges_of(edges, left_edge + 1)[i] = (int16_t)span.right;
}

static Span hull(Span a, Span b) {
    return (Span){min_int(a.left, b.left), max_int(a.right, b.right)};
}

static Span common(Span a, Span b) {
    return (Span){max_int(a.left, b.left), min_int(a.right, b.right)};
}

/* Of two runs the first, unless it is much the shorter: a band needs the same choice in all its
 * rows, even where a shape is symmetrical. */
static inline Span solid_in_row(Edges rows, int y) {
    const Span span = span_load(rows, ROW_LEFT, y);
    const int hole_left = edges_of(rows, ROW_HOLE_LEFT)[y] & INT16_MAX;
    const int hole_right = edges_of(rows, ROW_HOLE_RIGHT)[y];
    if (hole_right == 0) {
        return span;
    }
    return 2 * (hole_left - span.left) >= span.right - hole_right ? (Span){span.left, hole_left}
                                                                  : (Span){hole_right, span.right};
}

/* Of band i of the first level. */
static inline Span hull_of_rows(Edges rows, int i) {
    Span all = NO_SPAN;
    for (int y = i << FIRST_LEVEL; y < (i + 1) << FIRST_LEVEL; y++) {
        const Span span = span_load(rows, ROW_LEFT, y);
        all = hull(all, span.right > 0 ? span : NO_SPAN);
    }
    return all;
}

static void join_rows(const hl_mask *mask, int first, int last) {
    const Edges rows = summary_rows(mask, 0);
    const Edges lower = bands_as_lower(mask, FIRST_LEVEL);
    const Edges upper = bands_as_upper(mask, FIRST_LEVEL, 0);
    Span next = hull_of_rows(rows, first);
    for (int i = first; i <= last; i++) {
        const Span own = next;
        next = hull_of_rows(rows, i + 1);
        Span solid = solid_in_row(rows, i << FIRST_LEVEL);
        if (i < BAND_BLOCK) {
            span_store(lower, OUTER_LEFT, i, own);
            span_store(lower, INNER_LEFT, i, solid);
        }
        for (int y = 1; y < 1 << FIRST_LEVEL; y++) {
            solid = common(solid, solid_in_row(rows, (i << FIRST_LEVEL) + y));
        }
        span_store(upper, OUTER_LEFT, i, hull(own, next));
        span_store(upper, INNER_LEFT, i, solid);
    }
}

static void join_bands(const hl_mask *mask, int level, int first, int last) {
    const Edges fine = bands_as_upper(mask, level - 1, 0);
    const Edges lower = bands_as_lower(mask, level);
    const Edges upper = bands_as_upper(mask, level, 0);
    const int last_fine = last_band(mask->bounds.h, level - 1);
    for (int i = first; i <= last; i++) {
        const Span own = span_load(fine, OUTER_LEFT, 2 * i);
        const Span next = 2 * i + 2 <= last_fine ? span_load(fine, OUTER_LEFT, 2 * i + 2) : NO_SPAN;
        const Span second =
            2 * i + 1 <= last_fine ? span_load(fine, INNER_LEFT, 2 * i + 1) : NO_SPAN;
        if (i < BAND_BLOCK) {
            span_store(lower, OUTER_LEFT, i, own);
            span_store(lower, INNER_LEFT, i, solid_in_row(summary_rows(mask, 0), i << level));
        }
        span_store(upper, OUTER_LEFT, i, hull(own, next));
        span_store(upper, INNER_LEFT, i, common(span_load(fine, INNER_LEFT, 2 * i), second));
    }
}

void hl_bands_update(hl_mask *mask, int top, int bottom) {
    for (int level = FIRST_LEVEL; level <= coarsest_level(mask->bounds.h); level++) {
        /* The band above reaches into the changed rows too. */
        const int first = max_int((top >> level) - 1, 0);
        if (level == FIRST_LEVEL) {
            join_rows(mask, first, last_band(bottom, level));
        } else {
            join_bands(mask, level, first, last_band(bottom, level));
        }
    }
}
