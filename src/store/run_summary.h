/* What is known of a run without playing it: a replay's header, and a row of the score tables. */
#ifndef STORE_RUN_SUMMARY_H
#define STORE_RUN_SUMMARY_H

#include "game/game.h"

/* Replay files hold these numbers. */
typedef enum run_mode { MODE_ENDLESS, MODE_DAILY, MODE_PRACTICE, MODE_COUNT } run_mode;

typedef struct run_summary {
    run_mode mode;
    int rules_version;
    game_setup setup;
    uint64_t fingerprint; /* of the shape table */
    int64_t played_at;    /* seconds since 1970; 0 if unknown */
    bool assisted;        /* by the autopilot, the ghost key, single ticks or slow motion */
    bool replaced_art;

    int32_t ticks;
    int64_t score;
    uint64_t hash;
    int closest_shave;
    bool crashed;
} run_summary;

enum { RUN_FILE_NAME_SIZE = 80 };

/* In lower case, as files spell it. */
const char *run_mode_name(run_mode mode);

/* Whether the run may enter the score tables. */
bool run_is_ranked(const run_summary *run);

bool run_is_same(const run_summary *a, const run_summary *b);

/* The name under which a run on the score tables keeps its replay. */
void run_file_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]);

#endif
