/* The way through a stage. Each world is a field, a boss, perhaps an escape, and a rest in which it
 * is tallied. After the last rest the run is won. */
#ifndef GAME_VOYAGE_FIELD_JOURNEY_H
#define GAME_VOYAGE_FIELD_JOURNEY_H

#include "game/voyage/state.h"

/* After this long a boss pays nothing, so that keeping it alive earns nothing. */
enum { BOSS_PAYING_SECONDS = 90, BOSS_PAR_SECONDS = 60 };

/* The world at that place, or the one that a Daily's seed picks. */
const world_plan *journey_world(const itinerary *route, uint64_t seed, int place);
twist_plan journey_twist(const itinerary *route, uint64_t seed);

/* Then the way is descent.h's instead. */
bool journey_is_deep(const itinerary *route, uint64_t seed);

void journey_begin(voyage *game, int sector);

/* Before anything moves. */
void journey_tick(voyage *game);

static inline bool journey_has_next(const voyage_run *run) {
    return !run->itinerary->is_daily && run->world + 1 < run->itinerary->count;
}

/* In ticks, from 1. All zero unless the world has been won. */
meter journey_rest(const voyage_run *run);

/* What it would be if the world were won now. */
world_result journey_result(const voyage *game);

/* How many of the thresholds the score has reached: 0 for a D. */
int grade_of(int64_t points, const int64_t thresholds[GRADE_COUNT]);

#endif
