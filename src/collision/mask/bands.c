#include "collision/mask/bands.h"

#include <string.h>

typedef struct band_span {
    int16_t left, right; /* no wider, so that a vector holds many */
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
    edges_of(edges, left_edge)[i] = span.left;
    edges_of(edges, left_edge + 1)[i] = span.right;
}

static band_span hull(band_span a, band_span b) {
    return (band_span){min16(a.left, b.left), max16(a.right, b.right)};
}

static band_span common(band_span a, band_span b) {
    return (band_span){max16(a.left, b.left), min16(a.right, b.right)};
}

static inline band_span hull_of_row(edge_arrays rows, int y) {
    const band_span span = span_load(rows, ROW_LEFT, y);
    return (band_span){(int16_t)(span.right > 0 ? span.left : NO_SPAN.left), span.right};
}

/* Of two runs the first, unless it is much the shorter: a band needs the same choice in all its
 * rows, even where a shape is symmetrical. */
static inline band_span solid_in_row(edge_arrays rows, int y) {
    const band_span span = span_load(rows, ROW_LEFT, y);
    const int16_t hole_right = edges_of(rows, ROW_HOLE_RIGHT)[y];
    const int16_t hole_left = (int16_t)(edges_of(rows, ROW_HOLE_LEFT)[y] & INT16_MAX);
    const int16_t first_end = (int16_t)(hole_right != 0 ? hole_left : span.right);
    const int16_t first = (int16_t)(first_end - span.left);
    const bool by_first = (hole_right == 0) | (first >= (int16_t)(span.right - hole_right - first));
    return (band_span){(int16_t)(by_first ? span.left : hole_right),
                       (int16_t)(by_first ? first_end : span.right)};
}

/* The first level is made some bands at a time, in loops of fixed lengths and without branches, for
 * the compiler to turn into vectors. The last band of those needs the rows of one more. */
enum {
    BAND_ROWS = 1 << FIRST_LEVEL,
    JOINED_BANDS = 8,
    JOINED_ROWS = (JOINED_BANDS + 2) * BAND_ROWS
};

static inline band_span join_spans(edge_arrays each, band_edge left_edge, int band) {
    band_span all = span_load(each, left_edge, band * BAND_ROWS);
    for (int y = 1; y < BAND_ROWS; y++) {
        const band_span span = span_load(each, left_edge, band * BAND_ROWS + y);
        all = left_edge == OUTER_LEFT ? hull(all, span) : common(all, span);
    }
    return all;
}

static void put_bands(edge_arrays to, int first, edge_arrays from) {
    for (int edge = 0; edge < EDGES; edge++) {
        memcpy(edges_of(to, edge) + first, edges_of(from, edge), JOINED_BANDS * sizeof(int16_t));
    }
}

static void join_some_rows(const hl_mask *mask, int first) {
    int16_t of_rows[EDGES * JOINED_ROWS], of_lower[EDGES * JOINED_BANDS],
        of_upper[EDGES * JOINED_BANDS];
    const edge_arrays rows = summary_rows(mask, first * BAND_ROWS);
    const edge_arrays each = {of_rows, JOINED_ROWS};
    const edge_arrays lower = {of_lower, JOINED_BANDS}, upper = {of_upper, JOINED_BANDS};
    for (int y = 0; y < JOINED_ROWS; y++) {
        span_store(each, OUTER_LEFT, y, hull_of_row(rows, y));
        span_store(each, INNER_LEFT, y, solid_in_row(rows, y));
    }
    for (int i = 0; i < JOINED_BANDS; i++) {
        const band_span own = join_spans(each, OUTER_LEFT, i);
        span_store(lower, OUTER_LEFT, i, own);
        span_store(lower, INNER_LEFT, i, span_load(each, INNER_LEFT, i * BAND_ROWS));
        span_store(upper, OUTER_LEFT, i, hull(own, join_spans(each, OUTER_LEFT, i + 1)));
        span_store(upper, INNER_LEFT, i, join_spans(each, INNER_LEFT, i));
    }
    put_bands(bands_as_upper(mask, FIRST_LEVEL, 0), first, upper);
    if (first + JOINED_BANDS <= BAND_BLOCK) {
        put_bands(bands_as_lower(mask, FIRST_LEVEL), first, lower);
    }
}

/* The last few overlap those before them, so that none lies past the end. */
static void join_rows(const hl_mask *mask, int first, int last) {
    const int count = last_band(mask->frame.h, FIRST_LEVEL) + 1;
    for (int i = first & -JOINED_BANDS; i <= last; i += JOINED_BANDS) {
        join_some_rows(mask, min_int(i, count - JOINED_BANDS));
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
