/* The Deep's hull: chips that stick, and what a hull of any shape can still do. */
#include "game/voyage/deep/chips.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/landing.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command REST = {0};
static const command CUT = {.fire = true};

/* The largest, and the most lopsided each way. */
static const hl_box HULLS[] = {
    {0, 0, 41, 31}, {20, 0, 21, 16}, {0, 15, 21, 16}, {20, 14, 21, 3}, {19, 0, 3, 16}};
enum { HULL_COUNT = sizeof HULLS / sizeof HULLS[0] };

static void start_still(void) {
    sandbox_start_still("deep");
    box.world->run.descent.speed = 0;
}

static int mass(void) {
    return (int)hl_mask_count(box.world->hull.mask);
}

static hl_point hull_at(void) {
    return voyage_hull_at(box.world, voyage_core(box.world));
}

static bool hull_is_in_rock(void) {
    EACH_SOLID(rock, box.world) {
        if (hl_overlaps(box.world->hull.mask, hull_at(), rock->turned, body_at(rock))) {
            return true;
        }
    }
    return false;
}

/* Leaves a settled chip of a stone, and no rock. */
static body *split_a_stone(void) {
    sandbox_add_rock(SHAPE_STONE_1, point_add(SHIP_HOME, (hl_point){50, 0}), ORIGIN);
    sandbox_run(CUT, 1);
    box.world->body_count = 0;
    sandbox_run(REST, SECOND / 2);
    return &box.world->chips[0];
}

static void put_chip(body *chip, hl_point off_core) {
    body_shift(chip,
               point_subtract(point_add(voyage_core(box.world), off_core), body_center(chip)));
    chip->velocity = (vector){0, 0};
    chip->spin = 0;
}

TEST(only_in_the_deep_a_split_throws_a_sliver_of_the_rock_which_soon_goes) {
    sandbox_start_empty();
    split_a_stone();
    assert_int_equal(box.world->chip_count, 0);

    start_still();
    const body *chip = split_a_stone();
    assert_int_equal(box.world->chip_count, 1);
    assert_in_range(chip->mass, LEAST_CHIP, 120);
    assert_int_equal(
        hl_overlap_area(chip->mask, ORIGIN, box.world->shapes->shapes[SHAPE_STONE_1].mask, ORIGIN),
        chip->mass);
    put_chip(&box.world->chips[0], (hl_point){0, 100});
    sandbox_run(REST, CHIP_TICKS);
    assert_true(box.world->chip_count == 0 && mass() == box.world->hull.ship->area);
}

TEST(it_sticks_on_the_side_that_it_touches_in_its_own_grain_and_does_no_harm) {
    static const hl_point SIDES[] = {{0, -18}, {0, 18}, {20, 0}, {-20, 0}};
    for (int i = 0; i < 4; i++) {
        start_still();
        put_chip(split_a_stone(), SIDES[i]);
        const game_event *stuck = sandbox_await(REST, EVENT_CHIP, SECOND);
        assert_non_null(stuck);
        assert_int_equal(mass(), box.world->hull.ship->area + stuck->area);
        assert_int_equal(box.world->run.deeds.tally.bites, 0);

        hl_mask *gained = hl_mask_copy(box.world->hull.mask);
        hl_point middle;
        hl_mask_erase(gained, ORIGIN, box.world->hull.ship->whole, ORIGIN);
        assert_true(hl_mask_centroid(gained, &middle));
        hl_point off = point_subtract(middle, box.world->hull.ship->middle);
        assert_true(off.x * SIDES[i].x + off.y * SIDES[i].y > 0);
        assert_true(hl_overlap_first(gained, ORIGIN, gained, ORIGIN, &middle));
        grain from = box.world->hull.grains[middle.y][middle.x];
        assert_ptr_equal(from.picture, box.world->shapes->shapes[SHAPE_STONE_1].picture);
        assert_true(hl_mask_get(from.picture->frames[0], from.x, from.y));
        hl_mask_destroy(gained);
    }
}

TEST(the_collision_view_is_told_the_very_pixels_that_will_stick) {
    static figure_list figures;
    start_still();
    put_chip(split_a_stone(), (hl_point){4, -17});
    hl_mask *foretold = hl_mask_create(0, 0);
    while (box.world->chip_count > 0) {
        game_list_figures(box.game, &figures);
        assert_int_equal(figures.figures[0].kind, FIGURE_CHIP);
        hl_mask_copy_into(foretold, figures.figures[0].seat);
        sandbox_run(REST, 1);
    }
    int64_t right = hl_overlap_area(foretold, ORIGIN, box.world->hull.mask, ORIGIN);
    assert_true(right >= LEAST_CHIP && right == hl_mask_count(foretold) &&
                mass() == box.world->hull.ship->area + right);
    hl_mask_destroy(foretold);
    figure_list_release(&figures);
}

TEST(a_chip_never_sticks_into_rock_or_out_of_the_field) {
    for (int gap = 1; gap < 14; gap++) {
        start_still();
        body *chip = split_a_stone();
        hl_box ship = hl_box_moved(hl_mask_bounds(box.world->hull.mask), hull_at());
        sandbox_add_block((hl_box){ship.x - 30, ship.y - gap - 40, 90, 40}, &MATERIAL_IRON, ORIGIN);
        put_chip(chip, (hl_point){-4, -16});
        sandbox_run(REST, SECOND);
        assert_true(box.world->chip_count == 0 && !hull_is_in_rock());
        assert_int_equal(box.world->run.deeds.tally.bites, 0);
    }
    start_still();
    body *chip = split_a_stone();
    put_chip(chip, (hl_point){300, 100});
    sandbox_run((command){.y = -COMMAND_FULL_TILT}, SECOND);
    put_chip(chip, (hl_point){4, -12});
    sandbox_run(REST, SECOND);
    assert_true(box.world->chip_count == 0 &&
                hull_at().y + hl_mask_bounds(box.world->hull.mask).y >= VOYAGE_TOP);
}

TEST(a_full_hull_sheds_its_far_side_and_stays_in_one_piece) {
    start_still();
    body *chip = split_a_stone();
    put_chip(chip, (hl_point){40, 0});
    sandbox_grow_hull((hl_box){0, 0, 26, 31});
    assert_true(mass() > FULL_HULL);
    put_chip(chip, (hl_point){18, 0});
    assert_non_null(sandbox_await(REST, EVENT_CHIP, SECOND));
    hl_box left = hl_mask_bounds(box.world->hull.mask);
    assert_true(mass() <= FULL_HULL && left.x > 0 && left.x + left.w > 31);
    assert_int_equal(hl_mask_parts(box.world->hull.mask, HL_CONNECT_8, NULL, 0), 1);
    assert_int_equal(hl_mask_count(box.world->largest.mask), mass());
}

TEST(a_chip_is_bitten_first_and_shields_what_is_behind_it) {
    start_still();
    sandbox_grow_hull((hl_box){28, 5, 13, 21});
    sandbox_add_block((hl_box){200, 150, 30, 100}, &MATERIAL_STONE, (hl_point){-100, 0});
    assert_true(sandbox_await(REST, EVENT_BITE, SECOND)->area > 0);
    assert_int_equal(
        hl_overlap_area(box.world->hull.mask, ORIGIN, box.world->hull.ship->whole, ORIGIN),
        box.world->hull.ship->area);
}

TEST(the_cuts_that_it_holds_follow_its_mass) {
    start_still();
    assert_int_equal(most_cuts(box.world), 2);
    sandbox_grow_hull(HULLS[0]);
    assert_int_equal(most_cuts(box.world), MOST_DEEP_CUTS);
    scoring_charge(box.world, 9 * CUT_COST);
    sandbox_wreck_hull(box.world, 0);
    sandbox_run(REST, 1);
    assert_true(most_cuts(box.world) == 1 && cuts_held(box.world) == 1);
}

TEST(any_hull_lands_clear_in_solid_rock_and_flares_a_way_through_it) {
    for (int i = 0; i < HULL_COUNT; i++) {
        start_still();
        sandbox_grow_hull(HULLS[i]);
        const int whole = mass();
        sandbox_add_block((hl_box){200, 100, 300, 200}, &MATERIAL_STONE, ORIGIN);
        sandbox_run(CUT, 1);
        assert_non_null(sandbox_event(EVENT_CHAMBER));
        assert_true(!hull_is_in_rock() && !sandbox_event(EVENT_CARVE));
        box.world->chip_count = 0;
        for (int tick = 0; tick < FREE_FLIGHT_TICKS - 1; tick++) {
            sandbox_run((command){.x = 10, .y = 10}, 1);
            assert_false(hull_is_in_rock());
        }
        assert_int_equal(mass(), whole);
    }
}

TEST(iron_grinds_any_hull_down_to_its_core_against_the_edge) {
    for (int i = 0; i < HULL_COUNT; i++) {
        start_still();
        sandbox_grow_hull(HULLS[i]);
        sandbox_add_block((hl_box){220, 20, 20, 350}, &MATERIAL_IRON, (hl_point){-120, 0});
        while (!game_is_over(box.game)) {
            assert_true(game_ticks(box.game) < 3 * SECOND && !hull_is_in_rock());
            assert_true(voyage_core(box.world).x < box.world->bodies[0].bounds.x);
            sandbox_run(REST, 1);
        }
    }
}

TEST(iron_shears_the_chips_off_in_a_gap_that_the_bare_ship_passes) {
    for (int i = 0; i < HULL_COUNT; i++) {
        start_still();
        sandbox_grow_hull(HULLS[i]);
        const int y = voyage_core(box.world).y;
        const hl_point leftwards = {-120, 0};
        sandbox_add_block((hl_box){220, y - 112, 20, 100}, &MATERIAL_IRON, leftwards);
        sandbox_add_block((hl_box){220, y + 13, 20, 100}, &MATERIAL_IRON, leftwards);
        for (int tick = 0; tick < 2 * SECOND; tick++) {
            sandbox_run((command){.y = (int8_t)int_clamp(y - voyage_core(box.world).y, -3, 3)}, 1);
            assert_false(game_is_over(box.game) || hull_is_in_rock());
        }
    }
}

TEST(the_hull_wears_from_outside_down_to_its_core_and_the_faster_the_deeper) {
    start_still();
    const int whole = mass();
    const int core = (int)hl_mask_count(box.world->hull.ship->core);
    sandbox_run(REST, 29 * SECOND);
    assert_int_equal(mass(), whole);
    sandbox_run(REST, 2 * SECOND);
    assert_in_range(mass(), whole - 30, whole - 1);
    box.world->run.descent.leg = 61;
    sandbox_run(REST, 20 * SECOND);
    assert_int_equal(mass(), core);
    assert_false(game_is_over(box.game));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_in_the_deep_a_split_throws_a_sliver_of_the_rock_which_soon_goes),
        cmocka_unit_test(it_sticks_on_the_side_that_it_touches_in_its_own_grain_and_does_no_harm),
        cmocka_unit_test(the_collision_view_is_told_the_very_pixels_that_will_stick),
        cmocka_unit_test(a_chip_never_sticks_into_rock_or_out_of_the_field),
        cmocka_unit_test(a_full_hull_sheds_its_far_side_and_stays_in_one_piece),
        cmocka_unit_test(a_chip_is_bitten_first_and_shields_what_is_behind_it),
        cmocka_unit_test(the_cuts_that_it_holds_follow_its_mass),
        cmocka_unit_test(any_hull_lands_clear_in_solid_rock_and_flares_a_way_through_it),
        cmocka_unit_test(iron_grinds_any_hull_down_to_its_core_against_the_edge),
        cmocka_unit_test(iron_shears_the_chips_off_in_a_gap_that_the_bare_ship_passes),
        cmocka_unit_test(the_hull_wears_from_outside_down_to_its_core_and_the_faster_the_deeper),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
