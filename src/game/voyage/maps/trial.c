#include "game/voyage/maps/trial.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/maps/map_parts.h"
#include "game/voyage/maps/map_spawner.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/landing.h"

enum { REST_TICKS = SECOND, DRILL_RECHARGE = 5 };

/* For how many ticks each must be done. */
static const int DRILL_TICKS[DRILL_COUNT] = {
    [DRILL_STEER] = SECOND,    [DRILL_SKIM] = SECOND,  [DRILL_CUT] = SECOND / 2,
    [DRILL_HULL] = SECOND / 2, [DRILL_FOCUS] = SECOND, [DRILL_AIM] = SECOND / 2};

/* ---- The drill ------------------------------------------------------------------------------ */

drill_kind trial_awaited(const voyage *game) {
    const voyage_run *run = &game->run;
    drill_kind drill = run->map ? run->map->plan.drill : DRILL_NONE;
    return run->trial.drilled < DRILL_TICKS[drill] ? drill : DRILL_NONE;
}

/* A pointer has no Focus, and creeps by a gentle tilt. */
static bool is_creeping(command input) {
    int gentle = COMMAND_FULL_TILT * FOCUS_SPEED / SHIP_SPEED;
    return input.focus || point_squared((hl_point){input.x, input.y}) <= gentle * gentle;
}

static bool is_steep(const cut_view *cut) {
    return 2 * abs(cut->to.y - cut->from.y) > abs(cut->to.x - cut->from.x);
}

static bool is_drilling(const voyage_run *run, drill_kind drill) {
    bool steers = run->last_command.x != 0 || run->last_command.y != 0;
    switch (drill) {
    case DRILL_STEER:
        return steers;
    case DRILL_SKIM:
        return run->deeds.closest.gap != NO_GAP;
    case DRILL_CUT:
        return run->deeds.cut.reaches_rock || run->trial.drilled > 0;
    case DRILL_AIM:
        /* At rock or not, since a newcomer may have rammed all of it away. */
        return is_steep(&run->deeds.cut) || run->trial.drilled > 0;
    case DRILL_HULL:
        return run->deeds.tally.bites > 0;
    default:
        return steers && is_creeping(run->last_command);
    }
}

/* A Cut that missed is soon given back. */
static void drill(voyage *game, drill_kind awaited) {
    voyage_run *run = &game->run;
    run->trial.drilled += is_drilling(run, awaited);
    if (drill_wants_cut(awaited)) {
        scoring_charge(game, DRILL_RECHARGE);
    }
    if (trial_awaited(game) == DRILL_NONE) {
        run->world_began = run->tick;
        voyage_tell(game, (game_event){.kind = EVENT_SECTOR});
    }
}

/* ---- The goal ------------------------------------------------------------------------------- */

int trial_result(const voyage *game) {
    const voyage_run *run = &game->run;
    if (run->trial.is_judged) {
        return run->trial.result;
    }
    const tally_view *tally = &run->deeds.tally;
    meter left = hull_left(&game->hull);
    const int results[GOAL_COUNT] = {
        [GOAL_SCORE] = (int)(run->score.points < INT32_MAX ? run->score.points : INT32_MAX),
        [GOAL_GEMS] = tally->gems,
        [GOAL_SPLITS] = tally->splits,
        [GOAL_CLEAN_SPLITS] = tally->clean_splits,
        [GOAL_SHARE] = tally->best_share,
        [GOAL_SHARDS] = tally->shards,
        [GOAL_FOSSILS] = tally->fossils,
        [GOAL_MULTIPLIER] = tally->best_multiplier,
        [GOAL_SHAVES] = tally->shaves,
        [GOAL_HULL] = 100 * left.part / left.whole,
        [GOAL_FEWEST_BITES] = tally->bites,
        [GOAL_FEWEST_CUTS] = run->deeds.cuts,
        [GOAL_FEWEST_PIXELS] = left.part};
    return results[run->map->plan.goal];
}

/* That finishing now would earn. */
static int medal_of(const voyage *game) {
    const map_plan *plan = &game->run.map->plan;
    int result = trial_result(game);
    int earned = 0;
    while (plan->has_medals && !game->run.score.ghosted && earned < MEDAL_COUNT &&
           (goal_wants_fewer(plan->goal) ? result <= plan->medals[earned]
                                         : result >= plan->medals[earned])) {
        earned++;
    }
    return earned;
}

static bool pays_for_medals(const map_plan *plan) {
    return plan->has_medals && plan->goal != GOAL_SCORE;
}

static int medal_points(const voyage_run *run) {
    return pays_for_medals(&run->map->plan) ? run->edition->medal_points : 0;
}

/* ---- The flight ----------------------------------------------------------------------------- */

/* Only the map's own start is sure to be clear. Of the places that have room this takes the nearest
 * to it, and if there is none the ship flares. */
static void find_room_to_start(voyage *game) {
    enum { STEP = 8 };
    ship_state *ship = &game->run.ship;
    const hl_box range = game->hull.range;
    const hl_point wanted = ship->was;
    int least = INT32_MAX;
    for (hl_point at = {range.x, range.y}; at.x < FIELD_WIDTH / 2; at.x += STEP) {
        for (at.y = range.y; at.y < range.y + range.h; at.y += STEP) {
            int squared = point_squared(point_subtract(at, wanted));
            if (squared < least && landing_is_clear(game, at)) {
                least = squared;
                ship->was = at;
            }
        }
    }
    ship_motion_put(&ship->motion, ship->was);
    ship->flare_ticks = least == INT32_MAX ? SECOND : 0;
}

void trial_begin(voyage *game, int column) {
    assert(game->run.map && !game->run.itinerary);
    voyage_run *run = &game->run;
    const stage_map *map = run->map;
    run->plan = map_world(map);
    run->twist = map->twist;
    run->ship.was = map->start;
    ship_motion_put(&run->ship.motion, map->start);
    hull_keep_only(&game->hull, game->hull.ship->area * map->plan.hull / 100);
    scoring_begin_world(game);
    run->score.most = pays_for_medals(&map->plan) ? run->edition->most_trial_points : 0;
    run->spawner.speed = trial_awaited(game) == DRILL_NONE ? map->plan.speed : 0;
    map_spawner_begin(game, column);
    map_spawner_bring_in(game);
    ground_follow(game);
    if (column > 0) {
        find_room_to_start(game);
    }
}

/* Unless score is the goal, a medal is worth far more than any flying. */
static void judge(voyage *game) {
    voyage_run *run = &game->run;
    if (!run->trial.is_judged) {
        run->trial.medal = medal_of(game);
        run->trial.result = trial_result(game);
        run->trial.is_judged = run->score.is_closed = true;
        run->score.points += run->trial.medal * medal_points(run);
        run->score.most = 0;
    }
}

/* All rock goes, and no gem or fossil comes out of it. */
static void cross_finish(voyage *game) {
    voyage_run *run = &game->run;
    EACH_BODY(each, game) {
        if (!each->is_gone) {
            fracture_crumble(game, each, false);
        }
    }
    ground_crumble(game);
    if (run->edition->judges_at_finish) {
        judge(game);
    }
    run->crack_count = 0;
    run->act = ACT_REST;
    run->act_began = run->tick;
    voyage_tell(game, (game_event){.kind = EVENT_WORLD_WON, .at = voyage_core(game)});
}

void trial_tick(voyage *game) {
    voyage_run *run = &game->run;
    spawner_state *spawner = &run->spawner;
    if (trial_awaited(game) != DRILL_NONE) {
        drill(game, trial_awaited(game));
        return;
    }
    if (run->act == ACT_REST && run->tick - run->act_began >= REST_TICKS) {
        judge(game);
        run->end = END_WON;
    } else if (run->act == ACT_FIELD &&
               spawner_scrolled(spawner) + voyage_core(game).x >= run->map->finish) {
        cross_finish(game);
    } else if (run->act == ACT_FIELD) {
        map_spawner_bring_in(game);
    }
    spawner->speed = int_min(spawner->speed + 1, run->map->plan.speed);
    spawner->scrolled += speed_of(spawner->speed);
}

void trial_describe(const voyage *game, game_view *view) {
    const voyage_run *run = &game->run;
    const stage_map *map = run->map;
    int flown = spawner_scrolled(&run->spawner) + voyage_core(game).x;
    view->world = (world_view){
        .theme = &run->plan->theme,
        .title = map->plan.title,
        .rule = map->plan.about,
        .number = {1, 1},
        .ticks = run->tick - run->world_began,
        .progress = {run->act == ACT_REST ? map->finish : int_min(flown, map->finish), map->finish},
        .rest = {run->act == ACT_REST ? run->tick - run->act_began + 1 : 0, REST_TICKS}};
    view->trial = (trial_view){.plan = &map->plan,
                               .awaited = trial_awaited(game),
                               .drilled = {run->trial.drilled, DRILL_TICKS[map->plan.drill]},
                               .result = trial_result(game),
                               .medal = run->trial.is_judged ? run->trial.medal : medal_of(game),
                               .medal_points = medal_points(run),
                               .finish_x = map->finish - spawner_scrolled(&run->spawner)};
    view->tally = run->deeds.tally;
}
