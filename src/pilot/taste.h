/* What tells one pilot from another: what it seeks, what it shuns, and how human it is. */
#ifndef PILOT_TASTE_H
#define PILOT_TASTE_H

#include "pilot/pilot.h"

enum { TASTE_ZONES = 3 };

/* Applies when rock is within `distance` of the hull, and in no nearer zone. */
typedef struct zone {
    int distance;
    int cost;   /* for each leg */
    int reward; /* for each pixel gained on the rock */
} zone;

typedef struct taste {
    zone zones[TASTE_ZONES];
    int pickup_reward;
    int horizon_legs, replan_legs;
    int reaction_legs;
    int tremor;  /* the stick strays by up to this along each axis */
    int efforts; /* how many ever wider searches it will try */
} taste;

const taste *taste_of(pilot_style style);

#endif
