/* A random mask beside the grid that it must equal, and random changes to both. */
#ifndef TESTS_COLLISION_SPECIMEN_H
#define TESTS_COLLISION_SPECIMEN_H

#include "collision/support/grid.h"
#include "collision/support/random.h"

typedef struct mask_specimen {
    pixel_grid grid;
    hl_mask *mask;
} mask_specimen;

/* Blobs, rings, lines, noise or nothing, often with a side at the edge of a word. */
mask_specimen specimen_random(random_stream *random, int max_side);
void specimen_destroy(mask_specimen *specimen);

hl_transform random_transform(random_stream *random, hl_point size);

/* Makes one random edit or transform, for which it may use `tool`, and returns its name. */
const char *specimen_change(mask_specimen *specimen, const mask_specimen *tool,
                            random_stream *random);

/* Leaves the pixels as they are, but stored as those of a large map are after an edit. */
void specimen_loosen(const mask_specimen *specimen, random_stream *random);

/* A random specimen after a few changes, so it may lie anywhere and be stored either way. */
mask_specimen specimen_worn(random_stream *random, int max_side);

/* Whether all that can be read off the mask is as the grid has it. */
bool mask_equals_grid(const hl_mask *mask, const pixel_grid *grid);

#endif
