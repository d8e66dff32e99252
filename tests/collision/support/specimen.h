/* A random mask beside the grid that it must equal, and random changes to both. */
#ifndef TESTS_COLLISION_SPECIMEN_H
#define TESTS_COLLISION_SPECIMEN_H

#include "collision/support/grid.h"
#include "collision/support/random.h"

typedef struct Specimen {
    Grid grid;
    hl_mask *mask;
} Specimen;

/* Blobs, rings, lines, noise or nothing, often with a side at the edge of a word. */
Specimen specimen_random(Random *random, int max_side);
void specimen_destroy(Specimen *specimen);

hl_transform random_transform(Random *random, hl_point size);

/* Makes one random edit or transform, for which it may use `tool`, and returns its name. */
const char *specimen_change(Specimen *specimen, const Specimen *tool, Random *random);

/* Whether all that can be read off the mask is as the grid has it. */
bool mask_equals_grid(const hl_mask *mask, const Grid *grid);

#endif
