/* From world to world, and what a ship, a level or a twist changes. */
#include "game/catalog.h"
#include "game/voyage/field/journey.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/landing.h"
#include "support/test.h"
#include "voyage/sandbox.h"

#include <string.h>

static const command GHOST = {.ghost = true};

static void fell_boss(void) {
    while (box.world->run.act != ACT_ESCAPE && box.world->run.act != ACT_REST) {
        assert_false(game_is_over(box.game));
        sandbox_crumble_target();
        sandbox_tick_unhurt((command){.ghost = box.world->run.plan->escape != NULL});
    }
}

TEST(the_next_world_keeps_the_score_and_begins_with_a_whole_hull_at_home_and_rock_in_sight) {
    sandbox_start("voyage", 1, SECTOR_BOSS);
    while (box.world->run.act != ACT_REST) {
        assert_false(game_is_over(box.game));
        sandbox_wreck_hull(box.world, 8); /* or else a phase's repair leaves nothing to mend */
        sandbox_crumble_target();
        sandbox_tick_unhurt((command){0});
    }
    sandbox_wreck_hull(box.world, 0);
    assert_int_equal(game_view_of(box.game).field.sector, SECTORS_PER_WORLD);
    sandbox_run((command){15, 15, .focus = false}, 2 * SECOND);
    assert_non_null(sandbox_await((command){0}, EVENT_SECTOR, 2 * SECOND + 2));
    game_view view = game_view_of(box.game);
    assert_string_equal(view.world.theme->name, "glacier");
    assert_true(view.score > 0 && view.score == view.tally.worlds[0].score);
    assert_int_equal(hl_mask_count(view.ship.hull.mask), hl_mask_count(view.ship.whole));
    assert_true(hl_mask_count(view.ship.scars) > 100 && charges_held(&view.charge) == MOST_CUTS);
    assert_true(point_squared(point_subtract(voyage_core(box.world), SHIP_HOME)) == 0);
    bool is_in_sight = false;
    EACH_SOLID(rock, box.world) {
        is_in_sight |= hl_overlaps_box(rock->turned, body_at(rock), VOYAGE_FIELD);
        assert_false(hl_overlaps_circle(rock->turned, body_at(rock), (hl_circle){SHIP_HOME, 100}));
    }
    assert_true(is_in_sight);
}

TEST(only_the_escape_wins_the_voyage) {
    sandbox_start("voyage", 1, SANDBOX_WORLDS * SECTORS_PER_WORLD - 1);
    fell_boss();
    int32_t fell = game_ticks(box.game);
    int fastest = 0;
    int covered = 0;
    assert_true(game_view_of(box.game).world.is_escaping);
    while (!game_is_over(box.game)) {
        fastest =
            int_max(fastest, box.world->run.act == ACT_ESCAPE ? box.world->run.spawner.speed : 0);
        sandbox_run(GHOST, 1);
        EACH_BODY(rock, box.world) {
            covered +=
                game_ticks(box.game) == fell + 8 * SECOND && rock->bounds.x + rock->bounds.w < 80
                    ? rock->mass
                    : 0;
        }
    }
    assert_true(covered > 70 * VOYAGE_FIELD.h);
    assert_int_equal(box.world->run.end, END_WON);
    assert_in_range(game_ticks(box.game) - fell, 20 * SECOND, 35 * SECOND);
    assert_true(fastest > 3 * box.world->run.plan->fastest / 2);
}

TEST(a_world_is_the_same_alone_as_where_the_voyage_is_continued) {
    for (int world = 0; world < SANDBOX_WORLDS; world++) {
        sandbox_start(sandbox_world_name(world), 9, SECTOR_FIELD);
        sandbox_run(GHOST, 8 * SECOND);
        uint64_t alone = game_hash(box.game);
        sandbox_start("voyage", 9, world * SECTORS_PER_WORLD);
        sandbox_run(GHOST, 8 * SECOND);
        assert_int_equal(game_hash(box.game), alone);
    }
}

static void touch_a_rock(const char *level) {
    int place = 0;
    while (strcmp(VOYAGE_LEVELS[place].name, level) != 0) {
        place++;
    }
    sandbox_start_empty();
    box.world->run.level = &LEVEL_PLANS[place];
    sandbox_add_block((hl_box){200, 100, 40, 200}, &MATERIAL_STONE, (hl_point){-100, 0});
    sandbox_run((command){0}, SECOND / 3);
}

TEST(calm_is_only_slower_and_any_touch_breaks_glass) {
    touch_a_rock("normal");
    uint64_t normal = game_hash(box.game);
    assert_true(box.world->run.deeds.tally.bites == 1 && game_view_of(box.game).pace == 100);
    touch_a_rock("calm");
    assert_true(game_hash(box.game) == normal && game_view_of(box.game).pace == 70);
    touch_a_rock("glass");
    assert_true(box.world->run.deeds.tally.bites == 0 && box.world->run.end == END_CRASHED);
}

TEST(the_needle_cuts_further_and_the_manta_skims_wider) {
    int lengths[SHIP_COUNT];
    bool skims[SHIP_COUNT];
    for (int ship = 0; ship < SHIP_COUNT; ship++) {
        sandbox_start_empty();
        hull_begin(&box.world->hull, &box.world->shapes->ships[ship]);
        hl_box ends = hl_box_moved(hl_mask_bounds(box.world->hull.mask),
                                   voyage_hull_at(box.world, SHIP_HOME));
        lengths[ship] = landing_find(box.world, (command){0}).to.x - SHIP_HOME.x;
        sandbox_add_block((hl_box){100, ends.y + ends.h + 19, 120, 20}, &MATERIAL_STONE, ORIGIN);
        sandbox_run((command){0}, 4);
        skims[ship] = box.world->run.score.points > 0;
    }
    const ship_shape *ships = box.world->shapes->ships;
    assert_true(lengths[1] > lengths[0] && ships[1].area < ships[0].area);
    assert_true(!skims[0] && !skims[1] && skims[2] && ships[2].area > ships[0].area);
}

TEST(in_a_year_the_daily_has_every_twist_in_every_world_and_no_day_is_as_the_last) {
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    const twist_plan *first = daily_twist(0);
    const twist_plan *last = NULL;
    int last_world = -1;
    uint64_t seen = 0;
    for (int month = 1; month <= 12; month++) {
        for (int day = 1; day <= DAYS[month - 1]; day++) {
            uint64_t seed = (uint64_t)20270000 + (uint64_t)month * 100 + (uint64_t)day;
            int world = daily_world(seed, SANDBOX_WORLDS);
            assert_true(world != last_world && daily_twist(seed) != last);
            last_world = world;
            last = daily_twist(seed);
            seen |= UINT64_C(1) << ((last - first) * SANDBOX_WORLDS + world);
        }
    }
    assert_int_equal(seen, (UINT64_C(1) << 7 * SANDBOX_WORLDS) - 1);
}

static uint64_t hash_with(twist_plan twist) {
    sandbox_start_belt(4, SECTOR_FIELD);
    box.world->run.twist = twist;
    for (int32_t tick = 0; tick < 15 * SECOND; tick++) {
        sandbox_tick_unhurt(sandbox_flail(4, tick));
    }
    return game_hash(box.game);
}

TEST(every_twist_changes_the_run) {
    uint64_t plain = hash_with((twist_plan){0});
    for (uint64_t day = 1; day <= 7; day++) {
        if (hash_with(*daily_twist(day)) == plain) {
            fail_msg("%s", daily_twist(day)->theme.title);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            the_next_world_keeps_the_score_and_begins_with_a_whole_hull_at_home_and_rock_in_sight),
        cmocka_unit_test(only_the_escape_wins_the_voyage),
        cmocka_unit_test(a_world_is_the_same_alone_as_where_the_voyage_is_continued),
        cmocka_unit_test(calm_is_only_slower_and_any_touch_breaks_glass),
        cmocka_unit_test(the_needle_cuts_further_and_the_manta_skims_wider),
        cmocka_unit_test(
            in_a_year_the_daily_has_every_twist_in_every_world_and_no_day_is_as_the_last),
        cmocka_unit_test(every_twist_changes_the_run),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
