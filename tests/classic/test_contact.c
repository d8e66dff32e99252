#include "classic/sandbox.h"
#include "game/classic/view.h"
#include "support/test.h"

static const command IDLE = {0};

static int64_t overlap_with(hazard *rock) {
    return hl_overlap_area(world_ship_mask(game), ship_at(&game->run.ship),
                           hazard_turn(rock, game->scratch[0]), hazard_at(rock));
}

TEST(touching_is_not_a_hit_and_one_pixel_is) {
    sandbox_clear();
    hl_box hull = world_ship_bounds(game);
    hazard *bar = sandbox_put(FAMILY_BAR, (hl_point){hull.x + hull.w, hull.y + hull.h - 1});
    sandbox_run(5, IDLE);
    assert_false(game->run.crashed);
    bar->state.velocity.x = -SUBPIXELS;
    sandbox_run(1, IDLE);
    assert_true(game->run.crashed);
    assert_non_null(sandbox_event(EVENT_CRASH));
    assert_int_equal(overlap_with(bar), 1);
    assert_int_equal(game->run.crash.pixel.x, hull.x + hull.w - 1);
    assert_int_equal(game->run.crash.pixel.y, hull.y + hull.h - 1);
}

TEST(nothing_moves_after_a_crash) {
    sandbox_clear();
    sandbox_put_bar_below(-1);
    sandbox_run(1, IDLE);
    uint64_t hash = world_hash(game);
    sandbox_run(9, (command){.x = 9, .fire = true});
    assert_true(world_hash(game) == hash);
    assert_int_equal(game->run.events.count, 0);
}

TEST(a_fast_thin_comet_cannot_pass_through_and_stops_at_the_contact) {
    sandbox_clear();
    hl_box hull = world_ship_bounds(game);
    hazard *comet = sandbox_put(FAMILY_COMET, (hl_point){hull.x + hull.w + 3, hull.y});
    comet->state.velocity.x = -(HULL_W + 9) * SUBPIXELS;
    sandbox_run(1, IDLE);
    assert_true(game->run.crashed);
    assert_int_equal(hazard_at(comet).x, hull.x + hull.w - 1);
    assert_int_equal(overlap_with(comet), HULL_H);
}

TEST(a_rock_that_turns_or_shuts_onto_the_ship_hits_it) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(20);
    bar->state.spin = 200;
    sandbox_run(TICKS_PER_SECOND, IDLE);
    assert_true(game->run.crashed);
    assert_true(overlap_with(bar) > 0);

    sandbox_clear();
    hazard *jaw = sandbox_put(FAMILY_JAW, point_subtract(SHIP_START, (hl_point){50, 60}));
    jaw->state.age = 11 * jaw->state.shape->rule->ticks_per_frame;
    sandbox_run(TICKS_PER_SECOND, IDLE);
    assert_true(game->run.crashed);
    assert_int_equal(hazard_frame(jaw), 3); /* the first whose channel is under 13 pixels */
}

TEST(boxes_that_meet_are_counted_once_for_each_rock) {
    sandbox_clear();
    sandbox_put(FAMILY_GEODE, point_subtract(SHIP_START, (hl_point){100, 60}));
    sandbox_put(FAMILY_PEBBLE, (hl_point){500, 50});
    sandbox_run(10, IDLE);
    assert_false(game->run.crashed);
    assert_int_equal(game->run.counts.pairs, 2);
    assert_int_equal(game->run.counts.box_hits, 1);
    assert_int_equal(game->run.counts.pixel_hits, 0);
    assert_int_equal(game->run.box_deaths, 1);
    sandbox_put_bar_below(-1);
    sandbox_run(1, IDLE);
    assert_int_equal(game->run.counts.pixel_hits, 1);
    assert_int_equal(game->run.box_deaths, 1);
}

TEST(a_ghost_flies_through_rock_until_the_key_is_let_go) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(-5);
    sandbox_run(30, (command){.ghost = true});
    assert_false(game->run.crashed);
    assert_int_equal(overlap_with(bar), 5 * HULL_W);
    sandbox_run(1, IDLE);
    assert_true(game->run.crashed);
}

static int box_deaths_shown(void) {
    game_view view = {0};
    world_describe(game, &view);
    return view.box_deaths;
}

TEST(a_shield_carves_for_a_moment_and_is_then_spent) {
    sandbox_clear();
    game->run.shielded = true;
    hl_box hull = world_ship_bounds(game);
    hazard *slab = sandbox_put(FAMILY_MONOLITH_MIDDLE, (hl_point){hull.x + hull.w, hull.y - 44});
    slab->state.velocity.x = -SUBPIXELS;
    sandbox_run(1, IDLE);
    assert_non_null(sandbox_event(EVENT_SHIELD_HIT));
    assert_false(game->run.shielded);
    for (int i = 1; i < SHIELD_TICKS; i++) {
        assert_int_equal(overlap_with(slab), 0);
        sandbox_run(1, IDLE);
        assert_null(sandbox_event(EVENT_SHIELD_HIT));
    }
    assert_false(game->run.crashed);
    assert_int_equal(box_deaths_shown(), 0);
    sandbox_run(30, IDLE);
    assert_true(game->run.crashed);
    assert_int_equal(box_deaths_shown(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_is_not_a_hit_and_one_pixel_is),
        cmocka_unit_test(nothing_moves_after_a_crash),
        cmocka_unit_test(a_fast_thin_comet_cannot_pass_through_and_stops_at_the_contact),
        cmocka_unit_test(a_rock_that_turns_or_shuts_onto_the_ship_hits_it),
        cmocka_unit_test(boxes_that_meet_are_counted_once_for_each_rock),
        cmocka_unit_test(a_ghost_flies_through_rock_until_the_key_is_let_go),
        cmocka_unit_test(a_shield_carves_for_a_moment_and_is_then_spent),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
