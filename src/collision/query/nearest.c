/* The nearest two pixels of a mask and an obstacle that do not overlap.
 *
 * Of a pair of boxes the larger is halved and the halves are trimmed, the nearer half first, until
 * both are blocks or they are further apart than the best so far. Two blocks are compared row by
 * row, at the least vertical distance first; the rows' ends rule out nearly every pair of them. */
#include "collision/core/block.h"
#include "collision/query/obstacle.h"

/* Two blocks are compared at once if that takes at most this many pairs of rows. */
enum { FEW_ROW_PAIRS = 1024 };

typedef struct gap_search {
    obstacle a, b;
    int64_t b_x, b_y; /* b's origin, as seen from a's */
    bool found;
    hl_gap best; /* in each one's coordinates; until something is found, `squared` is the limit's */
} gap_search;

/* A block's rows, and in each the first and last solid column. */
typedef struct block_rows {
    hl_box box;
    uint64_t words[BLOCK_SIDE];
    int16_t first[BLOCK_SIDE], last[BLOCK_SIDE];
} block_rows;

/* A distance is at most the limit and two sides, so the sum fits only without a sign. */
static uint64_t length_squared(int64_t x, int64_t y) {
    return (uint64_t)(x * x) + (uint64_t)(y * y);
}

static bool is_better(const gap_search *search, const hl_gap *gap) {
    const hl_gap *best = &search->best;
    if (gap->squared != best->squared || !search->found) {
        return gap->squared <= best->squared;
    }
    return points_equal(gap->on_a, best->on_a) ? point_precedes(gap->on_b, best->on_b)
                                               : point_precedes(gap->on_a, best->on_a);
}

static void offer(gap_search *search, hl_point on_a, hl_point on_b) {
    const uint64_t squared =
        length_squared(search->b_x + on_b.x - on_a.x, search->b_y + on_b.y - on_a.y);
    const hl_gap gap = {(int64_t)squared, on_a, on_b};
    if (squared <= INT64_MAX && is_better(search, &gap)) {
        search->best = gap;
        search->found = true;
    }
}

/* Compares two words whose first pixels are at `a_start` and `b_start`. */
static void offer_word_pair(gap_search *search, uint64_t a, hl_point a_start, uint64_t b,
                            hl_point b_start) {
    const int shift = (int)clamp64(search->b_x + b_start.x - a_start.x, -64, 64);
    const uint64_t b_seen = abs64(shift) == 64 ? 0 : shift >= 0 ? b << shift : b >> -shift;
    /* The first pixel straight above or below one of b's, or else the end of one of a's runs. */
    uint64_t candidates = (a & b_seen) != 0 ? a & b_seen & -(a & b_seen) : a & ~(a << 1 & a >> 1);
    for (; candidates != 0; candidates &= candidates - 1) {
        const int x = bits_first(candidates);
        const hl_point on_a = {a_start.x + x, a_start.y};
        const uint64_t before = b & bits_below(x - shift);
        if (before != 0) {
            offer(search, on_a, (hl_point){b_start.x + bits_last(before), b_start.y});
        }
        if (before != b) {
            offer(search, on_a, (hl_point){b_start.x + bits_first(b & ~before), b_start.y});
        }
    }
}

static void read_rows(const obstacle *source, hl_box block, block_rows *rows) {
    rows->box = block;
    hl_obstacle_read(source, block, rows->words);
    for (int y = 0; y < block.h; y++) {
        const uint64_t word = rows->words[y];
        rows->first[y] = (int16_t)(word != 0 ? bits_first(word) : HL_MAX_SIDE);
        rows->last[y] = (int16_t)(word != 0 ? bits_last(word) : -HL_MAX_SIDE);
    }
}

/* Compares each row y of a with row y + shift of b. */
static void offer_row_pairs(gap_search *search, const block_rows *a, const block_rows *b,
                            int shift) {
    const int64_t dx = search->b_x + b->box.x - a->box.x;
    const int64_t dy = search->b_y + b->box.y - a->box.y + shift;
    const int bottom = min_int(a->box.h, b->box.h - shift);
    for (int y = max_int(0, -shift); y < bottom; y++) {
        const int64_t to_the_right = dx + b->first[y + shift] - a->last[y];
        const int64_t to_the_left = a->first[y] - (dx + b->last[y + shift]);
        const int64_t apart = to_the_right > to_the_left ? to_the_right : to_the_left;
        if (apart <= 0 || apart * apart <= search->best.squared - dy * dy) {
            offer_word_pair(search, a->words[y], (hl_point){a->box.x, a->box.y + y},
                            b->words[y + shift], (hl_point){b->box.x, b->box.y + y + shift});
        }
    }
}

static void offer_block_pair(gap_search *search, hl_box a_block, hl_box b_block) {
    block_rows a, b;
    read_rows(&search->a, a_block, &a);
    read_rows(&search->b, b_block, &b);
    const int64_t dy = search->b_y + b_block.y - a_block.y;
    const int lowest = 1 - a_block.h;
    const int highest = b_block.h - 1;
    const int level = (int)clamp64(-dy, lowest, highest);
    for (int step = 0; level - step >= lowest || level + step <= highest; step++) {
        if (length_squared(0, abs64(dy + level) + step) > (uint64_t)search->best.squared) {
            return;
        }
        if (level - step >= lowest) {
            offer_row_pairs(search, &a, &b, level - step);
        }
        if (level + step <= highest && step > 0) {
            offer_row_pairs(search, &a, &b, level + step);
        }
    }
}

/* Between the nearest pixels of two spans, of which the second begins `offset` after the first. */
static int64_t span_distance(int length, int64_t offset, int other_length) {
    return offset >= length ? offset - length + 1
                            : clamp64(1 - offset - other_length, 0, INT64_MAX);
}

static uint64_t box_distance(const gap_search *search, hl_box a, hl_box b) {
    if (box_is_empty(a) || box_is_empty(b)) {
        return UINT64_MAX;
    }
    return length_squared(span_distance(a.w, search->b_x + b.x - a.x, b.w),
                          span_distance(a.h, search->b_y + b.y - a.y, b.h));
}

static int longer_side(hl_box box) {
    return max_int(box.w, box.h);
}

/* Each row meets only those that are no further away than the best so far. */
static bool is_little_work(const gap_search *search, hl_box a, hl_box b) {
    const int64_t reach = square_root((uint64_t)clamp64(search->best.squared, 0, 64 * 64));
    return max_int(longer_side(a), longer_side(b)) <= BLOCK_SIDE &&
           min_int(a.h, b.h) * clamp64(2 * reach + 1, 0, max_int(a.h, b.h)) <= FEW_ROW_PAIRS;
}

static hl_box trimmed_half(const obstacle *source, hl_box box, bool second) {
    return hl_obstacle_bounds(source, box_half(box, second));
}

static void search_boxes(gap_search *search, hl_box a, hl_box b) {
    if (box_distance(search, a, b) > (uint64_t)search->best.squared) {
        return;
    }
    if (is_little_work(search, a, b)) {
        offer_block_pair(search, a, b);
        return;
    }
    const bool halving_a = longer_side(a) > longer_side(b);
    hl_box as[2], bs[2];
    for (int i = 0; i < 2; i++) {
        as[i] = halving_a ? trimmed_half(&search->a, a, i) : a;
        bs[i] = halving_a ? b : trimmed_half(&search->b, b, i);
    }
    const int nearer = box_distance(search, as[1], bs[1]) < box_distance(search, as[0], bs[0]);
    search_boxes(search, as[nearer], bs[nearer]);
    search_boxes(search, as[1 - nearer], bs[1 - nearer]);
}

/* As much of `box` as lies within `reach` of `other` along each axis, once that has moved. */
static hl_box within_reach(hl_box box, hl_box other, int64_t dx, int64_t dy, int64_t reach) {
    const int left = (int)clamp64(other.x + dx - reach, box.x, box.x + box.w);
    const int top = (int)clamp64(other.y + dy - reach, box.y, box.y + box.h);
    return (hl_box){left, top,
                    (int)clamp64(other.x + dx + other.w + reach, left, box.x + box.w) - left,
                    (int)clamp64(other.y + dy + other.h + reach, top, box.y + box.h) - top};
}

static bool search_within(gap_search *search, int64_t reach) {
    search->best.squared = reach * reach;
    hl_box b = within_reach(search->b.extent, search->a.extent, -search->b_x, -search->b_y, reach);
    b = hl_obstacle_bounds(&search->b, b);
    search_boxes(search, within_reach(search->a.extent, b, search->b_x, search->b_y, reach), b);
    return search->found;
}

static bool find_gap(const hl_mask *a, hl_point a_at, obstacle b, int limit, hl_gap *gap) {
    if (limit < 0 || a->count == 0) {
        return false;
    }
    hl_gap found = {0};
    const hl_point at = obstacle_sees(&b, a_at);
    if (hl_obstacle_overlaps(a, at, &b)) {
        found.on_a = found.on_b = point_moved(hl_obstacle_first(a, at, &b), a_at);
    } else {
        gap_search search = {.a = obstacle_of_mask(a, a_at),
                             .b = b,
                             .b_x = (int64_t)b.origin.x - a_at.x,
                             .b_y = (int64_t)b.origin.y - a_at.y};
        /* Terrain is searched ever further out, so that the cost follows the gap, not the limit. */
        int64_t reach = b.terrain != NULL ? min_int(limit, BLOCK_SIDE) : limit;
        for (; !search_within(&search, reach); reach = clamp64(2 * reach, 0, limit)) {
            if (reach == limit) {
                return false;
            }
        }
        found = (hl_gap){search.best.squared, point_moved(search.best.on_a, a_at),
                         point_moved(search.best.on_b, b.origin)};
    }
    if (gap != NULL) {
        *gap = found;
    }
    return true;
}

bool hl_nearest(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at, int limit,
                hl_gap *gap) {
    return find_gap(a, a_at, obstacle_of_mask(b, b_at), limit, gap);
}

bool hl_terrain_nearest(const hl_mask *a, hl_point a_at, const hl_terrain *terrain, int limit,
                        hl_gap *gap) {
    return find_gap(a, a_at, hl_obstacle_of_terrain(terrain), limit, gap);
}
