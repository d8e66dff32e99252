/* What a mask can run into: a placed mask, one seen through a sampler, or terrain. Each query that
 * takes an obstacle is written once, so all three give the same answers.
 *
 * Boxes and `at` are in the obstacle's own coordinates and not beyond FAR_AWAY. A NULL a is a
 * single pixel. */
#ifndef COLLISION_QUERY_OBSTACLE_H
#define COLLISION_QUERY_OBSTACLE_H

#include "collision/core/block.h"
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

static inline bool obstacle_is_plain_mask(const obstacle *b) {
    return b->terrain == NULL && b->sampler == NULL;
}

/* A box of a, and all of the obstacle that it can meet from any of a box of places. */
typedef struct near_patch {
    hl_box box;
    uint64_t own[BLOCK_SIDE], other[BLOCK_SIDE];
} near_patch;

/* The places may span at most this each way. */
enum { PATCH_PLACES = BLOCK_SIDE / 2 };

/* Returns true to end the search. */
typedef bool patch_visitor(void *context, const near_patch *patch);

/* Visits patches that between them hold, once, every pixel of a that meets b from any of the
 * places. It halves a's bounds and leaves out what is clear on either side, so the cost follows how
 * much of the two comes close. Returns whether the visitor ended the search. With no visitor the
 * places may span more, and it returns whether anything comes close. */
bool hl_obstacle_visit(const hl_mask *a, hl_box places, const obstacle *b, patch_visitor *visit,
                       void *context);

/* How many of a patch's pixels overlap, at a place counted from the corner of the places. Without
 * `counting`, any number that is not 0 if some do. */
static inline int patch_overlap(const near_patch *patch, hl_point place, bool counting) {
    uint64_t rows[BLOCK_SIDE];
    uint64_t any = 0;
    for (int y = 0; y < patch->box.h; y++) {
        any |= rows[y] = patch->own[y] & patch->other[y + place.y] >> place.x;
    }
    return counting && any != 0 ? block_count(rows, patch->box.h) : any != 0;
}

bool hl_obstacle_overlaps(const hl_mask *a, hl_point at, const obstacle *b);
/* Not for a NULL a. */
int64_t hl_obstacle_area(const hl_mask *a, hl_point at, const obstacle *b);

/* The first overlapping pixel in row order, in a's coordinates. There must be one. */
hl_point hl_obstacle_first(const hl_mask *a, hl_point at, const obstacle *b);

/* Fills the frame of `out`, which is clear, with the pixels that lie `by` further on. */
void hl_obstacle_copy(hl_mask *out, const obstacle *b, hl_point by);

#endif
