/* What tells one pilot from another: what it seeks, what it shuns, and how human it is. */
#ifndef GAME_VOYAGE_PILOTS_PROFILE_H
#define GAME_VOYAGE_PILOTS_PROFILE_H

#include "game/rules.h"

enum { PROFILE_ZONES = 3 };

/* What hands can do. Every pilot holds its direction for HOLD_TICKS after a Cut. The game is tuned
 * to these numbers, and never they to it. */
enum { HOLD_TICKS = TICKS_PER_SECOND / 10, KEY_TICKS = TICKS_PER_SECOND / 10, KEY_LAG = 3 };

/* Applies when rock is within `distance` of the hull, and in no nearer zone. */
typedef struct profile_zone {
    int distance;
    int cost;   /* for each leg */
    int reward; /* for each pixel gained on the rock */
} profile_zone;

typedef struct pilot_profile {
    profile_zone zones[PROFILE_ZONES]; /* the nearest first */
    int pickup_reward;
    int retreat_cost; /* for each leg and pixel that it has fallen back from its station */
    int horizon_legs, replan_legs;
    int reaction_legs;
    bool has_keys; /* eight directions, changed at most every KEY_TICKS and up to KEY_LAG late */
    int efforts;   /* how many ever wider searches it will try */

    /* When it cuts. Every pilot also cuts at what a boss shows to be weak. */
    bool is_greedy;  /* whenever that pays */
    int escape_legs; /* when no route avoids a hit for this long */
    int alarm_legs;  /* when holding the stick as it is leads to a hit within this long */
} pilot_profile;

const pilot_profile *profile_of(pilot_style style);

/* A slower game goes fewer legs in the same time. */
static inline int profile_reaction_legs(const pilot_profile *self, int pace) {
    return (self->reaction_legs * pace + 99) / 100;
}

#endif
