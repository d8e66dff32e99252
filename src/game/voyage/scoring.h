/* Points, the multiplier and the charges of the Cut. */
#ifndef GAME_VOYAGE_SCORING_H
#define GAME_VOYAGE_SCORING_H

#include "game/voyage/state.h"

/* An empty ship gains one unit of charge a tick, and two once a boss has come. */
enum { CUT_COST = 6 * SECOND, MOST_CUTS = 3 };

/* A step of the multiplier has this much to lose, and loses one more than its value each tick. */
enum { MULTIPLIER_STEP = 3000 };

enum { GEM_POINTS = 150, AREA_PER_POINT = 4, CLEAN_SHARE = 45 };

score_state scoring_at_start(void);

/* What a skim has earned, before the hull's share and the multiplier are applied. */
void scoring_skim(voyage *game, int points, int charge, hl_point at);

/* A Cut has left two pieces with these areas. */
void scoring_split(voyage *game, int smaller, int larger, hl_point at);

/* A seam has burnt through, and let go of this area. */
void scoring_break(voyage *game, int area, hl_point at);

/* An empty ship is given a Cut, so that an opening is never shown to one who cannot take it. */
void scoring_lend_cut(voyage *game);

void scoring_gem(voyage *game, hl_point at);
void scoring_bite(voyage *game);

/* Adds the bonuses for the hull that is left and the seconds to spare. Nothing but the gems that
 * are still in the air pays after it. */
void scoring_tally(voyage *game, int seconds_to_spare);

void scoring_tick(voyage *game);

static inline int cuts_held(const voyage *game) {
    return game->run.ship.charge / CUT_COST;
}

#endif
