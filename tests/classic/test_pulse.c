

#include "classic/sandbox.h"
#include "game/classic/carve.h"
#include "game/classic/random.h"
#include "support/test.h"

static const command IDLE = {0};
static const command PULSE = {.fire = true};

static void fire(void) {
    game->run.charge = PULSE_COST;
    game->run.last_command.fire = false;
    sandbox_run(1, PULSE);
}

static const hl_mask *mask_of(hazard *rock) {
    return hazard_turn(rock, game->scratch[0]);
}

static int solid_hazards(void) {
    int count = 0;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        count += hazard_is_solid(&game->hazards[i]);
    }
    return count;
}

/* Of sandbox_put_bar_below(2), whose top row is 9 below the hull's centre. */
static int bar_pixels_outside_the_blast(void) {
    int count = 0;
    for (int y = 9; y < 9 + BAR_H; y++) {
        for (int x = -BAR_W / 2; x < BAR_W / 2; x++) {
            count += x * x + y * y > 36 * 36;
        }
    }
    return count;
}

TEST(pulse_needs_a_charge_and_a_new_press) {
    sandbox_clear();
    sandbox_run(1, PULSE);
    assert_non_null(sandbox_event(EVENT_PULSE_EMPTY));
    game->run.charge = 2 * PULSE_COST;
    sandbox_run(5, PULSE);
    assert_int_equal(world_pulses_held(game), 2);
    sandbox_run(1, IDLE);
    sandbox_run(5, PULSE);
    assert_int_equal(world_pulses_held(game), 1);
}

static void assert_only_the_disc_is_gone(const hl_mask *before, hazard *rock) {
    hl_point center = point_subtract(box_center(world_ship_bounds(game)), hazard_at(rock));
    const hl_mask *after = mask_of(rock);
    hl_box box = hl_box_grown(hl_mask_bounds(before), 2);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            int squared = (x - center.x) * (x - center.x) + (y - center.y) * (y - center.y);
            if (squared < 34 * 34) {
                assert_false(hl_mask_get(after, x, y));
            } else if (squared > 38 * 38) {
                assert_int_equal(hl_mask_get(after, x, y), hl_mask_get(before, x, y));
            }
        }
    }
}

TEST(pulse_cuts_a_disc_of_radius_36_at_any_angle) {
    uint64_t stream = 1;
    for (int round = 0; round < 24; round++) {
        sandbox_clear();
        hazard *giant = sandbox_put(FAMILY_GIANT, point_add(SHIP_START, (hl_point){16, -36}));
        giant->state.angle = (hl_angle)random_next(&stream);
        hl_mask *before = hl_mask_copy(mask_of(giant));
        fire();
        assert_non_null(sandbox_event(EVENT_CARVE));
        assert_int_equal(solid_hazards(), 1);
        assert_only_the_disc_is_gone(before, giant);
        hl_mask_destroy(before);
    }
}

TEST(what_is_left_still_kills_and_its_cut_edge_pays_nothing) {
    sandbox_clear();
    hl_point start = SHIP_START;
    hazard *slab = sandbox_put(FAMILY_MONOLITH_MIDDLE, point_subtract(start, (hl_point){110, 50}));
    fire();
    slab->state.velocity.x = -SUBPIXELS / 2;
    while (!game->run.crashed) {
        sandbox_run(1, IDLE);
        assert_null(sandbox_event(EVENT_SKIM));
    }
    assert_in_range(game->run.tick, 50, 60);
}

TEST(a_rock_cut_in_two_drifts_apart_as_two) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(2);
    bar->state.velocity.x = -speed_from_pixels_per_second(70);
    hl_mask *whole = hl_mask_copy(mask_of(bar));
    fire();
    hazard *left = &game->hazards[SPAWNED_SLOTS];
    hazard *right = left + 1;
    assert_false(hazard_is_solid(bar));
    assert_int_equal(solid_hazards(), 2);
    assert_true(right->state.velocity.x > left->state.velocity.x);
    assert_int_equal(hl_mask_count(left->uncut) + hl_mask_count(right->uncut),
                     bar_pixels_outside_the_blast());
    for (hazard *piece = left; piece <= right; piece++) {
        /* It starts where it was as part of the whole. */
        int64_t pixels = hl_mask_count(mask_of(piece));

        assert_true(hl_overlap_area(whole, hazard_at(bar), mask_of(piece), hazard_at(piece)) >
                    pixels * 8 / 10);
    }
    sandbox_run(20 * TICKS_PER_SECOND, (command){.y = -COMMAND_FULL_TILT});
    assert_false(game->run.crashed);
    assert_int_equal(solid_hazards(), 0);
    hl_mask_destroy(whole);
}

TEST(the_pieces_of_a_turned_rock_start_where_they_were) {
    hl_mask *wide_disc = hl_mask_from_circle(70);
    for (int angle = 0; angle < 65536; angle += 5120) {
        sandbox_clear();
        hazard *geode = sandbox_put(FAMILY_GEODE, (hl_point){200, 140});
        geode->state.angle = (hl_angle)angle;
        hl_mask *whole = hl_mask_copy(mask_of(geode));
        assert_true(hl_mask_grow(whole, 2));
        carve_field(game, wide_disc, (hl_point){300, 200});
        assert_int_equal(solid_hazards(), 4);
        for (int i = 0; i < 4; i++) {
            hazard *piece = &game->hazards[SPAWNED_SLOTS + i];
            assert_int_equal(
                hl_overlap_area(whole, hazard_at(geode), mask_of(piece), hazard_at(piece)),
                hl_mask_count(mask_of(piece)));
        }
        hl_mask_destroy(whole);
    }
    hl_mask_destroy(wide_disc);
}

TEST(a_part_that_the_blast_did_not_touch_stays_where_it_is) {
    sandbox_clear();
    hazard *geode = sandbox_put(FAMILY_GEODE, point_subtract(SHIP_START, (hl_point){100, 30}));
    fire();
    assert_int_equal(solid_hazards(), 3);
    assert_int_equal(hl_mask_count(mask_of(geode)), 200 * 15);
}

TEST(crumbs_turn_to_dust) {
    sandbox_clear();
    hazard *pebble = sandbox_put(FAMILY_PEBBLE, point_add(SHIP_START, (hl_point){19, -8}));
    fire();
    assert_non_null(sandbox_event(EVENT_DUST));
    assert_in_range(sandbox_event(EVENT_DUST)->value, 1, CRUMB_PIXELS - 1);
    assert_false(hazard_is_solid(pebble));
    assert_int_equal(solid_hazards(), 0);
}

TEST(a_cut_goes_through_every_frame_of_an_animation) {
    sandbox_clear();
    hazard *jaw = sandbox_put(FAMILY_JAW, point_subtract(SHIP_START, (hl_point){0, 60}));
    jaw->state.age = 11 * jaw->state.shape->rule->ticks_per_frame;
    fire();
    int64_t when_open = hl_mask_count(mask_of(jaw));
    int64_t most = 0;
    for (int i = 0; i < 3 * TICKS_PER_SECOND; i++) {
        sandbox_run(1, IDLE);
        most = hl_mask_count(mask_of(jaw)) > most ? hl_mask_count(mask_of(jaw)) : most;
    }
    assert_false(game->run.crashed);
    assert_true(most > when_open);
}

TEST(without_a_free_slot_the_pieces_stay_in_their_rock) {
    sandbox_clear();
    hazard *bar = sandbox_put_bar_below(2);
    for (int i = 1; i < HAZARD_SLOTS; i++) {
        sandbox_put(FAMILY_PEBBLE, (hl_point){500, 40});
    }
    fire();
    assert_null(sandbox_event(EVENT_SPLIT));
    assert_int_equal(hl_mask_count(mask_of(bar)), bar_pixels_outside_the_blast());
    assert_int_equal(hl_mask_bounds(mask_of(bar)).w, BAR_W);
    sandbox_run(TICKS_PER_SECOND, (command){.x = 12, .y = 3});
    assert_true(game->run.crashed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pulse_needs_a_charge_and_a_new_press),
        cmocka_unit_test(pulse_cuts_a_disc_of_radius_36_at_any_angle),
        cmocka_unit_test(what_is_left_still_kills_and_its_cut_edge_pays_nothing),
        cmocka_unit_test(a_rock_cut_in_two_drifts_apart_as_two),
        cmocka_unit_test(the_pieces_of_a_turned_rock_start_where_they_were),
        cmocka_unit_test(a_part_that_the_blast_did_not_touch_stays_where_it_is),
        cmocka_unit_test(crumbs_turn_to_dust),
        cmocka_unit_test(a_cut_goes_through_every_frame_of_an_animation),
        cmocka_unit_test(without_a_free_slot_the_pieces_stay_in_their_rock),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
