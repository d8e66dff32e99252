/* A block is a box of at most 64 x 64 pixels, held as a word for each row. It is the unit in which
 * pixels pass between masks and terrain: small enough for the stack, and plain enough for the
 * compiler to turn these loops into vectors. */
#ifndef COLLISION_CORE_BLOCK_H
#define COLLISION_CORE_BLOCK_H

#include "collision/core/geometry.h"

enum { BLOCK_SIDE = 64 };

/* For a loop that does so little that counting would be half its work. clang unrolls it unasked. */
#if defined(__GNUC__) && !defined(__clang__)
#define UNROLLED _Pragma("GCC unroll 4")
#else
#define UNROLLED
#endif

/* Steps to the box's next block, column by column, or returns false. Start with {0}. */
static inline bool box_next_block(hl_box box, hl_box *block) {
    if (block->w == 0) {
        *block = box;
    } else if (block->y + block->h < box.y + box.h) {
        block->y += BLOCK_SIDE;
    } else {
        block->x += BLOCK_SIDE;
        block->y = box.y;
    }
    block->w = min_int(BLOCK_SIDE, box.x + box.w - block->x);
    block->h = min_int(BLOCK_SIDE, box.y + box.h - block->y);
    return !box_is_empty(*block);
}

/* bits_join() of each row, cut to the `kept` columns. */
static inline void block_join(uint64_t *restrict rows, const uint64_t *low, const uint64_t *high,
                              int shift, uint64_t kept, int count) {
    for (int y = 0; y < count; y++) {
        rows[y] = bits_join(low[y], high[y], shift) & kept;
    }
}

/* The columns in which some row is solid. */
static inline uint64_t block_columns(const uint64_t *rows, int count) {
    uint64_t columns = 0;
    UNROLLED
    for (int y = 0; y < count; y++) {
        columns |= rows[y];
    }
    return columns;
}

/* How many pixels are solid. */
static inline int block_count(const uint64_t *rows, int count) {
    uint64_t total = 0;
    for (int y = 0; y < count; y++) {
        /* As bits_count(), but without the multiplication that most vectors lack. */
        uint64_t sums = bits_in_bytes(rows[y]);
        sums += sums >> 8;
        sums += sums >> 16;
        total += (sums + (sums >> 32)) & 0x7F;
    }
    return (int)total;
}

/* The smallest box around a block's solid pixels; all zero if there are none. */
static inline hl_box block_bounds(hl_box block, const uint64_t *rows) {
    const uint64_t columns = block_columns(rows, block.h);
    if (columns == 0) {
        return (hl_box){0};
    }
    int top = 0;
    int bottom = block.h;
    while (rows[top] == 0) {
        top++;
    }
    while (rows[bottom - 1] == 0) {
        bottom--;
    }
    const int left = bits_first(columns);
    return (hl_box){block.x + left, block.y + top, bits_last(columns) + 1 - left, bottom - top};
}

#endif
