#include "game/voyage/deep/descent.h"

#include "base/random.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/deep/deck.h"
#include "game/voyage/field/ground.h"
#include "game/voyage/field/spawner.h"
#include "game/voyage/scoring.h"

enum {
    FIELD_SECONDS = 30, /* and the fork takes about ten more */
    FIRST_PACE = 80,    /* per cent of a world's fastest in the Voyage */
    LAST_PACE = 520,    /* which it comes ever nearer to */
    LAST_PACE_IN_IRON = 200,
    HALFWAY_LEGS = 32,
    FIRST_MIXED_LEG = 4,
    FASTEST_SWIMMER = 70, /* on top of the scrolling; comets enter by a rule of their own */
};

/* ---- What a fork offers --------------------------------------------------------------------- */

static bool is_boss_leg(int leg) {
    return leg % LEGS_PER_BOSS == 0;
}

/* Any of those that have been visited least, but for this one and `taken`. */
static int choose_world(const voyage_run *run, int taken, uint64_t *random) {
    const int *visits = run->descent.visits[is_boss_leg(run->descent.leg + 1)];
    int chosen = 0;
    for (int world = 0, fewest = INT32_MAX, equals = 0; world < run->itinerary->count; world++) {
        if (world == run->world || world == taken || visits[world] > fewest) {
            continue;
        }
        equals = visits[world] < fewest ? 0 : equals;
        fewest = visits[world];
        chosen = random_between(random, 0, equals++) == 0 ? world : chosen;
    }
    return chosen;
}

/* Both ways have a boon, or both a bane, so that neither is plainly the better. */
static int choose_twist(const descent_state *descent, int taken, uint64_t *random) {
    int chosen = taken;
    for (int twist = 0, equals = 0; twist < TWIST_COUNT; twist++) {
        bool is_open = TWISTS[twist].theme.is_boon == (descent->leg % 2 == 1) && twist != taken &&
                       descent->twist_times[twist] < TWISTS[twist].most_times;
        chosen = is_open && random_between(random, 0, equals++) == 0 ? twist : chosen;
    }
    return chosen;
}

static void choose_ways(voyage_run *run) {
    uint64_t random = voyage_world_seed(run) ^ UINT64_C(1) << 63;
    int upper = random_between(&random, 0, 1);
    fork_way taken = {-1, NO_TWIST};
    for (int i = 0; i < 2; i++) {
        taken.world = choose_world(run, taken.world, &random);
        taken.twist = choose_twist(&run->descent, taken.twist, &random);
        run->descent.ways[i ^ upper] = taken;
    }
}

/* ---- A leg ---------------------------------------------------------------------------------- */

/* A world of iron has mazes, which no hull and no Cut gets a ship through if they come too fast. */
static int speed_of_leg(const voyage_run *run) {
    const material *ground = run->plan->ground.material;
    int last = ground && ground->is_hard ? LAST_PACE_IN_IRON : LAST_PACE;
    int legs = run->descent.leg - 1;
    int pace = FIRST_PACE + (last - FIRST_PACE) * legs / (legs + HALFWAY_LEGS);
    return int_min(run->plan->fastest * pace / 100 * (100 + run->twist.haste) / 100, TOP_SPEED);
}

static void add_twist(voyage_run *run, int twist) {
    descent_state *descent = &run->descent;
    run->twist.theme = (twist_theme){0};
    if (twist != NO_TWIST) {
        twist_add(&run->twist, &TWISTS[twist]);
        if (descent->twist_times[twist]++ == 0) {
            descent->twist_order[descent->twist_count++] = twist;
        }
    }
}

static void begin_leg(voyage *game, fork_way taken) {
    voyage_run *run = &game->run;
    descent_state *descent = &run->descent;
    descent->guest = ++descent->leg >= FIRST_MIXED_LEG ? run->plan : NULL;
    descent->has_boss = is_boss_leg(descent->leg);
    descent->visits[descent->has_boss][taken.world]++;
    run->world = taken.world;
    run->plan = run->itinerary->worlds[taken.world];
    run->world_began = run->tick;
    run->boss = (boss_state){0};
    run->meteors = (meteor_state){.random = ~voyage_world_seed(run), .ticks = 3 * SECOND};
    add_twist(run, taken.twist);
    descent->speed = speed_of_leg(run);
    descent->length = descent->speed * FIELD_SECONDS;
    int fastest = int_max(descent->speed, run->spawner.speed) + FASTEST_SWIMMER;
    descent->lead = int_max(fastest * WARNING_TICKS / SECOND - ENTRY_LEAD, 0);
    choose_ways(run);
    ground_begin(game);
}

void descent_begin(voyage *game) {
    begin_leg(game, (fork_way){0, NO_TWIST});
    scoring_begin_world(game);
    game->run.score.is_closed = true;
    hull_copy(&game->largest, &game->hull);
    spawner_begin(game, ENTER_AT_HOME);
}

/* How far the field has still to scroll before `x` of the passage that is entering is at the
 * screen's left edge. */
static int on_screen(const voyage *game, int x) {
    const spawner_state *spawner = &game->run.spawner;
    return spawner_entry_x(game) + spawner->start + x - spawner_scrolled(spawner);
}

/* What stood on the old world's ground goes with it. */
static void take_way(voyage *game) {
    EACH_BODY(each, game) {
        if (body_is_placed(each) && !deck_is_of_fork(each)) {
            fracture_crumble(game, each, false);
        }
    }
    ground_crumble(game);
    begin_leg(game, game->run.descent.ways[voyage_core(game).y >= MIDDLE_ROW]);
    spawner_go_on(game, 0);
    voyage_tell(game, (game_event){.kind = EVENT_SECTOR, .at = voyage_core(game)});
}

/* The fork comes at once. */
static void leave_boss(voyage *game) {
    descent_state *descent = &game->run.descent;
    fracture_crumble_all(game);
    ground_crumble(game);
    game->run.act = ACT_FIELD;
    descent->has_boss = false;
    descent->length = -FORK_TIP;
    spawner_go_on(game, -FORK_TIP);
}

void descent_tick(voyage *game) {
    voyage_run *run = &game->run;
    descent_state *descent = &run->descent;
    descent->travelled += speed_of(run->spawner.speed);
    run->score.points = run->score.ghosted ? 0 : descent->travelled / SUBPIXELS / PIXELS_PER_METRE;
    if (run->act == ACT_BOSS) {
        if (!boss_fight(game)) {
            leave_boss(game);
        }
    } else if (descent->has_boss && spawner_is_over(game)) {
        run->act = ACT_BOSS;
        boss_arrive(game, (descent->leg / LEGS_PER_BOSS - 1) % BOSS_PHASES + 1);
    } else if (deck_has_dealt_fork(game) && on_screen(game, FORK_LINE) <= voyage_core(game).x) {
        take_way(game);
    }
}

/* ---- The view ------------------------------------------------------------------------------- */

static way_view describe_way(const voyage_run *run, fork_way offered) {
    const world_plan *plan = run->itinerary->worlds[offered.world];
    return (way_view){&plan->theme, is_boss_leg(run->descent.leg + 1) ? plan->boss->title : NULL,
                      offered.twist == NO_TWIST ? NULL : &TWISTS[offered.twist].theme};
}

void descent_describe(const voyage *game, game_view *view) {
    const voyage_run *run = &game->run;
    const descent_state *descent = &run->descent;
    deep_view *deep = &view->deep;
    deep->has_fork = deck_has_dealt_fork(game);
    deep->fork_x = on_screen(game, FORK_LINE);
    deep->chips = descent->chips;
    for (int i = 0; i < 2; i++) {
        deep->ways[i] = describe_way(run, descent->ways[i]);
    }
    for (deep->twist_count = 0; deep->twist_count < descent->twist_count; deep->twist_count++) {
        int twist = descent->twist_order[deep->twist_count];
        deep->twists[deep->twist_count].theme = &TWISTS[twist].theme;
        deep->twists[deep->twist_count].times = descent->twist_times[twist];
    }
    int scrolled = spawner_scrolled(&run->spawner);
    int whole = descent->lead + (descent->has_boss ? run->plan->run_out
                                                   : descent->length + FORK_LINE + FIELD_WIDTH);
    view->field.scrolled = descent->travelled / SUBPIXELS;
    view->world.is_endless = true;
    view->world.number = (meter){descent->leg, 0};
    view->world.progress = (meter){int_min(scrolled, whole), whole};
}
