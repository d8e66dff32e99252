/* Random queries, each put to the library and to the oracle. */
#ifndef TESTS_COLLISION_TRIAL_H
#define TESTS_COLLISION_TRIAL_H

#include "collision/support/specimen.h"

typedef struct trial_tally {
    int64_t queries, yeses;
    const char *wrong; /* the name of the first call that the oracle disagreed with, or NULL */
} trial_tally;

/* Puts queries to one pair of specimens. It only reads them, so threads may share them. */
void trial_pair(const mask_specimen *a, const mask_specimen *b, int placements,
                random_stream *random, trial_tally *tally);

/* Makes a pair from the seed, and queries it before and after each of a few changes. */
void trial_run(uint64_t seed, int max_side, int placements, trial_tally *tally);

/* To within the rounding of the oracle's normals. */
bool trial_hits_agree(const hl_hit *a, const hl_hit *b);

/* Runs a check that many times in each kernel, each time with a stream of its own. */
void trial_each_kernel(int rounds, void (*check)(random_stream *random));

/* The name of the n-th kernel that this CPU runs, which is then in use; NULL after the last. */
const char *trial_use_kernel(int n);

#endif
