/* A world as data: its ground, its passages, and the order in which they come.
 * Lengths are pixels, speeds pixels a second, angles degrees clockwise, and times ticks. */
#ifndef GAME_VOYAGE_PLAN_H
#define GAME_VOYAGE_PLAN_H

#include "game/voyage/bodies/material.h"
#include "game/voyage/pictures.h"
#include "game/world.h"

#define COUNTED(array) (array), (int)(sizeof(array) / sizeof((array)[0]))

typedef enum body_hold {
    HOLD_PATH,   /* it keeps its authored path, and nothing moves it */
    HOLD_ANCHOR, /* the same, and when it is cut through one part of it stays */
    HOLD_ROOT,   /* an anchor that stands on the bottom middle of its picture: that part stays */
    HOLD_BOUND,  /* it keeps its path for as long as it is joined to an anchor or a root */
    HOLD_LOOSE,  /* a piece, with mass and spin */
    HOLD_GROUND,
} body_hold;

/* Shapes of one kind, of which the seed picks one. One without a material is a pickup. */
typedef struct family {
    shape_id first;
    int count;
    const material *material;
    body_hold hold;
} family;

/* A cone of light from the middle of a body, towards the top of its picture. */
typedef struct lamp {
    int aim;        /* off that direction */
    int half_width; /* an angle */
    int range;
    int on, off;  /* with no `off` it always shines */
    int sweep;    /* while it is on it goes from this far on one side to as far on the other */
    bool is_twin; /* a second cone points the other way */
    bool burns;   /* it eats into the rock that stops it */
} lamp;

/* Its times count from its cue. */
typedef struct placement {
    const family *family;
    const lamp *lamp;
    int x, y;   /* of its middle or its root: from the passage's start, and from the middle row */
    int jitter; /* the seed moves it by up to this, each way */
    int spin;   /* the most; with none it keeps its tilt */
    int tilt;
    int gems;     /* sealed in it: the first in its middle */
    int cue;      /* the column of the screen that it passes then; 0 for the middle */
    int climb;    /* downwards; it is at `y` on its cue */
    int rush;     /* leftwards, on top of the scrolling */
    int bob, wag; /* it moves this far up and down, and turns this far each way */
    int period;   /* of those two */
    int leap;     /* upwards, when it falls */
    int growth;   /* the speed at which it grows from its middle or root, from its cue on */
    bool falls;   /* on its cue, until it meets the ground */
} placement;

/* A point on the way through the ground: its middle, and half its height. */
typedef struct knot {
    int x, y, half;
} knot;

typedef struct passage {
    const char *name;
    const placement *placements; /* from left to right */
    int count;
    int tier;
    int length;
    int sway; /* the seed moves it up or down by up to this */

    /* Each goes from left to right, and ends with a knot of zeros. The tunnel begins where the last
     * passage's ended, and unless it has a knot at its end it ends in the world's usual mouth. */
    const knot *tunnel, *fork;
} passage;

/* Rock that falls needs its roof above it. */
static inline bool passage_can_be_mirrored(const passage *self) {
    for (int i = 0; i < self->count; i++) {
        if (self->placements[i].falls) {
            return false;
        }
    }
    return true;
}

typedef enum ground_grain { GRAIN_JAGGED, GRAIN_ROUNDED, GRAIN_STEPPED } ground_grain;

typedef struct ground_plan {
    const material *material; /* NULL if there is no ground */
    shape_id tile;
    int mouth;     /* half the height of the way, where a passage says nothing else */
    int roughness; /* each wall strays by up to this */
    int bump;      /* the length of one of its bumps */
    ground_grain grain;
} ground_plan;

/* Rock of one world that drifts through another in the Deep. A list ends with no family. */
typedef struct guest {
    const family *family;
    int growth;
} guest;

enum { GRADE_COUNT = 4, MOST_PASSAGES = 64 };

typedef struct world_plan {
    world_theme theme;
    ground_plan ground;
    const family *meteors;
    const passage *passages;
    int passage_count;
    int code;    /* makes its fields differ from other worlds', and is never used for another */
    int gravity; /* on pieces, each second */

    /* A digit for each passage that is flown: its tier. */
    const char *route;
    const char *escape; /* after the boss; NULL for none */
    int slowest, fastest;
    int slow_seconds, rising_seconds;
    int escape_speed;

    const struct boss_plan *boss;
    const passage *arena; /* comes again and again while the boss lives */
    int run_out;          /* how much of it enters before the boss does */
    int boss_speed;
    int pay;                /* per cent of the usual points */
    int prize;              /* for winning it with a whole hull */
    int widening;           /* of every way through its ground, on each side */
    int boss_repair;        /* per cent of a hull, as each of the boss's phases begins */
    const family *collapse; /* falls in a wall behind the escape, or NULL */
    const guest *guests;
    int64_t grades[GRADE_COUNT]; /* the scores that earn a C, B, A and S; less is a D */
} world_plan;

/* What a stage is: its worlds, in order. */
typedef struct itinerary {
    const world_plan *const *worlds;
    int count;
    bool is_daily; /* the seed picks one of them, and a twist */
    bool has_deep; /* it is the Deep through them; a Daily is that only on some days */
} itinerary;

#endif
