#include "collision/mask/bands.h"

typedef struct band_span {
    int left, right;
} band_span;

/* Empty, and it adds nothing to a hull. */
#define NO_SPAN ((band_span){HL_MAX_SIDE, 0})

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
    const int h = mask->frame.h;
    mask->lower_bands = memory;
    mask->upper_bands = memory + lower_size(h);
    mask->band_stride = (uint16_t)level_start(h, coarsest_level(h) + 1);
    for (int level = FIRST_LEVEL; level <= coarsest_level(mask->frame.h); level++) {
        mask->level_starts[level] = (uint16_t)level_start(h, level);
    }
}

static band_span span_load(edge_arrays edges, int left_edge, int i) {
    return (band_span){edges_of(edges, left_edge)[i], edges_of(edges, left_edge + 1)[i]};
}

static void span_store(edge_arrays edges, int left_edge, int i, band_span span) {
    edges_of(edges, left_edge)[i] = (int16_t)span.left;
    edges_of(edges, left_edge + 1)[i] = (int16_t)span.right;
}

static band_span hull(band_span a, band_span b) {
    return (band_span){min_int(a.left, b.left), max_int(a.right, b.right)};
}

static band_span common(band_span a, band_span b) {
    return (band_span){max_int(a.left, b.left), min_int(a.right, b.right)};
}

/* Of two runs the first, unless it is much the shorter: a band needs the same choice in all its
 * rows, even where a shape is symmetrical. */
static inline band_span solid_in_row(edge_arrays rows, int y) {
    const band_span span = span_load(rows, ROW_LEFT, y);
    const int hole_left = edges_of(rows, ROW_HOLE_LEFT)[y] & INT16_MAX;
    const int hole_right = edges_of(rows, ROW_HOLE_RIGHT)[y];
    if (hole_right == 0) {
        return span;
    }
    return 2 * (hole_left - span.left) >= span.right - hole_right
               ? (band_span){span.left, hole_left}
               : (band_span){hole_right, span.right};
}

/* Of band i of the first level. */
static inline band_span hull_of_rows(edge_arrays rows, int i) {
    band_span all = NO_SPAN;
    for (int y = i << FIRST_LEVEL; y < (i + 1) << FIRST_LEVEL; y++) {
        const band_span span = span_load(rows, ROW_LEFT, y);
        all = hull(all, span.right > 0 ? span : NO_SPAN);
    }
    return all;
}

static void join_rows(const hl_mask *mask, int first, int last) {
    const edge_arrays rows = summary_rows(mask, 0);
    const edge_arrays lower = bands_as_lower(mask, FIRST_LEVEL);
    const edge_arrays upper = bands_as_upper(mask, FIRST_LEVEL, 0);
    band_span next = hull_of_rows(rows, first);
    for (int i = first; i <= last; i++) {
        const band_span own = next;
        next = hull_of_rows(rows, i + 1);
        band_span solid = solid_in_row(rows, i << FIRST_LEVEL);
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
    const edge_arrays fine = bands_as_upper(mask, level - 1, 0);
    const edge_arrays lower = bands_as_lower(mask, level);
    const edge_arrays upper = bands_as_upper(mask, level, 0);
    const int last_fine = last_band(mask->frame.h, level - 1);
    for (int i = first; i <= last; i++) {
        const band_span own = span_load(fine, OUTER_LEFT, 2 * i);
        const band_span next =
            2 * i + 2 <= last_fine ? span_load(fine, OUTER_LEFT, 2 * i + 2) : NO_SPAN;
        const band_span second =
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
    for (int level = FIRST_LEVEL; level <= coarsest_level(mask->frame.h); level++) {
        /* The band above reaches into the changed rows too. */
        const int first = max_int((top >> level) - 1, 0);
        if (level == FIRST_LEVEL) {
            join_rows(mask, first, last_band(bottom, level));
        } else {
            join_bands(mask, level, first, last_band(bottom, level));
        }
    }
}
