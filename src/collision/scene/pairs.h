/* The pairs of sprites that touch: a sweep along each lane (lanes.h), and then the pixel test. */
#ifndef COLLISION_SCENE_PAIRS_H
#define COLLISION_SCENE_PAIRS_H

#include "collision/scene/lanes.h"

typedef bool pair_test(const hl_mask *a, hl_point a_at, const hl_mask *b, hl_point b_at);

typedef struct pair_search {
    const lane_table *lanes;
    const hl_sprite *sprites;
    pair_test *test;
    int index_bits;  /* enough for any sprite's index */
    hl_buffer *keys; /* the pairs found, as a << index_bits | b, with room for as many again */
    size_t count;
} pair_search;

/* Adds every pair that passes the test, once, in no order. */
bool hl_pairs_find(pair_search *search);

#endif
