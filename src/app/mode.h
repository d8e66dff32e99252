/* The ways to play: which stage is flown, on which seed, and how the run is ranked. */
#ifndef APP_MODE_H
#define APP_MODE_H

#include "art/shelf.h"
#include "render/label.h"
#include "store/run_summary.h"

typedef struct mode {
    const char *title;
    const char *about;
    const char *stage;
    run_ranking ranking; /* a Daily also takes its seed from the date, and races its best run */
    bool is_adjustable;  /* the player chooses where it starts, and how fast it goes */
    const char *badge;   /* for the HUD, or NULL */
    const char *if_no_scores;
} mode;

/* Those that the menus offer. */
extern const mode MODES[];
extern const int MODE_COUNT;

typedef struct mode_choices {
    mode play; /* what Play starts, and the title shows */
    int start;
    int speed;     /* per cent */
    bool has_seed; /* every run has this one, unless its mode has its own */
    uint64_t seed;
} mode_choices;

/* The stage's first row in MODES, or else a plain run of it. */
mode mode_of_stage(const stage *flown);

const stage *mode_stage(const mode *self);

/* Of its next run. `seed` is used unless the mode has its own. */
game_setup mode_setup(const mode *self, uint64_t seed, mode_choices choices);

/* A run that stands for its next one on the score tables. */
run_summary mode_next_run(const mode *self, art_shelf *pictures);

/* In capitals: the run's mode, or else its stage, and its level. */
label mode_title_of_run(const run_summary *run);

#endif
