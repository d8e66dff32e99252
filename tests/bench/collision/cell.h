/* One cell of a table of queries: two troops of sprites, each in all three forms, and a long list
 * of places where a sprite of each meet. */
#ifndef BENCH_CELL_H
#define BENCH_CELL_H

#include "bench/collision/pygame.h"
#include "bench/collision/shapes.h"

enum { TROOP = 32, MAX_QUERIES = 65536 };

typedef struct sprite_troop {
    int side;
    uint8_t *bytes[TROOP];
    hl_mask *masks[TROOP];
    pygame_bitmask *peers[TROOP];
} sprite_troop;

/* Sprite a of the first troop is at the origin, and sprite b of the second at (x, y). */
typedef struct cell_query {
    int16_t a, b, x, y;
} cell_query;

typedef struct table_cell {
    const pygame_peer *pygame;
    random_stream random;
    sprite_troop a, b;
    cell_query queries[MAX_QUERIES];
    int count;
    hl_pair_table *table;         /* for the section on those */
    int32_t answers[MAX_QUERIES]; /* of the latest run */
} table_cell;

table_cell *cell_create(const pygame_peer *pygame, shape_kind a, int a_side, shape_kind b,
                        int b_side);
void cell_destroy(table_cell *cell);

/* Draws places at which the trimmed boxes intersect, or miss by up to `margin`, so that the box
 * test settles nothing. Keeps those that `keep` is true of; NULL keeps all. */
void cell_draw_queries(table_cell *cell, int margin,
                       bool (*keep)(const hl_mask *a, const hl_mask *b, hl_point b_at));

/* For race(): a new order for each run leaves the branch predictor nothing to learn. */
void cell_shuffle(void *job);

/* Runners, whose job is a cell and which write the answers. The textbook loop does only the first
 * few queries. */
int cell_overlaps(void *job);
int cell_area(void *job);
int cell_pygame_overlaps(void *job);
int cell_pygame_area(void *job);
int cell_textbook_overlaps(void *job);
int cell_textbook_area(void *job);

#endif
