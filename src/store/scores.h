/* The score tables: for each version of the rules, the ten best Endless runs and the best run of
 * each day's Daily. All zero is empty. */
#ifndef STORE_SCORES_H
#define STORE_SCORES_H

#include "store/run_summary.h"

enum { ENDLESS_PLACES = 10 };

typedef struct scores {
    /* By rules version and mode. Endless goes from the best down, Daily from the newest day. */
    run_summary *runs;
    int count;
    int sector_reached; /* the furthest, from 0: Practice may start there */
} scores;

typedef struct score_table {
    const run_summary *runs;
    int count;
} score_table;

void scores_clear(scores *self);

/* Enters a run if it earns a place, which may push another out. Adding a run twice changes
 * nothing. False only when out of memory. */
bool scores_add(scores *self, const run_summary *run);

/* It is valid until the scores change. */
score_table scores_table(const scores *self, int rules_version, run_mode mode);

/* From 1, among the runs that it competes with; 0 if the run is not there. */
int scores_place(const scores *self, const run_summary *run);

/* The run that `run` has to beat: Endless's best, or the best of its Daily. NULL if none. */
const run_summary *scores_best(const scores *self, const run_summary *run);

/* The lowest of the runs that `run` competes with. False if there is none. */
bool scores_last_place(const scores *self, const run_summary *run, run_summary *last);

#endif
