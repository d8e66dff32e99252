/* Walking the rows of a stencil. It is inline, since a frame takes thousands of steps. */
#ifndef RENDER_FIGURES_STENCIL_WALK_H
#define RENDER_FIGURES_STENCIL_WALK_H

#include "base/integer.h"
#include "render/figures/stencil.h"

/* The frame's pixels from the stencil's column 0 on. */
static inline uint32_t *stencil_frame_row(const stencil *self, canvas *target, int y) {
    return target->pixels + (self->seen.y + y) * target->w + self->seen.x;
}

static inline hl_point stencil_in_mask(const stencil *self, int x, int y) {
    return (hl_point){self->corner.x + x, self->corner.y + y};
}

/* For a pixel of the stencil or of its margin. */
static inline bool stencil_has(const stencil_bits *bits, int x, int y) {
    return bits->stripes[(unsigned)(x + 1) / 64][y + 1] >> (unsigned)(x + 1) % 64 & 1;
}

/* A way through the columns that are set in a row. */
typedef struct column_walk {
    int x;
    int bits_read;
    uint64_t word, rest; /* the last that was read, and what it has yet to give */
} column_walk;

/* With `by_changes`, the columns are those that differ from the one before, up to the width. */
static inline bool stencil_walk_on(const stencil *self, const stencil_bits *bits, int y,
                                   column_walk *walk, bool by_changes) {
    for (; walk->rest == 0; walk->bits_read += 64) {
        if (walk->bits_read > self->seen.w + 1) {
            return false;
        }
        const uint64_t word = bits->stripes[(unsigned)walk->bits_read / 64][y + 1];
        walk->rest = by_changes ? word ^ (word << 1 | walk->word >> 63) : word;
        walk->word = word;
    }
    walk->x = walk->bits_read - 65 + int_lowest_bit(walk->rest);
    walk->rest &= walk->rest - 1;
    return true;
}

/* Moves on from a column, or from a walk that is all zero. False if the row has no more. */
static inline bool stencil_next_column(const stencil *self, const stencil_bits *bits, int y,
                                       column_walk *walk) {
    return stencil_walk_on(self, bits, y, walk, false);
}

/* Pixels that are set in a row, from `first` up to `end`. */
typedef struct solid_run {
    int first, end;
    column_walk changes;
} solid_run;

/* Moves on from a run, or from one that is all zero. False if the row has no more. */
static inline bool stencil_next_run(const stencil *self, const stencil_bits *bits, int y,
                                    solid_run *run) {
    if (!stencil_walk_on(self, bits, y, &run->changes, true)) {
        return false;
    }
    run->first = run->changes.x;
    stencil_walk_on(self, bits, y, &run->changes, true);
    run->end = run->changes.x;
    return true;
}

#endif
