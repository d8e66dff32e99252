/* What tells one pilot from another: what it seeks, what it shuns, and how human it is. */
#ifndef GAME_CLASSIC_PROFILE_H
#define GAME_CLASSIC_PROFILE_H

#include "game/classic/units.h"

enum { PROFILE_ZONES = 3 };

/* Applies when rock is within `distance` of the hull, and in no nearer zone. */
typedef struct zone {
    int distance;
    int cost;   /* for each leg */
    int reward; /* for each pixel gained on the rock */
} zone;

typedef struct pilot_profile {
    zone zones[PROFILE_ZONES];
    int pickup_reward;
    int horizon_legs, replan_legs;
    int reaction_legs;
    int tremor;  /* the stick strays by up to this along each axis */
    int efforts; /* how many ever wider searches it will try */
} pilot_profile;

PRIVATE const pilot_profile *profile_of(pilot_style style);

#endif
