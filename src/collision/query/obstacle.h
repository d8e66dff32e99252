/* What a mask can run into: a placed mask, one seen through a sampler, or terrain. Each query that
 * takes an obstacle is written once, so all three give the same answers.
 *
 * Boxes and `at` are in the obstacle's own coordinates and not beyond FAR_AWAY. A NULL a is a
 * single pixel. */
#ifndef COLLISION_QUERY_OBSTACLE_H
#define COLLISION_QUERY_OBSTACLE_H

#include "collision/mask/layout.h"

typedef struct obstacle {
    const hl_mask *mask;
    const hl_sampler *sampler; /* NULL unless the mask is seen through it */
    const hl_terrain *terrain; /* instead of a mask */
    hl_point origin;           /* in the world */
    hl_box extent;             /* holds all that is solid */
} obstacle;

static inline obstacle obstacle_of_mask(const hl_mask *mask, hl_point at) {
    return (obstacle){.mask = mask, .origin = at, .extent = mask->bounds};
}

obstacle hl_obstacle_of_terrain(const hl_terrain *terrain);

/* Where a position in the world lies for the obstacle. */
static inline hl_point obstacle_sees(const obstacle *b, hl_point position) {
    return point_seen_from(position, b->origin);
}

static inline hl_box mover_bounds(const hl_mask *a) {
    return a == NULL ? (hl_box){0, 0, 1, 1} : a->bounds;
}

/* Writes a word for each row of a block (block.h). */
void hl_obstacle_read(const obstacle *b, hl_box block, uint64_t *rows);

/* The smallest box around the solid pixels in a box; all zero if there are none. Not for a mask
 * that is seen through a sampler. */
hl_box hl_obstacle_bounds(const obstacle *b, hl_box box);

bool hl_obstacle_overlaps(const hl_mask *a, hl_point at, const obstacle *b);
int64_t hl_obstacle_area(const hl_mask *a, hl_point at, const obstacle *b);

/* The first overlapping pixel in row order, in a's coordinates. There must be one. */
hl_point hl_obstacle_first(const hl_mask *a, hl_point at, const obstacle *b);

/* Fills the frame of `out`, which is clear, with the pixels that lie `by` further on. */
void hl_obstacle_copy(hl_mask *out, const obstacle *b, hl_point by);

#endif
