#include "game/voyage/scoring.h"

enum {
    SKIM_HOLD_TICKS = SECOND / 5,
    CRACKING_TICKS = SECOND / 2,
    SLOWING_STEPS = 2, /* of the multiplier, after which each takes one more deed */
    BROKEN_AREA_PER_POINT = 32,
    HULL_BONUS_PERCENT = 25 /* of a world's score, for a whole hull; each second spared adds one */
};

void scoring_begin_world(voyage *game) {
    score_state *score = &game->run.score;
    *score = (score_state){.points = score->points,
                           .before_world = score->points,
                           .multiplier = 1,
                           .ghosted = score->ghosted};
    game->run.ship.charge = most_cuts(game) * CUT_COST;
}

/* Per cent. It evens out worlds and ships that offer more or less rock. */
static int rate_of(const voyage *game) {
    const voyage_run *run = &game->run;
    int by_ship = run->edition->ship_pay[game->hull.ship->plan - SHIP_PLANS];
    return run->map ? 100 : run->plan->pay * by_ship / 100;
}

/* In proportion to the hull that is left, so that being small never pays. Returns what it paid. */
static int pay(voyage *game, int points) {
    assert(points >= 0);
    score_state *score = &game->run.score;
    meter left = hull_left(&game->hull);
    score->hundredths += (int)((int64_t)rate_of(game) * points * left.part / left.whole);
    int paid = score->ghosted || score->is_closed ? 0 : score->hundredths / 100 * score->multiplier;
    paid = score->most > 0 ? int_min(paid, score->most - (int)score->points) : paid;
    score->hundredths %= 100;
    score->points += paid;
    return paid;
}

void scoring_charge(voyage *game, int amount) {
    assert(amount >= 0);
    int held = cuts_held(game);
    game->run.ship.charge = int_min(game->run.ship.charge + amount, most_cuts(game) * CUT_COST);
    if (cuts_held(game) > held) {
        voyage_tell(game, (game_event){.kind = EVENT_CHARGED, .at = voyage_core(game)});
    }
}

static int rise_needed(const voyage *game) {
    int slow_from = game->run.edition->slow_multiplier;
    int beyond = game->run.score.multiplier - slow_from;
    return slow_from > 0 && beyond >= 0 ? 2 + beyond / SLOWING_STEPS : 1;
}

static void raise_multiplier(voyage *game, int steps, hl_point at) {
    score_state *score = &game->run.score;
    tally_view *tally = &game->run.deeds.tally;
    if (score->is_closed) {
        return;
    }
    int before = score->multiplier;
    for (score->rise += steps; score->rise >= rise_needed(game); score->multiplier++) {
        score->rise -= rise_needed(game);
    }
    score->multiplier_left = MULTIPLIER_STEP;
    if (score->multiplier == before) {
        return;
    }
    tally->best_multiplier = int_max(tally->best_multiplier, score->multiplier);
    voyage_tell(game,
                (game_event){.kind = EVENT_MULTIPLIER_UP, .at = at, .value = score->multiplier});
}

void scoring_skim(voyage *game, int points, int charge, hl_point at) {
    int paid = pay(game, points);
    game->run.score.hold_ticks = SKIM_HOLD_TICKS;
    voyage_tell(game, (game_event){.kind = EVENT_SKIM, .at = at, .value = paid});
    scoring_charge(game, charge);
}

int split_share(int smaller, int larger) {
    return larger > 0 ? (200 * smaller / (smaller + larger) + 1) / 2 : 0;
}

int split_worth(int smaller, int share) {
    return (share >= CLEAN_SHARE ? 2 : 1) * smaller / AREA_PER_POINT;
}

static bool counts_once(const voyage *game) {
    return game->run.edition->rock_counts_once;
}

bool scoring_counts_split(const voyage *game, const body *rock) {
    return !counts_once(game) || (!rock->has_split && rock->hold != HOLD_GROUND);
}

/* Those of the cracks that its first Cut began. The ground has no end, and so does not count. */
bool scoring_counts_shard(const voyage *game, const body *ice) {
    return !counts_once(game) ||
           (ice->hold != HOLD_GROUND && !ice->is_tiled && ice->first_cut > 0 &&
            game->run.tick - ice->first_cut <= CRACKING_TICKS);
}

void scoring_split(voyage *game, int smaller, int larger, hl_point at, bool counts) {
    tally_view *tally = &game->run.deeds.tally;
    int share = split_share(smaller, larger);
    bool is_clean = counts && share >= CLEAN_SHARE;
    int paid = pay(game, split_worth(smaller, counts ? share : 0));
    voyage_tell(game, (game_event){.kind = is_clean ? EVENT_CLEAN_SLICE : EVENT_SLICE,
                                   .at = at,
                                   .value = paid,
                                   .area = smaller,
                                   .share = share});
    if (counts) {
        tally->splits++;
        tally->clean_splits += is_clean;
        tally->best_share = int_max(tally->best_share, share);
        raise_multiplier(game, is_clean ? 2 : 1, at);
        scoring_charge(game, CUT_COST / 2);
    }
}

void scoring_shard(voyage *game, int area, hl_point at, bool counts) {
    if (area > 0) {
        int paid = pay(game, area / AREA_PER_POINT);
        game->run.deeds.tally.shards += counts;
        voyage_tell(game, (game_event){.kind = EVENT_SHARD, .at = at, .value = paid, .area = area});
    }
}

void scoring_break(voyage *game, int area, hl_point at) {
    int paid = pay(game, area / BROKEN_AREA_PER_POINT);
    voyage_tell(game, (game_event){.kind = EVENT_BREAK, .at = at, .value = paid, .area = area});
    raise_multiplier(game, 1, at);
    scoring_charge(game, CUT_COST / 2);
}

void scoring_lend_cut(voyage *game) {
    scoring_charge(game, int_max(CUT_COST - game->run.ship.charge, 0));
}

void scoring_gem(voyage *game, hl_point at) {
    int paid = pay(game, GEM_POINTS);
    game->run.deeds.tally.gems++;
    scoring_charge(game, voyage_is_deep(game) ? CUT_COST / 3 : 0);
    voyage_tell(game, (game_event){.kind = EVENT_GEM, .at = at, .value = paid});
    raise_multiplier(game, 1, at);
}

void scoring_fossil(voyage *game, hl_point at) {
    int paid = pay(game, FOSSIL_POINTS);
    game->run.deeds.tally.fossils++;
    voyage_tell(game, (game_event){.kind = EVENT_GEM, .at = at, .value = paid});
    raise_multiplier(game, 2, at);
}

void scoring_bite(voyage *game) {
    score_state *score = &game->run.score;
    score->multiplier = int_max(score->multiplier * game->run.edition->kept_after_bite / 100, 1);
    score->multiplier_left = score->multiplier > 1 ? MULTIPLIER_STEP : 0;
    score->hold_ticks = score->rise = 0;
    game->run.deeds.tally.bites++;
}

void scoring_tally(voyage *game, int seconds_to_spare) {
    score_state *score = &game->run.score;
    tally_view *tally = &game->run.deeds.tally;
    meter left = hull_left(&game->hull);
    int64_t earned = score->points - score->before_world;
    tally->hull_bonus = earned * HULL_BONUS_PERCENT * left.part / left.whole / 100;
    tally->speed_bonus = earned * int_max(seconds_to_spare, 0) / 100;
    tally->hull_bonus += score->ghosted ? 0 : game->run.plan->prize * left.part / left.whole;
    score->points += tally->hull_bonus + tally->speed_bonus;
}

static void drain_multiplier(voyage *game) {
    score_state *score = &game->run.score;
    if (score->hold_ticks > 0) {
        score->hold_ticks--;
        return;
    }
    score->multiplier_left -= score->multiplier + 1;
    if (score->multiplier_left <= 0) {
        score->multiplier--;
        score->multiplier_left = score->multiplier > 1 ? MULTIPLIER_STEP : 0;
        voyage_tell(game, (game_event){.kind = EVENT_MULTIPLIER_DOWN,
                                       .at = voyage_core(game),
                                       .value = score->multiplier});
    }
}

void scoring_tick(voyage *game) {
    if (game->run.score.multiplier > 1) {
        drain_multiplier(game);
    }
    if (cuts_held(game) == 0) {
        scoring_charge(game, game->run.act == ACT_BOSS ? 2 : 1);
    }
    scoring_charge(game, game->run.twist.recharge);
}
