/* A kernel's `paint` in plain C, for the compiler to turn into whatever vectors the target has. */
#ifndef COLLISION_KERNEL_PLAIN_PAINT_H
#define COLLISION_KERNEL_PLAIN_PAINT_H

#include "collision/core/block.h"
#include "collision/kernel/kernel.h"

/* From row `first` on. */
static inline int paint_plainly_from(const paint_job *job, int first) {
    const brush_words brush = job->brush;
    const uint64_t old = term_bits(job->mode, TERM_OLD);
    const uint64_t fresh = term_bits(job->mode, TERM_BRUSH);
    const uint64_t both = term_bits(job->mode, TERM_BOTH);
    uint64_t *words = job->words;
    const int rows = job->rows;
    if (job->mode == PAINT_COPY && !job->counting && brush.flipped == 0) {
        block_join(words + first, brush.low + first, brush.high + first, brush.shift, brush.kept,
                   rows - first);
        return 0;
    }
    const int before = job->counting ? block_count(words + first, rows - first) : 0;
    for (int y = first; y < rows; y++) {
        const uint64_t pixels =
            (bits_join(brush.low[y], brush.high[y], brush.shift) & brush.kept) ^ brush.flipped;
        words[y] = (words[y] & (old ^ (pixels & both))) ^ (pixels & fresh);
    }
    return job->counting ? block_count(words + first, rows - first) - before : 0;
}

static inline int paint_plainly(const paint_job *job) {
    return paint_plainly_from(job, 0);
}

#endif
