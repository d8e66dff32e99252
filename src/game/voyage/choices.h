/* What changes a run besides its stage and its seed: the ship, the level and the twists.
 * Files name ships and levels, so rows may be added at the end of either. */
#ifndef GAME_VOYAGE_CHOICES_H
#define GAME_VOYAGE_CHOICES_H

#include "game/rules.h"
#include "game/voyage/plan.h"

typedef struct ship_plan {
    shape_id shape;
    int shortest_cut, longest_cut;
    int skim_reach; /* the widest gap that pays */
} ship_plan;

enum { SHIP_COUNT = 3, LONGEST_CUT = 280, WIDEST_SKIM = 22 };

typedef struct level_plan {
    int pace;      /* per cent; it changes only how fast the ticks are played */
    bool is_glass; /* any touch ends the run */
} level_plan;

/* All zero is none. */
typedef struct twist_plan {
    twist_theme theme;
    int most_times;   /* that the Deep adds it */
    int haste;        /* per cent more scrolling */
    int meteors;      /* that fall on the field in SHOWER_TICKS */
    int recharge;     /* units of charge a tick, for nothing */
    int fewer_cuts;   /* than the ship usually holds */
    int longer_cut;   /* in pixels */
    int gems;         /* more in each rock */
    int scatter;      /* per cent faster that pieces fly apart */
    int whirl;        /* per cent faster that rock spins */
    int wider_bite;   /* in pixels of its radius */
    int longer_flare; /* in ticks, after a bite */
    int chips;        /* more from each split */
    int pull;         /* pixels further from which chips come to the hull */
} twist_plan;

enum { SHOWER_TICKS = 400 };

extern const ship_plan SHIP_PLANS[SHIP_COUNT];
extern const level_plan LEVEL_PLANS[];
extern const twist_plan TWISTS[TWIST_COUNT];

void twist_add(twist_plan *sum, const twist_plan *added);

/* As game_rules lists them. */
extern const rules_choice VOYAGE_SHIPS[], VOYAGE_LEVELS[];

/* Of a date's digits, or any other seed. A world's twist recurs after about five weeks. */
int daily_world(uint64_t seed, int world_count);
bool daily_is_deep(uint64_t seed);
const twist_plan *daily_twist(uint64_t seed);

#endif
