/* What a mask knows about its pixels without reading them: its rows, here, and its bands (bands.h).
 * All are arrays of 16-bit local x coordinates, so that a vector compares many rows at once.
 *
 * Most rows of most sprites are one or two runs, so four numbers describe them exactly: the span
 * [LEFT, RIGHT) from the first solid pixel to the last, less the hole [HOLE_LEFT, HOLE_RIGHT)
 * between the first run and the last. A row with more runs in its hole is "tangled". A clear row, a
 * missing hole and the ROW_BLOCK rows after the last are all zero. */
#ifndef COLLISION_MASK_SUMMARY_H
#define COLLISION_MASK_SUMMARY_H

#include "collision/mask/layout.h"

typedef enum row_edge { ROW_LEFT, ROW_RIGHT, ROW_HOLE_LEFT, ROW_HOLE_RIGHT } row_edge;

enum {
    EDGES = 4,
    ROW_BLOCK = 32,
    ROW_TANGLED = INT16_MIN /* a flag in ROW_HOLE_LEFT */
};

/* Four arrays, one for each edge, from some row or band on. */
typedef struct edge_arrays {
    int16_t *first;
    ptrdiff_t stride;
} edge_arrays;

static inline int16_t *edges_of(edge_arrays edges, int edge) {
    return edges.first + edge * edges.stride;
}

static inline edge_arrays summary_rows(const hl_mask *mask, int y) {
    return (edge_arrays){mask->rows + y, (ptrdiff_t)mask->height + ROW_BLOCK};
}

size_t hl_summary_bytes(int h);

/* Lays the summary of the present frame out in `memory`, without writing there. */
void hl_summary_place(hl_mask *mask, int16_t *memory);

/* Summarises and counts a trimmed mask from nothing. */
void hl_summary_rebuild(hl_mask *mask);

/* Catches up with changes to the local rows [top, bottom). The caller has kept `count` right. */
void hl_summary_update(hl_mask *mask, int top, int bottom);

/* Summarises a mask whose frame is all solid. */
void hl_summary_of_box(hl_mask *mask);

/* Two steps that summarise an inverted mask from the summary it had, and read few of its words. The
 * first comes when the frame has grown from that of `old`, before any word moves. The second comes
 * when the words are inverted and trimmed in that frame, `shift` columns from its left. */
void hl_summary_carry(hl_mask *mask, const hl_mask *old);
void hl_summary_invert(hl_mask *mask, int shift);

/* Makes a mask that is not empty loose (layout.h). The caller keeps `count` and `bounds` right. */
void hl_summary_drop(hl_mask *mask);

#endif
