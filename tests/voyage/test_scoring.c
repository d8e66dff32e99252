#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/scoring.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command REST = {0};

/* A long ceiling that comes by at 90 pixels a second, `gap` above the hull's highest pixel. */
static body *add_ceiling(int gap) {
    int top = SHIP_HOME.y - box.world->hull.ship->middle.y + hl_mask_bounds(box.world->hull.mask).y;
    return sandbox_add_block((hl_box){SHIP_HOME.x + 30, top - gap - 20, 340, 20}, &MATERIAL_STONE,
                             (hl_point){-90, 0});
}

static int64_t points_after(int ticks) {
    sandbox_run(REST, ticks);
    return box.world->run.score.points;
}

TEST(skimming_reaches_16_pixels_and_pays_more_the_closer) {
    static const int GAPS[] = {17, 16, 9, 4, 1};
    int64_t before = -1;
    for (size_t i = 0; i < sizeof GAPS / sizeof GAPS[0]; i++) {
        sandbox_start_empty();
        add_ceiling(GAPS[i]);
        int64_t points = points_after(2 * SECOND);
        assert_true(i == 0 ? points == 0 : 2 * points > 3 * before);
        assert_int_equal(box.world->run.deeds.closest.gap, i == 0 ? NO_GAP : GAPS[i]);
        before = points;
    }
}

TEST(an_edge_pays_once) {
    sandbox_start_empty();
    add_ceiling(3);
    int64_t points = points_after(SECOND);
    box.world->bodies[0].velocity.x = 0;
    assert_int_equal(points_after(SECOND), points);
}

TEST(a_closer_pass_pays_only_the_difference) {
    int64_t points[2];
    for (int steps = 0; steps < 2; steps++) {
        sandbox_start_empty();
        body *ceiling = add_ceiling(1);
        ceiling->velocity.x = 0;
        body_shift(ceiling, (hl_point){-100, -15 * steps});
        for (int i = 0; i < 15 * steps; i++) {
            sandbox_run(REST, 1);
            body_shift(&box.world->bodies[0], (hl_point){0, 1});
        }
        points[steps] = points_after(1);
    }
    assert_true(points[0] > 0);
    assert_int_equal(points[1], points[0]);
}

TEST(two_and_a_half_seconds_of_ordinary_skimming_buy_a_cut) {
    sandbox_start_empty();
    add_ceiling(7);
    sandbox_run(REST, SECOND);
    box.world->run.ship.charge = CUT_COST;
    assert_non_null(sandbox_await(REST, EVENT_CHARGED, 4 * SECOND));
    assert_in_range(game_ticks(box.game) - SECOND, 23 * SECOND / 10, 27 * SECOND / 10);
}

TEST(skimming_pays_by_the_hull_that_is_left) {
    int64_t points[2];
    for (int i = 0; i < 2; i++) {
        sandbox_start_empty();
        sandbox_wreck_hull(box.world, i == 0 ? HULL_MAX_SIDE : 5);
        add_ceiling(3);
        int64_t at_first = points_after(SECOND);
        points[i] = points_after(2 * SECOND) - at_first;
    }
    meter left = hull_left(&box.world->hull);
    assert_in_range(100 * points[1] * left.whole / (points[0] * left.part), 96, 104);
}

TEST(a_fresh_face_pays_double_for_two_seconds_and_a_bitten_one_nothing) {
    int64_t points[3];
    for (int i = 0; i < 3; i++) {
        sandbox_start_empty();
        body *rock = add_ceiling(1);
        hl_point corner = {rock->bounds.x, rock->bounds.y + rock->bounds.h - 1};
        fracture_strike(box.world, rock, (blow){corner, {corner.x + 200, corner.y}, 3, i < 2});
        rock->fresh_ticks = i == 1 ? 1 : rock->fresh_ticks;
        int64_t at_first = points_after(SECOND);
        points[i] = points_after(SECOND / 2) - at_first;
    }
    assert_true(points[1] > 0);
    assert_int_equal(points[0], 2 * points[1]);
    assert_int_equal(points[2], 0);
}

static void set_multiplier(int value) {
    while (box.world->run.score.multiplier < value) {
        scoring_gem(box.world, ORIGIN);
    }
}

TEST(the_multiplier_has_no_cap_and_drains_faster_the_higher_it_is) {
    int32_t before = INT32_MAX;
    for (int value = 2; value < 1000; value *= 4) {
        sandbox_start_empty();
        set_multiplier(value);
        assert_int_equal(sandbox_await(REST, EVENT_MULTIPLIER_DOWN, 10 * SECOND)->value, value - 1);
        assert_true(game_ticks(box.game) < before / 2);
        before = game_ticks(box.game);
    }
}

TEST(skimming_holds_the_multiplier_and_a_bite_halves_it) {
    sandbox_start_empty();
    add_ceiling(14);
    sandbox_run(REST, SECOND / 2);
    set_multiplier(40);
    assert_null(sandbox_await(REST, EVENT_MULTIPLIER_DOWN, 2 * SECOND));
    assert_non_null(sandbox_await((command){.y = -15}, EVENT_BITE, SECOND));
    assert_int_equal(box.world->run.score.multiplier, 20);
}

TEST(a_gem_that_ramming_lays_bare_is_lost) {
    sandbox_start_empty();
    hl_box covered = {SHIP_HOME.x + 20, SHIP_HOME.y - 20, 18, 41};
    items_seal(box.world, sandbox_add_block(covered, &MATERIAL_STONE, ORIGIN), 1, 0);
    assert_int_equal(box.world->run.item_count, 1);
    assert_null(sandbox_await((command){.x = 15}, EVENT_GEM, SECOND));
    assert_int_equal(box.world->run.item_count, 0);
}

TEST(a_close_shave_is_told_once_it_is_over) {
    sandbox_start_empty();
    add_ceiling(2);
    assert_int_equal(sandbox_await(REST, EVENT_PASS, 6 * SECOND)->value, 2);
    assert_true(game_ticks(box.game) > 4 * SECOND);
    assert_int_equal(game_view_of(box.game).closest_shave, 2);
}

TEST(a_ghost_passes_through_and_scores_nothing) {
    sandbox_start_belt(1, 0);
    for (int32_t tick = 0; tick < 30 * SECOND; tick++) {
        command input = sandbox_flail(1, tick);
        input.ghost = true;
        game_tick(box.game, input);
    }
    game_view view = game_view_of(box.game);
    assert_true(view.ghosted && view.score == 0 && view.tally.bites == 0 && view.charge.fired > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(skimming_reaches_16_pixels_and_pays_more_the_closer),
        cmocka_unit_test(an_edge_pays_once),
        cmocka_unit_test(a_closer_pass_pays_only_the_difference),
        cmocka_unit_test(two_and_a_half_seconds_of_ordinary_skimming_buy_a_cut),
        cmocka_unit_test(skimming_pays_by_the_hull_that_is_left),
        cmocka_unit_test(a_fresh_face_pays_double_for_two_seconds_and_a_bitten_one_nothing),
        cmocka_unit_test(the_multiplier_has_no_cap_and_drains_faster_the_higher_it_is),
        cmocka_unit_test(skimming_holds_the_multiplier_and_a_bite_halves_it),
        cmocka_unit_test(a_gem_that_ramming_lays_bare_is_lost),
        cmocka_unit_test(a_close_shave_is_told_once_it_is_over),
        cmocka_unit_test(a_ghost_passes_through_and_scores_nothing),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
