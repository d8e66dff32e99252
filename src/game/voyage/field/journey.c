#include "game/voyage/field/journey.h"

#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/scoring.h"

enum { LAST_REST_TICKS = 3 * SECOND, HOMING_TICKS = SECOND };

const world_plan *journey_world(const itinerary *route, uint64_t seed, int place) {
    assert(place >= 0 && place < route->count);
    return route->worlds[route->is_daily ? daily_world(seed, route->count) : place];
}

bool journey_is_deep(const itinerary *route, uint64_t seed) {
    return route->has_deep && (!route->is_daily || daily_is_deep(seed));
}

twist_plan journey_twist(const itinerary *route, uint64_t seed) {
    return route->is_daily ? *daily_twist(seed) : (twist_plan){0};
}

static void begin_act(voyage_run *run, world_act next) {
    run->act = next;
    run->act_began = run->tick;
}

/* Only the score and the hull come along from the world before. */
static void begin_world(voyage *game, spawner_entry entry) {
    voyage_run *run = &game->run;
    run->plan = journey_world(run->itinerary, run->seed, run->world);
    run->world_began = run->tick;
    run->boss = (boss_state){0};
    run->meteors = (meteor_state){.random = ~voyage_world_seed(run), .ticks = 3 * SECOND};
    run->item_count = 0;
    scoring_begin_world(game);
    begin_act(run, ACT_FIELD);
    ground_begin(game);
    spawner_begin(game, entry);
}

void journey_begin(voyage *game, int sector) {
    game->run.twist = journey_twist(game->run.itinerary, game->run.seed);
    game->run.world = game->run.record.first_world = sector / SECTORS_PER_WORLD;
    begin_world(game, sector % SECTORS_PER_WORLD == SECTOR_BOSS ? ENTER_AT_BOSS : ENTER_AT_HOME);
}

int grade_of(int64_t points, const int64_t thresholds[GRADE_COUNT]) {
    int earned = 0;
    while (earned < GRADE_COUNT && points >= thresholds[earned]) {
        earned++;
    }
    return earned;
}

world_result journey_result(const voyage *game) {
    const voyage_run *run = &game->run;
    int64_t points = run->score.points - run->score.before_world;
    return (world_result){run->plan->theme.name, run->plan->theme.title, points,
                          GRADE_LETTERS[grade_of(points, run->plan->grades)]};
}

/* All rock goes, so that nothing can take the win away. */
static void begin_rest(voyage *game) {
    fracture_crumble_all(game);
    ground_crumble(game);
    game->run.crack_count = 0;
    scoring_tally(game, BOSS_PAR_SECONDS - game->run.boss.ticks / SECOND);
    game->run.ship.repair = game->hull.ship->area;
    game->run.deeds.tally.worlds[game->run.world] = journey_result(game);
    begin_act(&game->run, ACT_REST);
    voyage_tell(game, (game_event){.kind = EVENT_WORLD_WON, .at = voyage_core(game)});
}

static void begin_escape(voyage *game) {
    fracture_crumble_all(game);
    game->run.ship.repair = game->hull.ship->area;
    game->run.score.is_closed = false;
    begin_act(&game->run, ACT_ESCAPE);
    spawner_begin_escape(game);
}

meter journey_rest(const voyage_run *run) {
    int whole = journey_has_next(run) ? run->edition->rest_ticks : LAST_REST_TICKS;
    return run->act == ACT_REST ? (meter){run->tick - run->act_began + 1, whole} : (meter){0, 0};
}

/* Through empty sky, in the rest's last moments. */
static void bring_ship_home(voyage *game, int ticks_left) {
    ship_motion *motion = &game->run.ship.motion;
    ship_motion home;
    ship_motion_put(&home, SHIP_HOME);
    if (ticks_left < HOMING_TICKS) {
        vector way = vector_subtract(home.position, motion->position);
        *motion =
            (ship_motion){.position = vector_add(
                              motion->position, vector_scaled(way, 2, int_max(ticks_left, 0) + 2))};
    }
}

static void rest(voyage *game) {
    voyage_run *run = &game->run;
    meter rested = journey_rest(run);
    /* Gems that were in the air have paid since the tally. */
    run->deeds.tally.worlds[run->world] = journey_result(game);
    bool goes_home = run->edition->rest_ends_at_home && journey_has_next(run);
    if (goes_home) {
        bring_ship_home(game, rested.whole - rested.part);
    }
    if (rested.part <= rested.whole) {
        return;
    }
    if (!journey_has_next(run)) {
        run->end = END_WON;
    } else {
        run->world++;
        begin_world(game, goes_home ? ENTER_AT_HOME : ENTER_ANYWHERE);
        voyage_tell(game, (game_event){.kind = EVENT_SECTOR, .value = run->world});
    }
}

void journey_tick(voyage *game) {
    voyage_run *run = &game->run;
    if (run->act == ACT_REST) {
        rest(game);
    } else if (run->act == ACT_BOSS) {
        run->score.is_closed |= run->boss.ticks >= BOSS_PAYING_SECONDS * SECOND;
        if (!boss_fight(game)) {
            (run->plan->escape ? begin_escape : begin_rest)(game);
        }
    } else if (spawner_is_over(game) && run->act == ACT_ESCAPE) {
        begin_rest(game);
    } else if (spawner_is_over(game)) {
        begin_act(run, ACT_BOSS);
        boss_arrive(game, 0);
    }
}
