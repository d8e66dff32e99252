#include "collision/query/obstacle.h"

#include "collision/core/block.h"
#include "collision/mask/trim.h"
#include "collision/terrain/tree.h"

#include <assert.h>

obstacle hl_obstacle_of_terrain(const hl_terrain *terrain) {
    return (obstacle){.terrain = terrain, .extent = terrain->box};
}

static void read_through_sampler(const obstacle *b, hl_box block, uint64_t *rows) {
    const hl_box inside = box_intersection(block, b->extent);
    for (int y = 0; y < block.h; y++) {
        rows[y] = 0;
    }
    for (int y = inside.y; y < inside.y + inside.h; y++) {
        for (int x = inside.x; x < inside.x + inside.w; x++) {
            const hl_point source = hl_sample(b->sampler, x, y);
            rows[y - block.y] |= (uint64_t)hl_mask_get(b->mask, source.x, source.y)
                                 << (x - block.x);
        }
    }
}

void hl_obstacle_read(const obstacle *b, hl_box block, uint64_t *rows) {
    assert(block.w <= BLOCK_SIDE && block.h <= BLOCK_SIDE);
    if (b->terrain != NULL) {
        hl_tree_read(b->terrain, block, rows);
    } else if (b->sampler != NULL) {
        read_through_sampler(b, block, rows);
    } else {
        hl_layout_read(b->mask, block, rows);
    }
}

hl_box hl_obstacle_bounds(const obstacle *b, hl_box box) {
    assert(b->sampler == NULL);
    return b->terrain != NULL ? hl_tree_bounds(b->terrain, box) : hl_bounds_within(b->mask, box);
}

/* The overlap in a block of a's frame. */
static void read_overlap(const hl_mask *a, hl_point at, const obstacle *b, hl_box block,
                         uint64_t *rows) {
    const uint64_t *words = layout_word(a, block.x, block.y);
    hl_obstacle_read(b, hl_box_moved(block, at), rows);
    for (int y = 0; y < block.h; y++) {
        rows[y] &= words[y];
    }
}

/* Without `counting`, any number that is not 0 if there is an overlap. */
static inline int64_t compare_blocks(const hl_mask *a, hl_point at, const obstacle *b,
                                     bool counting) {
    uint64_t rows[BLOCK_SIDE];
    if (a == NULL) {
        hl_obstacle_read(b, (hl_box){at.x, at.y, 1, 1}, rows);
        return (int64_t)rows[0];
    }
    int64_t area = 0;
    for (hl_box block = {0}; (counting || area == 0) && box_next_block(a->frame, &block);) {
        read_overlap(a, at, b, block, rows);
        area +=
            counting ? block_count(rows, block.h, UINT64_MAX) : block_columns(rows, block.h) != 0;
    }
    return area;
}

static bool is_for_the_kernels(const hl_mask *a, const obstacle *b) {
    return a != NULL && b->terrain == NULL && b->sampler == NULL;
}

bool hl_obstacle_overlaps(const hl_mask *a, hl_point at, const obstacle *b) {
    if (is_for_the_kernels(a, b)) {
        return hl_overlaps(a, at, b->mask, ORIGIN);
    }
    if (a == NULL && b->mask != NULL && b->sampler == NULL) {
        return hl_mask_get(b->mask, at.x, at.y);
    }
    return compare_blocks(a, at, b, false) != 0;
}

int64_t hl_obstacle_area(const hl_mask *a, hl_point at, const obstacle *b) {
    return is_for_the_kernels(a, b) ? hl_overlap_area(a, at, b->mask, ORIGIN)
                                    : compare_blocks(a, at, b, true);
}

hl_point hl_obstacle_first(const hl_mask *a, hl_point at, const obstacle *b) {
    hl_point first = ORIGIN;
    if (a == NULL || (is_for_the_kernels(a, b) &&
                      hl_overlap_first(a, ORIGIN, b->mask, (hl_point){-at.x, -at.y}, &first))) {
        return first;
    }
    first.y = FAR_AWAY;
    for (hl_box block = {0}; box_next_block(a->frame, &block);) {
        uint64_t rows[BLOCK_SIDE];
        read_overlap(a, at, b, block, rows);
        /* The blocks come from left to right, so only a higher row is better. */
        for (int y = 0; y < block.h && block.y + y < first.y; y++) {
            first = rows[y] != 0 ? (hl_point){block.x + bits_first(rows[y]), block.y + y} : first;
        }
    }
    assert(first.y < FAR_AWAY);
    return first;
}

void hl_obstacle_copy(hl_mask *out, const obstacle *b, hl_point by) {
    for (hl_box block = {0}; box_next_block(out->frame, &block);) {
        hl_obstacle_read(b, hl_box_moved(block, by), layout_word(out, block.x, block.y));
    }
}
