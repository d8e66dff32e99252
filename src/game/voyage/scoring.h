/* Points, the multiplier and the charges of the Cut. */
#ifndef GAME_VOYAGE_SCORING_H
#define GAME_VOYAGE_SCORING_H

#include "game/voyage/state.h"

/* An empty ship gains one unit of charge a tick, and two once a boss has come. */
enum { CUT_COST = 6 * SECOND, MOST_CUTS = 3 };
enum { LEAST_FOR_TWO_CUTS = 100, MASS_PER_CUT = 150, MOST_DEEP_CUTS = 5 };

/* A step of the multiplier has this much to lose, and loses one more than its value each tick. */
enum { MULTIPLIER_STEP = 3000 };

enum { GEM_POINTS = 150, FOSSIL_POINTS = 1000, AREA_PER_POINT = 4, CLEAN_SHARE = 45 };

/* Keeps the points, and begins the rest afresh. */
void scoring_begin_world(voyage *game);

/* What a skim has earned, before the hull's share and the multiplier are applied. */
void scoring_skim(voyage *game, int points, int charge, hl_point at);

/* The smaller piece's percentage, and the points that it is worth. */
int split_share(int smaller, int larger);
int split_worth(int smaller, int share);

/* Ask before the blow. One that does not count pays its points, and nothing else. */
bool scoring_counts_split(const voyage *game, const body *rock);
bool scoring_counts_shard(const voyage *game, const body *ice);

/* A Cut has left two pieces with these areas. With no larger one it has severed the smaller from
 * the ground, or snapped it. */
void scoring_split(voyage *game, int smaller, int larger, hl_point at, bool counts);

/* A crack has broken off a piece of this area, if any. */
void scoring_shard(voyage *game, int area, hl_point at, bool counts);

/* A seam has burnt through, and let go of this area. */
void scoring_break(voyage *game, int area, hl_point at);

void scoring_charge(voyage *game, int amount);

/* An empty ship is given a Cut. */
void scoring_lend_cut(voyage *game);

void scoring_gem(voyage *game, hl_point at);
void scoring_fossil(voyage *game, hl_point at);
void scoring_bite(voyage *game);

/* Adds the bonuses for the hull that is left and the seconds to spare. Nothing but the gems that
 * are still in the air pays after it. */
void scoring_tally(voyage *game, int seconds_to_spare);

void scoring_tick(voyage *game);

/* In the Deep they follow the hull's mass. */
static inline int most_cuts(const voyage *game) {
    int by_mass = 1 + ((int)hl_mask_count(game->hull.mask) + MASS_PER_CUT - LEAST_FOR_TWO_CUTS) /
                          MASS_PER_CUT;
    int fewer = game->run.twist.fewer_cuts;
    return voyage_is_deep(game) ? int_max(int_min(by_mass, MOST_DEEP_CUTS) - fewer, 1)
                                : MOST_CUTS - fewer;
}

static inline int cuts_held(const voyage *game) {
    return game->run.ship.charge / CUT_COST;
}

#endif
