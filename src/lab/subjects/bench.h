/* The two sprites under study, and everything that has been measured about them. */
#ifndef LAB_SUBJECTS_BENCH_H
#define LAB_SUBJECTS_BENCH_H

#include "lab/subjects/method.h"

enum { ACTOR_A, ACTOR_B, ACTOR_COUNT };

typedef struct bench {
    actor actors[ACTOR_COUNT];
    int selected;
    int unspent_milliseconds;

    /* As of the last bench_measure(). */
    verdict verdicts[METHOD_COUNT];
    bool touching, apart; /* neither, if a mask is empty */
    hl_contact contact;   /* while touching */
    hl_gap gap;           /* while apart */
    hl_point closest;     /* the contact's pixel, or the middle of the gap */
} bench;

void bench_release(bench *self);

/* For an image whose pixels or frames have just changed. Whoever wears it keeps the frame, turn and
 * scale that still fit. False on failure, and SDL_GetError() says why. */
bool bench_renew(bench *self, const artwork *art);

/* Call it after any change to an actor. */
void bench_measure(bench *self);

/* Plays the frames of animated sheets, and spins animated sprites that have only one. False on
 * failure, and SDL_GetError() says why. */
bool bench_animate(bench *self, int milliseconds);

/* Slides A's centre from `from` towards `to`, both relative to B's centre, until it touches B. It
 * then goes `beyond` pixels further, or back if that is negative. */
void bench_slide(bench *self, hl_point from, hl_point to, int beyond);

/* The same, along the row of B's centre, from where the two are well apart. */
void bench_slide_from_left(bench *self, int beyond);

/* Around both sprites, and the shapes that a method gives them. */
hl_box bench_extent(const bench *self, method way);

#endif
