#include "classic/sandbox.h"
#include "support/test.h"

static const command IDLE = {0};

static int points_in_one_tick(void) {
    sandbox_run(1, IDLE);
    const game_event *skim = sandbox_event(EVENT_SKIM);
    return skim ? skim->value : 0;
}

static int worth_at(int squared_distance) {
    int distance = 0;
    while ((distance + 1) * (distance + 1) <= squared_distance) {
        distance++;
    }
    int gap = distance - 1;
    return gap <= 1 ? 8 : gap <= 4 ? 3 : gap <= 8 ? 1 : 0;
}

/* The bar's top row: the pixels under the hull, and those to either side. */
static int worth_of_bar(int gap) {
    int rise = (gap + 1) * (gap + 1);
    int points = HULL_W * worth_at(rise);
    for (int side = 1; side < 20; side++) {
        points += 2 * worth_at(rise + side * side);
    }
    return points;
}

TEST(edge_pixels_pay_by_their_gap) {
    for (int gap = 0; gap <= 10; gap++) {
        sandbox_clear();
        sandbox_put_bar_below(gap);
        assert_int_equal(points_in_one_tick(), worth_of_bar(gap));
        assert_int_equal(game->run.score, worth_of_bar(gap));
        assert_int_equal(game->run.closest.gap, gap <= SKIM_REACH ? gap : NO_GAP);
    }
    assert_int_equal(worth_of_bar(8), HULL_W + 8);
}

TEST(a_pixel_pays_once_and_a_closer_pass_pays_the_difference) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(6);
    assert_int_equal(points_in_one_tick(), worth_of_bar(6));
    assert_int_equal(points_in_one_tick(), 0);
    bar->state.position.y -= 5 * SUBPIXELS;
    assert_int_equal(points_in_one_tick(), worth_of_bar(1) - worth_of_bar(6));
    bar->state.position.y += 3 * SUBPIXELS;
    assert_int_equal(points_in_one_tick(), 0);
}

TEST(what_has_been_paid_turns_with_the_rock) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(3);
    assert_int_equal(points_in_one_tick(), worth_of_bar(3));
    bar->state.angle = 32768;
    assert_int_equal(points_in_one_tick(), worth_of_bar(3));
    bar->state.angle = 0;
    assert_int_equal(points_in_one_tick(), 0);
}

TEST(rock_behind_the_hud_pays_nothing) {
    sandbox_clear();
    sandbox_run(300, (command){.y = -COMMAND_FULL_TILT});
    sandbox_put(FAMILY_BAR, (hl_point){100, FIELD_TOP - BAR_H - 2});
    assert_int_equal(points_in_one_tick(), 0);
    assert_int_equal(game->run.closest.gap, NO_GAP);
}

TEST(a_pass_reports_its_closest_gap) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(5);
    sandbox_run(1, IDLE);
    bar->state.position.y -= 3 * SUBPIXELS;
    sandbox_run(1, IDLE);
    bar->state.position.y += 40 * SUBPIXELS;
    for (int i = 0; i < 60 && !sandbox_event(EVENT_PASS); i++) {
        sandbox_run(1, IDLE);
    }
    assert_non_null(sandbox_event(EVENT_PASS));
    assert_int_equal(sandbox_event(EVENT_PASS)->value, 2);
    assert_int_equal(game->run.closest_shave, 2);
}

TEST(staying_alive_pays_ten_a_second) {
    sandbox_clear();
    sandbox_run(7 * TICKS_PER_SECOND, IDLE);
    assert_int_equal(game->run.score, 70);
}

static int skim_a_fresh_bar(void) {
    hazard *bar = sandbox_put_bar_below(0);
    int points = points_in_one_tick();
    bar->state.shape = NULL;
    return points;
}

TEST(the_multiplier_rises_to_eight_and_drops_a_step_every_two_seconds) {
    sandbox_clear();
    for (int i = 0; i < 40; i++) {
        skim_a_fresh_bar();
    }
    assert_int_equal(skim_a_fresh_bar(), 8 * worth_of_bar(0));
    sandbox_run(2 * TICKS_PER_SECOND - 2, IDLE);
    assert_int_equal(game->run.multiplier, 8);
    sandbox_run(1, IDLE);
    assert_int_equal(game->run.multiplier, 7);
    sandbox_run(2 * TICKS_PER_SECOND, IDLE);
    assert_int_equal(game->run.multiplier, 6);
    sandbox_run(30 * TICKS_PER_SECOND, IDLE);
    assert_int_equal(game->run.multiplier, 1);
}

TEST(skimming_charges_two_pulses_and_no_more) {
    sandbox_clear();
    int charged = 0;
    for (int i = 1; i <= 60; i++) {
        skim_a_fresh_bar();
        charged += sandbox_event(EVENT_CHARGED) != NULL;
        assert_int_equal(world_pulses_held(game), int_min(i * worth_of_bar(0) / 1800, 2));
    }
    assert_int_equal(charged, 2);
}

static void take(shape_family family) {
    sandbox_put_pickup(family, ship_at(&game->run.ship));
    sandbox_run(1, IDLE);
}

TEST(pickups_work_once) {
    sandbox_clear();
    game->run.multiplier = 3;
    game->run.multiplier_ticks = 5;
    take(FAMILY_GEM);
    take(FAMILY_CELL);
    take(FAMILY_SHIELD);
    sandbox_run(8, IDLE);
    assert_int_equal(game->run.score, 300);
    assert_int_equal(game->run.multiplier, 3);
    assert_int_equal(world_pulses_held(game), 1);
    assert_true(game->run.shielded);
}

TEST(a_ghost_scores_nothing_from_then_on) {
    sandbox_clear();
    skim_a_fresh_bar();
    sandbox_run(1, (command){.ghost = true});
    skim_a_fresh_bar();
    take(FAMILY_GEM);
    sandbox_run(TICKS_PER_SECOND, IDLE);
    assert_true(game->run.ghosted);
    assert_int_equal(game->run.score, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edge_pixels_pay_by_their_gap),
        cmocka_unit_test(a_pixel_pays_once_and_a_closer_pass_pays_the_difference),
        cmocka_unit_test(what_has_been_paid_turns_with_the_rock),
        cmocka_unit_test(rock_behind_the_hud_pays_nothing),
        cmocka_unit_test(a_pass_reports_its_closest_gap),
        cmocka_unit_test(staying_alive_pays_ten_a_second),
        cmocka_unit_test(the_multiplier_rises_to_eight_and_drops_a_step_every_two_seconds),
        cmocka_unit_test(skimming_charges_two_pulses_and_no_more),
        cmocka_unit_test(pickups_work_once),
        cmocka_unit_test(a_ghost_scores_nothing_from_then_on),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
