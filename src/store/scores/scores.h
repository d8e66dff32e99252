/* The score tables. Each stage has its own for every revision, level and kind of ranking, whether
 * or not this release knows it. All zero is empty. */
#ifndef STORE_SCORES_SCORES_H
#define STORE_SCORES_SCORES_H

#include "base/file.h"
#include "store/runs/run_summary.h"

enum { TOP_PLACES = 10 };

typedef struct scores {
    /* Table by table. A top ten goes from the best down, a Daily's from the newest day. */
    run_summary *runs;
    int count;
    int classic_sector; /* the furthest reached with release 1.0, which kept it in this file */
} scores;

/* It is valid until the scores change. */
typedef struct score_table {
    const run_summary *runs;
    int count;
} score_table;

void scores_clear(scores *self);

/* Enters a run if it earns a place, which may push another out. Adding a run twice changes
 * nothing. False only when out of memory. */
bool scores_add(scores *self, const run_summary *run);

/* Adds all that `other` holds. */
bool scores_merge(scores *self, const scores *other);

void scores_drop(scores *self, bool (*is_dropped)(const void *context, const run_summary *run),
                 const void *context);

/* 0 if the two share a table. */
int scores_compare_tables(const run_summary *a, const run_summary *b);

/* All its tables, under one edition of the rules. */
score_table scores_of_stage(const scores *self, int rules, const char *name);

/* The table on which `run` would stand. */
score_table scores_table(const scores *self, const run_summary *run);

/* From 1, among the runs that it competes with; 0 if the run is not there. */
int scores_place(const scores *self, const run_summary *run);

/* The run that `run` has to beat: its table's best, or the best of its Daily. NULL if none. */
const run_summary *scores_best(const scores *self, const run_summary *run);

/* The size holds over 100,000 runs. */
enum { SCORES_FORMAT = 2, SCORES_MAX_FILE_SIZE = 32 << 20 };

/* Adds the file's scores to `self`. Every line has a checksum of its own, so even with
 * READ_DAMAGED all the sound lines have been added. SDL_GetError() gives a failure's cause. */
read_status scores_parse(scores *self, const uint8_t *data, size_t size);

/* `data` is NULL when out of memory, or when the
 * file would be over the limit. */
bytes scores_encode(const scores *self);

#endif
