/* The run that a person is flying, from its start until it has been saved. */
#ifndef APP_SESSION_H
#define APP_SESSION_H

#include "app/pacer.h"
#include "store/store.h"

/* For F1's legend, after the name of the ghost key. */
#define SESSION_TOOL_KEYS " ghost · F2 hold · F3 step · F4 slow"

typedef struct run_plan {
    run_mode mode;
    game_setup setup;
    int speed; /* per cent */
    bool replaced_art;
} run_plan;

typedef struct session {
    game_state *game; /* borrowed */
    run_plan plan;
    replay recording;
    pacer pace;
    bool is_live; /* started, and not yet saved */
    int tick_nanoseconds;

    /* F1's tools. */
    bool ghost, held;
    int slowdown; /* the speed is halved this many times */

    /* The best run of the same Daily. */
    replay rival_recording;
    game_state *rival;

    int64_t best_before; /* 0 if there was none */
    int place;           /* on the score tables once saved, or 0 */
} session;

void session_start(session *self, run_plan plan, const store *data);
void session_release(session *self);

/* False when out of memory. */
bool session_tick(session *self, command input);

/* Ends the run, crashed or not, and saves it. */
void session_finish(session *self, store *data);

/* In per cent, slow motion included. */
int session_speed(const session *self);

/* NULL when none is flying. */
const game_state *session_rival(const session *self);

/* A few words for the HUD, or NULL. */
const char *session_badge(const session *self);

#endif
