/* What a mask knows about its rows without reading their pixels.
 *
 * Most rows of most sprites are one or two runs, so four numbers describe them exactly: the span
 * [LEFT, RIGHT) from the first solid pixel to the last, less the hole [HOLE_LEFT, HOLE_RIGHT)
 * between the first run and the last. A row with more runs in its hole is "tangled". A clear row,
 * and a missing hole, are all zero.
 *
 * Each number has its own array, followed by ROW_BLOCK zeros, so that a vector holds many rows. */
#ifndef COLLISION_SUMMARY_H
#define COLLISION_SUMMARY_H

#include "collision/layout.h"

typedef enum RowEdge { ROW_LEFT, ROW_RIGHT, ROW_HOLE_LEFT, ROW_HOLE_RIGHT, ROW_EDGES } RowEdge;

enum {
    ROW_BLOCK = 32,
    ROW_TANGLED = 0x8000 /* a flag in ROW_HOLE_LEFT */
};

static inline int summary_stride(int h) {
    return h + ROW_BLOCK;
}

static inline size_t summary_bytes(int h) {
    return (size_t)summary_stride(h) * ROW_EDGES * sizeof(uint16_t);
}

static inline uint16_t *summary_rows(const hl_mask *mask, RowEdge edge) {
    return mask->summary + (ptrdiff_t)edge * summary_stride(mask->bounds.h);
}

/* Summarises and counts a trimmed mask from nothing. */
void hl_summary_rebuild(hl_mask *mask);

/* Catches up with changes to the local rows [top, bottom). The caller has kept `count` right. */
void hl_summary_update(hl_mask *mask, int top, int bottom);

#endif
