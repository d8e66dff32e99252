/* A world as data: its passages, the order in which they come, and its boss.
 * Lengths are pixels, speeds pixels a second, and spins degrees a second. */
#ifndef GAME_VOYAGE_PLAN_H
#define GAME_VOYAGE_PLAN_H

#include "game/voyage/material.h"
#include "game/voyage/pictures.h"

#define COUNTED(array) (array), (int)(sizeof(array) / sizeof((array)[0]))

/* Shapes of one kind, of which the seed picks one. One without a material is a pickup. */
typedef struct family {
    shape_id first;
    int count;
    const material *material;
} family;

typedef struct placement {
    const family *family;
    int x, y;   /* of its middle: from the passage's start, and from the middle row */
    int jitter; /* the seed moves it by up to this, each way */
    int spin;   /* the most; with none it keeps its tilt */
    int tilt;   /* in degrees, clockwise */
    int gems;   /* sealed in it: the first in its middle */
    int climb;  /* downwards; it is at `y` when it passes the middle of the screen */
    int rush;   /* leftwards, on top of the scrolling */
} placement;

typedef struct passage {
    const char *name;
    const placement *placements; /* from left to right */
    int count;
    int tier;
    int length;
    int sway; /* the seed moves it up or down by up to this, and may mirror it */
} passage;

/* One picture of a boss. All have their middles at one point, and each part becomes a body. */
typedef struct boss_layer {
    const material *material;
    shape_id shape;
    int phase;     /* in which it is the target, from 1, and before which it is iron; 0 for none */
    int gems;      /* that show in it from then on */
    int falls_at;  /* the phase ends with this percentage of it left */
    bool shatters; /* what is cut off it turns to dust */
} boss_layer;

/* A boss announces each move, makes it, and rests. A wound to its anchor ends the rest. */
typedef struct boss_move {
    hl_box goal; /* it goes to the point of this that is nearest to the ship */
    bool flees;  /* or else to the end of it that is away from the ship */
    int speed;
    int rest_ticks;
    bool opens; /* in a guarded phase, its target is soft during this rest */
} boss_move;

typedef struct boss_phase {
    const char *hint;
    int spin;
    int meteor_ticks;       /* between the meteors that fall towards the ship */
    const boss_move *moves; /* in turn, round and round */
    int move_count;
    bool is_guarded; /* its target is iron, except after a move that opens it */
} boss_phase;

enum { BOSS_PHASES = 3 };

typedef struct boss_plan {
    const char *title;
    const family *meteors;
    const boss_layer *layers; /* the anchor first */
    int layer_count;
    boss_phase phases[BOSS_PHASES];
} boss_plan;

enum { GRADE_COUNT = 4, MOST_PASSAGES = 64 };

typedef struct world_plan {
    const char *name; /* by which the picture and the sound know it */
    const char *title;
    const passage *passages;
    int passage_count;
    const char *route; /* a digit for each passage that is flown: its tier */
    int slowest, fastest;
    int slow_seconds, rising_seconds;
    const boss_plan *boss;
    int boss_speed;
    int64_t grades[GRADE_COUNT]; /* the scores that earn a C, B, A and S; less is a D */
} world_plan;

#endif
