/* What holds for every boss, and what is special to those after the Keystone. */
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/growth.h"
#include "game/voyage/bosses/boss.h"
#include "game/voyage/ship/cut.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command GHOST = {.ghost = true};

TEST(waiting_ends_no_phase_and_only_its_own_target_is_soft) {
    for (int i = 0; i < SANDBOX_WORLDS * BOSS_PHASES; i++) {
        int phase = i % BOSS_PHASES + 1;
        sandbox_meet_boss(sandbox_world_name(i / BOSS_PHASES), 1, phase);
        sandbox_run(GHOST, 12 * SECOND);
        assert_true(box.world->run.act == ACT_BOSS && box.world->run.boss.phase == phase);
        EACH_BODY(part, box.world) {
            assert_true(!body_is_of_boss(part) || part->layer->phase <= phase ||
                        part->material->is_hard);
        }
    }
}

TEST(no_corner_is_safe) {
    for (int i = 0; i < SANDBOX_WORLDS * 9; i++) {
        command held = {.x = (int8_t)((i % 3 - 1) * 15), .y = (int8_t)((i / 3 % 3 - 1) * 15)};
        sandbox_start(sandbox_world_name(i / 9), i, SECTOR_BOSS);
        if (!sandbox_await(held, EVENT_BITE, 40 * SECOND) && box.world->run.end != END_CRASHED) {
            fail_msg("%s, holding (%d, %d)", box.world->run.plan->theme.name, held.x, held.y);
        }
    }
}

TEST(nor_is_the_place_where_the_hub_of_the_wheel_grows) {
    sandbox_meet_boss("glacier", 1, 1);
    ship_motion_put(&box.world->run.ship.motion, box.world->run.boss.at);
    assert_non_null(sandbox_await((command){0}, EVENT_BITE, 20 * SECOND));
}

static bool has_lane_of_a_move(void) {
    game_view view = game_view_of(box.game);
    return view.lane_count > 0 && view.lanes[0].kind != LANE_BAND;
}

TEST(a_hub_moves_only_along_a_lane_that_it_has_shown) {
    static const char *const WORLDS[] = {"glacier", "wreck", "core"};
    for (int i = 0; i < 3; i++) {
        int announced = 0;
        int steps = 0;
        sandbox_meet_boss(WORLDS[i], 2, BOSS_PHASES);
        for (int tick = 0; tick < 15 * SECOND; tick++) {
            hl_point was = box.world->run.boss.at;
            announced = has_lane_of_a_move() && !sandbox_event(EVENT_BOSS_MOVE) ? announced + 1 : 0;
            sandbox_run(GHOST, 1);
            if (point_squared(point_subtract(box.world->run.boss.at, was)) > 0) {
                assert_true(announced >= 7 * SECOND / 10);
                steps++;
            }
        }
        assert_true(steps > 100);
    }
}

static body *first_target(void) {
    body *part = box.world->bodies;
    while (!boss_is_target(box.world, part)) {
        part++;
    }
    return part;
}

static int count_targets(void) {
    int count = 0;
    EACH_BODY(part, box.world) {
        count += boss_is_target(box.world, part);
    }
    return count;
}

static void sever_a_spoke(int above_root) {
    sandbox_meet_boss("glacier", 1, 1);
    assert_non_null(sandbox_await(GHOST, EVENT_BOSS_OPEN, 20 * SECOND));
    body *spoke = first_target();
    hl_point across = {spoke->pivot.x - 30, spoke->pivot.y - above_root};
    fracture_strike(box.world, spoke,
                    (blow){body_to_screen(spoke, across),
                           body_to_screen(spoke, (hl_point){across.x + 60, across.y}), KERF, true});
    sandbox_run(GHOST, 4 * SECOND);
}

TEST(a_spoke_grows_back_unless_it_is_severed_near_the_hub) {
    sever_a_spoke(110);
    assert_int_equal(count_targets(), 4);
    assert_int_equal(first_target()->mass, hl_mask_count(first_target()->shape->mask));
    sever_a_spoke(40);
    assert_int_equal(count_targets(), 3);
}

TEST(the_wheel_comes_from_outside_the_screen_and_so_encloses_the_ship) {
    sandbox_meet_boss("glacier", 1, 1);
    EACH_BODY(part, box.world) {
        assert_false(hl_overlaps_box(part->turned, body_at(part), VOYAGE_FIELD));
    }
}

TEST(the_wheel_swallows_a_ship_that_is_outside_it) {
    sandbox_meet_boss("glacier", 1, 2);
    ship_motion_put(&box.world->run.ship.motion, (hl_point){20, 60});
    assert_non_null(sandbox_await((command){0}, EVENT_BITE, 20 * SECOND));
}

TEST(the_lighthouse_burns_its_shelters_away) {
    sandbox_meet_boss("wreck", 1, 1);
    assert_non_null(sandbox_await(GHOST, EVENT_SCORCH, 20 * SECOND));
    int burnt = 0;
    EACH_BODY(rock, box.world) {
        burnt += !rock->layer && rock->mass < hl_mask_count(rock->shape->mask);
    }
    assert_true(burnt > 0);
}

static int count_worms(void) {
    int count = 0;
    for (int i = 0; i < WORM_SLOTS; i++) {
        count += box.world->run.boss.worms[i].end > box.world->run.boss.worms[i].first;
    }
    return count;
}

static void cut_link(int place) {
    EACH_BODY(link, box.world) {
        if (boss_is_target(box.world, link) && link->place == place) {
            fracture_crumble(box.world, link, true);
        }
    }
    sandbox_run(GHOST, 2);
}

TEST(both_halves_of_the_worm_live_unless_they_are_short) {
    sandbox_meet_boss("reef", 1, 1);
    assert_non_null(sandbox_await(GHOST, EVENT_BOSS_OPEN, 20 * SECOND));
    int links = count_targets();
    cut_link(4);
    assert_true(count_worms() == 2 && count_targets() == links - 1);
    assert_true(first_target()->material->is_hard);
    cut_link(8);
    assert_true(count_worms() == 2 && count_targets() == links - 5);
}

TEST(the_worm_eats_the_reef) {
    sandbox_meet_boss("reef", 1, 1);
    int eaten = 0;
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        sandbox_run(GHOST, 1);
        eaten += sandbox_event(EVENT_CHEW) ? sandbox_event(EVENT_CHEW)->area : 0;
    }
    assert_true(eaten > 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(waiting_ends_no_phase_and_only_its_own_target_is_soft),
        cmocka_unit_test(no_corner_is_safe),
        cmocka_unit_test(nor_is_the_place_where_the_hub_of_the_wheel_grows),
        cmocka_unit_test(a_hub_moves_only_along_a_lane_that_it_has_shown),
        cmocka_unit_test(a_spoke_grows_back_unless_it_is_severed_near_the_hub),
        cmocka_unit_test(the_wheel_comes_from_outside_the_screen_and_so_encloses_the_ship),
        cmocka_unit_test(the_wheel_swallows_a_ship_that_is_outside_it),
        cmocka_unit_test(the_lighthouse_burns_its_shelters_away),
        cmocka_unit_test(both_halves_of_the_worm_live_unless_they_are_short),
        cmocka_unit_test(the_worm_eats_the_reef),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
