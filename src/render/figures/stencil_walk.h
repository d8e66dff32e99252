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

static inline bool stencil_row_has(const stencil_row *row, int x) {
    return row->words[(unsigned)(x + 1) / 64] >> (unsigned)(x + 1) % 64 & 1;
}

/* The first column from `x` on that is set, or with `is_set` false clear; at most `end`. */
static inline int stencil_row_next(const stencil_row *row, int x, int end, bool is_set) {
    while (x < end) {
        const unsigned bit = (unsigned)x + 1;
        const uint64_t word = row->words[bit / 64];
        const uint64_t rest = (is_set ? word : ~word) >> bit % 64;
        if (rest != 0) {
            return int_min(x + int_lowest_bit(rest), end);
        }
        x += 64 - (int)(bit % 64);
    }
    return end;
}

/* Declares `x`, and takes it through the columns that are set in `row`, of a stencil `w` wide. */
#define EACH_COLUMN(x, row, w)                                  \
    for (int(x) = stencil_row_next(row, 0, w, true); (x) < (w); \
         (x) = stencil_row_next(row, (x) + 1, w, true))

/* Solid pixels of a row, from `first` up to `end`. */
typedef struct solid_run {
    int first, end;
} solid_run;

/* Moves on from a run, or from one that is all zero. False if the row has no more. */
static inline bool stencil_next_run(const stencil *self, int y, solid_run *run) {
    run->first = stencil_row_next(&self->solid[y], run->end, self->seen.w, true);
    run->end = stencil_row_next(&self->solid[y], run->first, self->seen.w, false);
    return run->first < run->end;
}

#endif
