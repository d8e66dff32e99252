/* The nearest two pixels of masks that do not overlap.
 *
 * Rows are compared with rows, those at the least vertical distance first, until that distance
 * alone is worse than the best so far. The summary's spans rule out nearly every pair of rows
 * before any pixel is read. Coordinates are local. */
#include "collision/row.h"
#include "collision/summary.h"

typedef struct gap_search {
    const hl_mask *a, *b;
    int64_t b_x, b_y; /* b's bounds, as seen from a's */
    bool found;
    hl_gap best; /* until something is found, `squared` is the limit's */
} gap_search;

static int64_t square(int64_t value) {
    return value * value;
}

static bool is_better(const gap_search *search, const hl_gap *gap) {
    const hl_gap *best = &search->best;
    if (gap->squared != best->squared || !search->found) {
        return gap->squared <= best->squared;
    }
    if (gap->on_a.x != best->on_a.x || gap->on_a.y != best->on_a.y) {
        return point_precedes(gap->on_a, best->on_a);
    }
    return point_precedes(gap->on_b, best->on_b);
}

static void offer(gap_search *search, hl_point on_a, hl_point on_b) {
    /* Each distance is at most the limit and two sides, so the sum fits only without a sign. */
    const uint64_t squared = (uint64_t)square(search->b_x + on_b.x - on_a.x) +
                             (uint64_t)square(search->b_y + on_b.y - on_a.y);
    const hl_gap gap = {(int64_t)squared, on_a, on_b};
    if (squared <= INT64_MAX && is_better(search, &gap)) {
        search->best = gap;
        search->found = true;
    }
}

/* Zigzags from left to right between the two rows, which meets every pair of pixels, one of each,
 * that has no other pixel between them. */
static void compare_pixels(gap_search *search, int a_y, int b_y) {
    const hl_mask *a = search->a;
    const hl_mask *b = search->b;
    for (int a_x = row_next(a, a_y, 0, true); a_x < a->bounds.w;) {
        const int64_t in_b = a_x - search->b_x;
        const int before = row_previous(b, b_y, (int)clamp64(in_b, -1, b->bounds.w - 1), true);
        if (before >= 0) {
            offer(search, (hl_point){a_x, a_y}, (hl_point){before, b_y});
        }
        const int after = row_next(b, b_y, (int)clamp64(in_b, 0, b->bounds.w), true);
        if (after == b->bounds.w || after == in_b) {
            return;
        }
        const int64_t in_a = after + search->b_x;
        const int last = row_previous(a, a_y, (int)clamp64(in_a, 0, a->bounds.w - 1), true);
        offer(search, (hl_point){last, a_y}, (hl_point){after, b_y});
        a_x = row_next(a, a_y, last + 1, true);
    }
}

/* Compares each row y of a with row y + shift of b. */
static void compare_rows(gap_search *search, int shift) {
    const int16_t *a_left = edges_of(summary_rows(search->a, 0), ROW_LEFT);
    const int16_t *a_right = edges_of(summary_rows(search->a, 0), ROW_RIGHT);
    const int16_t *b_left = edges_of(summary_rows(search->b, 0), ROW_LEFT);
    const int16_t *b_right = edges_of(summary_rows(search->b, 0), ROW_RIGHT);
    const int64_t rise = square(search->b_y + shift);
    const int bottom = min_int(search->a->bounds.h, search->b->bounds.h - shift);
    for (int y = max_int(0, -shift); y < bottom; y++) {
        const int64_t to_the_right = search->b_x + b_left[y + shift] - (a_right[y] - 1);
        const int64_t to_the_left = a_left[y] - (search->b_x + b_right[y + shift] - 1);
        const int64_t apart = to_the_right > to_the_left ? to_the_right : to_the_left;
        if (apart <= 0 || square(apart) <= search->best.squared - rise) {
            compare_pixels(search, y, y + shift);
        }
    }
}

static void search_rows(gap_search *search) {
    const int lowest = 1 - search->a->bounds.h;
    const int highest = search->b->bounds.h - 1;
    const int level = (int)clamp64(-search->b_y, lowest, highest);
    const int64_t least_rise = abs64(search->b_y + level);
    for (int step = 0; level - step >= lowest || level + step <= highest; step++) {
        if (square(least_rise + step) > search->best.squared) {
            return;
        }
        if (level - step >= lowest) {
            compare_rows(search, level - step);
        }
        if (level + step <= highest && step > 0) {
            compare_rows(search, level + step);
        }
    }
}

static hl_point in_world(hl_point local, const hl_mask *mask, hl_point at) {
    return point_moved((hl_point){local.x + mask->bounds.x, local.y + mask->bounds.y}, at);
}

bool hl_nearest(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at, int limit,
                hl_gap *gap) {
    gap_search search = {.a = a,
                         .b = b,
                         .b_x = (int64_t)b_at.x + b->bounds.x - a_at.x - a->bounds.x,
                         .b_y = (int64_t)b_at.y + b->bounds.y - a_at.y - a->bounds.y,
                         .best.squared = square(limit)};
    if (limit < 0 || a->count == 0 || b->count == 0 || search.b_x - a->bounds.w >= limit ||
        search.b_y - a->bounds.h >= limit || -search.b_x - b->bounds.w >= limit ||
        -search.b_y - b->bounds.h >= limit) {
        return false;
    }
    hl_gap found = {0};
    if (hl_overlap_first(a, a_at, b, b_at, &found.on_a)) {
        found.on_b = found.on_a;
    } else {
        search_rows(&search);
        if (!search.found) {
            return false;
        }
        found = (hl_gap){search.best.squared, in_world(search.best.on_a, a, a_at),
                         in_world(search.best.on_b, b, b_at)};
    }
    if (gap != NULL) {
        *gap = found;
    }
    return true;
}
