/* The run that a person is flying, from its start until it has been saved. */
#ifndef APP_PLAY_SESSION_H
#define APP_PLAY_SESSION_H

#include "app/platform/pacer.h"
#include "app/play/mode.h"
#include "store/store.h"

typedef struct session {
    mode mode; /* whose painted stage is held */
    int speed; /* per cent */
    game_state *game;
    replay recording;
    pacer pace;
    int64_t count_in; /* microseconds until it goes on, after a pause */
    label seed_badge; /* empty unless the player chose the seed */
    bool is_live;     /* started, and not yet saved */
    bool ghost;
    int sector;       /* the furthest that it has earned, which is before any ghost's tick */
    bool has_learned; /* all that the hints ask has been done in it */
    bool is_studied;  /* the collision view has been up since it last moved, while it stood still */
    int studies;
    int tick_nanoseconds;

    /* A challenge, or else the best run of the same Daily or map. */
    replay rival_recording;
    game_state *rival;

    int64_t best_before; /* 0 if there was none */
    int place;           /* on the score tables once saved, or 0 */
    int medal_held;      /* the best on its stage, once saved */
} session;

/* `self` has its mode, and is otherwise zero. False when out of memory; release it even then. */
bool session_start(session *self, const art *pictures, game_setup setup, const store *data);
void session_release(session *self);

/* It saves each sector that is reached and each world that is won. False when out of memory. */
bool session_tick(session *self, command input, store *data);

/* Flies the same commands again on a stage that differs only in its medals. False, with nothing
 * changed, when out of memory. */
bool session_move_to(session *self, painted_stage *flown);

/* Where a new run takes up the Voyage's world that this one has reached. */
int session_start_of_world(const session *self);

/* Saves the run as it stands. It may go on. */
void session_save(session *self, store *data);

/* Ends the run, crashed or not, and saves it. */
void session_finish(session *self, store *data);

/* NULL when none is flying. */
const game_state *session_rival(const session *self);

#endif
