/* The coarse part of a tall mask's summary: its rows in bands of 4, of 8, and so on, up to the
 * "level" at which BAND_BLOCK bands cover it.
 *
 * When two masks meet, the intersection begins in the first row of the lower one. So each band of
 * the lower mask lies across two of the upper mask's, and its first row lies in the first of the
 * two. A mask has an outer and an inner span for either role:
 *
 *              the outer span holds all that is solid in    the inner span is solid in
 *   as lower   the band                                     the band's first row
 *   as upper   the band and the next                        every row of the band
 *
 * The masks overlap if inner spans meet, and cannot where outer spans do not. A span whose left is
 * not less than its right is empty. As lower, only the first BAND_BLOCK bands of a level are ever
 * wanted, so there are exactly that many. */
#ifndef COLLISION_MASK_BANDS_H
#define COLLISION_MASK_BANDS_H

#include "collision/mask/summary.h"

typedef enum band_edge { OUTER_LEFT, OUTER_RIGHT, INNER_LEFT, INNER_RIGHT } band_edge;

enum {
    BAND_BLOCK = 32,
    FIRST_LEVEL = 2, /* a band of level n has 1 << n rows */
    UNBANDED_ROWS = BAND_BLOCK << (FIRST_LEVEL - 1)
};

/* The finest level at which BAND_BLOCK bands cover that many rows. */
static inline int bands_level(int rows) {
    return bits_last((unsigned)(rows - 1) | UNBANDED_ROWS) - bits_last(BAND_BLOCK) + 1;
}

static inline edge_arrays bands_as_lower(const hl_mask *mask, int level) {
    return (edge_arrays){mask->lower_bands + (ptrdiff_t)(level - FIRST_LEVEL) * EDGES * BAND_BLOCK,
                         BAND_BLOCK};
}

/* From the band that holds row y on. A block may be read there, but what lies beyond the mask's
 * last band means nothing. */
static inline edge_arrays bands_as_upper(const hl_mask *mask, int level, int y) {
    return (edge_arrays){mask->upper_bands + (mask->level_starts[level] + ((unsigned)y >> level)),
                         mask->band_stride};
}

/* How many values the bands of h rows take. At least BAND_BLOCK more must follow them. */
int hl_bands_size(int h);

/* Lays the bands out in `memory`, without writing there. */
void hl_bands_place(hl_mask *mask, int16_t *memory);

/* Catches up with the summary's rows [top, bottom). */
void hl_bands_update(hl_mask *mask, int top, int bottom);

#endif
