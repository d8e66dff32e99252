/* The ways to play: which stage is flown, on which seed, and how the run is ranked. */
#ifndef APP_PLAY_MODE_H
#define APP_PLAY_MODE_H

#include "app/arguments.h"
#include "art/shelf.h"
#include "render/draw/label.h"
#include "stages/painted.h"
#include "store/replays/replay.h"
#include "store/runs/run_summary.h"

/* What the player chooses before flying, besides the ship and the level. */
typedef enum mode_question {
    ASKS_NOTHING,
    ASKS_FIRST_WORLD, /* of the Voyage */
    ASKS_WORLD,       /* to fly alone */
    ASKS_SECTOR,      /* and the speed */
} mode_question;

typedef struct mode {
    const char *title;
    const char *about;
    const char *stage;
    run_ranking ranking; /* a Daily also takes its seed from the date, and races its best run */
    mode_question asks;
    const char *badge; /* for the HUD, or NULL */
    const char *if_no_scores;
    painted_stage *painted; /* if the stage needs a map; it is only borrowed */
    const replay *rival;    /* a challenge, whose ghost is raced on its field; borrowed too */
    named_choices named;    /* these overrule the menu's */
    int start;              /* the sector */
    bool is_lesson;         /* one of those that Play leads a newcomer through */
    bool is_draft;          /* it is flown from the drawing screen */
} mode;

/* Those that the menus offer. These two are the first. */
enum { MODE_VOYAGE, MODE_DEEP };
extern const mode MODES[];
extern const int MODE_COUNT;

typedef struct mode_choices {
    mode play;       /* what Play starts, and the title shows */
    int ship, level; /* under rules that have any */
    int world;       /* that was last flown alone */
    int start;       /* of Practice */
    int speed;       /* of Practice, per cent */
    bool has_seed;   /* every run has this one, unless its mode has its own */
    uint64_t seed;
} mode_choices;

/* The stage's first row in MODES, or else a plain run of it. It must need no map. */
mode mode_of_stage(const stage *flown);

/* The same for a seed that the player has named, which makes any Daily but today's a practice. */
mode mode_of_field(const stage *flown, uint64_t seed);

/* Play then starts it, on that seed, until the player leaves the seed. Today's Daily fixes neither.
 */
void mode_fix_field(mode_choices *choices, const mode *field, uint64_t seed);

mode mode_of_painted(painted_stage *flown);

/* It counts for nothing but the race. `flown` is its map, if it needs one. */
mode mode_of_challenge(const replay *rival, painted_stage *flown);

/* Has it flown with the ship and the level that are named. If it cannot be, it is left as it was,
 * and SDL_GetError() says why. */
bool mode_insist(mode *self, named_choices named);

const stage *mode_stage(const mode *self);

/* Of its next run. `seed` is used unless the mode has its own. */
game_setup mode_setup(const mode *self, uint64_t seed, mode_choices choices);

/* A run that stands for its next one on the score tables. */
run_summary mode_next_run(const mode *self, mode_choices choices, art_shelf *pictures);

#endif
