/* What is known of a run without playing it: a replay's header, and a row of the score tables. */
#ifndef STORE_RUNS_RUN_SUMMARY_H
#define STORE_RUNS_RUN_SUMMARY_H

#include "store/runs/run_id.h"

/* Which runs a run competes with. Replays of format 1 hold these numbers. */
typedef enum run_ranking {
    RANKING_TOP_TEN, /* all of its stage and level */
    RANKING_DAILY,   /* those with the same seed too, which is a date; only the best is kept */
    RANKING_NONE,
    RANKING_COUNT
} run_ranking;

enum { RUN_EXTRAS_SIZE = 96, RUN_FILE_NAME_SIZE = 104, SENDER_NAME_SIZE = 11 };

/* All that decides a race: whoever finishes beats whoever does not, and then the score counts. */
typedef struct race_result {
    bool has_finished;
    int64_t score;
} race_result;

/* The challenge that a run was flown against. All zero for any other run. */
typedef struct answered_run {
    race_result result;
    char sender[SENDER_NAME_SIZE];
    bool assisted;
} answered_run;

typedef struct run_summary {
    run_id id;
    run_ranking ranking;
    int64_t played_at; /* seconds since 1970; 0 if unknown */
    bool assisted;     /* by a pilot, the collision view's tools, or pausing to study it */
    bool replaced_art;
    bool chosen_seed; /* the player may have flown its field before */

    int32_t ticks;
    int64_t score;
    uint64_t hash;
    int closest_shave;
    game_end end;

    answered_run answered;

    char extras[RUN_EXTRAS_SIZE]; /* fields that a later release wrote, each after a space */
} run_summary;

/* Whether the run may enter the score tables. */
bool run_is_ranked(const run_summary *run);

bool run_is_same(const run_summary *a, const run_summary *b);

static inline bool run_is_answer(const run_summary *run) {
    return run->answered.sender[0] != '\0';
}

race_result run_race_result(const run_summary *run);

/* Above 0 if the first wins, and below 0 if the second does. */
int race_order(race_result a, race_result b);

/* The same for an answer and its challenge, whether or not either had help. */
int run_race_order(const run_summary *answer);

/* A race in which either had help is no contest, and nobody wins it. */
bool run_has_won_race(const run_summary *answer);

/* The name under which a run on the score tables keeps its replay. */
void run_file_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]);

/* The name of a replay that a player has chosen to keep. No score ever displaces it. */
void run_kept_name(const run_summary *run, char name[RUN_FILE_NAME_SIZE]);

/* The digits of the date and the time in either kind of name, as one number. 0 for any other. */
int64_t run_time_in_name(const char *name);

/* As --verify and the files spell it. */
const char *run_end_name(game_end end);

#endif
