#include "game/voyage/bodies/items.h"
#include "game/voyage/scoring.h"
#include "game/voyage/ship/cut.h"
#include "game/voyage/ship/landing.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command FIRE = {.fire = true};
static const command REST = {0};
static const hl_point STILL = {0, 0};

/* A block from `ahead` pixels before the core, with `above` and `below` rows beside the kerf. */
static body *block_ahead(int ahead, int width, int above, int below, const material *made_of) {
    hl_box covered = {SHIP_HOME.x + ahead, SHIP_HOME.y - KERF / 2 - above, width,
                      above + KERF + below};
    return sandbox_add_block(covered, made_of, STILL);
}

static cut_view fire(command input) {
    input.fire = true;
    game_tick(box.game, input);
    return box.world->run.deeds.cut;
}

TEST(in_the_open_it_goes_96_pixels_the_way_that_is_steered) {
    static const struct {
        command input;
        hl_point way;
    } CASES[] = {{{0}, {96, 0}},
                 {{.x = -15}, {-96, 0}},
                 {{.y = -15}, {0, -96}},
                 {{.x = 15, .y = 15}, {68, 68}},
                 {{.x = -3, .y = 3}, {96, 0}}};
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        sandbox_start_empty();
        cut_view cut = fire(CASES[i].input);
        assert_int_equal(cut.landing.kind, LANDING_CLEAR);
        assert_int_equal(cut.landing.at.x - SHIP_HOME.x, CASES[i].way.x);
        assert_int_equal(cut.landing.at.y - SHIP_HOME.y, CASES[i].way.y);
    }
}

TEST(a_kerf_is_three_pixels_and_the_smaller_piece_pays) {
    sandbox_start_empty();
    block_ahead(30, 40, 10, 30, &MATERIAL_STONE);
    fire(REST);
    assert_int_equal(box.world->body_count, 2);
    assert_int_equal(box.world->bodies[0].mass, 40 * 30);
    assert_int_equal(box.world->bodies[1].mass, 40 * 10);
    assert_int_equal(sandbox_event(EVENT_SLICE)->share, 25);
    assert_int_equal(sandbox_event(EVENT_SLICE)->value, 100);
    assert_int_equal(box.world->run.score.multiplier, 2);
    assert_int_equal(box.world->run.ship.charge, MOST_CUTS * CUT_COST - CUT_COST / 2);
}

TEST(from_45_per_cent_it_is_clean_and_pays_double) {
    for (int above = 43; above <= 46; above++) {
        sandbox_start_empty();
        block_ahead(30, 20, above, 100 - above, &MATERIAL_STONE);
        fire(REST);
        const game_event *split = sandbox_event(above >= 45 ? EVENT_CLEAN_SLICE : EVENT_SLICE);
        assert_non_null(split);
        assert_int_equal(split->value, (above >= 45 ? 10 : 5) * above);
    }
}

TEST(a_sliver_turns_to_dust_and_the_rock_keeps_its_path) {
    sandbox_start_empty();
    block_ahead(30, 40, 3, 30, &MATERIAL_STONE);
    fire(REST);
    assert_int_equal(sandbox_event(EVENT_DUST)->value, 40 * 3);
    assert_null(sandbox_event(EVENT_SLICE));
    assert_int_equal(box.world->body_count, 1);
    assert_int_equal(box.world->bodies[0].hold, HOLD_PATH);
}

TEST(the_halves_part_evenly_and_the_ship_fits_between_them_in_half_a_second) {
    sandbox_start_empty();
    block_ahead(30, 40, 15, 30, &MATERIAL_STONE);
    fire(REST);
    const body *heavy = &box.world->bodies[0];
    const body *light = &box.world->bodies[1];
    assert_true(heavy->velocity.y > 0 && heavy->spin > 0 && light->spin < 0);
    assert_in_range(100 * -light->velocity.y / heavy->velocity.y, 198, 202);
    sandbox_run(REST, SECOND / 2);
    assert_false(hl_nearest(heavy->turned, body_at(heavy), light->turned, body_at(light),
                            hl_mask_bounds(box.world->hull.mask).h + 4, NULL));
}

TEST(it_lands_at_the_first_place_with_four_pixels_of_room) {
    sandbox_start_empty();
    block_ahead(60, 60, 40, 40, &MATERIAL_STONE);
    cut_view cut = landing_find(box.world, REST);
    int tail = cut.landing.at.x - box.world->hull.ship->middle.x;
    assert_in_range(tail - (SHIP_HOME.x + 120), 4, 6);
    assert_int_equal(cut.tries[0].kind, LANDING_IN_ROCK);
    assert_int_equal(cut.tries[0].at.x, SHIP_HOME.x + SHIP_PLANS[0].shortest_cut);
    assert_int_equal(cut.tries[cut.try_count - 1].kind, LANDING_CLEAR);
}

TEST(it_passes_a_place_that_is_about_to_be_hit_but_takes_it_over_none) {
    sandbox_start_empty();
    sandbox_add_block((hl_box){SHIP_HOME.x + 125, SHIP_HOME.y - 30, 12, 60}, &MATERIAL_STONE,
                      (hl_point){-100, 0});
    cut_view cut = landing_find(box.world, REST);
    assert_int_equal(cut.tries[0].kind, LANDING_TIGHT);
    assert_true(cut.landing.kind == LANDING_CLEAR && cut.landing.at.x > SHIP_HOME.x + 137);
    block_ahead(140, 80, 30, 30, &MATERIAL_STONE);
    cut = landing_find(box.world, REST);
    assert_true(cut.landing.kind == LANDING_TIGHT && cut.landing.at.x == SHIP_HOME.x + 96);
}

TEST(pressed_a_little_early_it_goes_on_through_the_rock) {
    static const struct {
        int ahead, width;
        bool splits;
    } CASES[] = {{120, 30, true}, {140, 10, true}, {140, 30, false}, {200, 10, false}};
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        sandbox_start_empty();
        block_ahead(CASES[i].ahead, CASES[i].width, 20, 20, &MATERIAL_STONE);
        assert_int_equal(game_guide(box.game, game_view_of(box.game).last_command).reaches_rock,
                         CASES[i].splits);
        cut_view cut = fire(REST);
        assert_int_equal(box.world->run.deeds.tally.splits, CASES[i].splits);
        assert_int_equal(cut.to.x - cut.from.x == SHIP_PLANS[0].shortest_cut, !CASES[i].splits);
    }
}

TEST(with_no_room_it_blasts_a_chamber) {
    sandbox_start_empty();
    block_ahead(30, 200, 80, 80, &MATERIAL_STONE);
    cut_view cut = fire(REST);
    assert_true(cut.landing.kind == LANDING_IN_ROCK && cut.landing.at.x == SHIP_HOME.x + 96);
    assert_non_null(sandbox_event(EVENT_CHAMBER));
    assert_null(sandbox_await(REST, EVENT_BITE, SECOND));
    assert_true(box.world->run.deeds.closest.gap > 4);
}

TEST(it_stops_short_of_iron_and_slices_what_lies_before_it) {
    sandbox_start_empty();
    block_ahead(50, 40, 30, 30, &MATERIAL_STONE);
    int iron = block_ahead(94, 100, 60, 60, &MATERIAL_IRON)->mass;
    cut_view cut = fire(REST);
    assert_int_equal(cut.landing.kind, LANDING_SHORT);
    assert_in_range(cut.landing.at.x - SHIP_HOME.x, 30, 36);
    assert_int_equal(box.world->bodies[0].mass, iron);
    assert_non_null(sandbox_event(EVENT_CLEAN_SLICE));
}

TEST(it_stays_on_screen_and_goes_along_an_edge) {
    sandbox_start_empty();
    sandbox_run((command){.y = -15}, 2 * SECOND);
    hl_point top = voyage_core(box.world);
    cut_view cut = fire((command){.x = 15, .y = -15});
    assert_true(cut.landing.at.x == top.x + 96 && cut.landing.at.y == top.y);
    sandbox_run((command){.x = 15}, 3 * SECOND);
    sandbox_run((command){.x = -15}, SECOND / 4);
    assert_true(box_holds(box.world->hull.range, fire(REST).landing.at));
}

TEST(a_gem_on_the_line_flies_to_the_ship_and_one_beside_it_stays_sealed) {
    for (int below = 30; below <= 70; below += 40) {
        sandbox_start_empty();
        items_seal(box.world, block_ahead(30, 40, 30, below, &MATERIAL_STONE), 1, 0);
        fire(REST);
        assert_int_equal(sandbox_await(REST, EVENT_GEM, SECOND) != NULL, below == 30);
        assert_int_equal(box.world->run.item_count, below != 30);
    }
    assert_int_equal(box.world->run.items[0].host, box.world->bodies[0].id);
}

TEST(three_cuts_are_held_and_an_empty_ship_gets_one_after_six_seconds) {
    sandbox_start_empty();
    for (int i = 0; i < MOST_CUTS; i++) {
        sandbox_run(REST, 1);
        sandbox_run(FIRE, 1);
    }
    int32_t emptied = game_ticks(box.game);
    sandbox_run(REST, 1);
    assert_int_equal(game_guide(box.game, game_view_of(box.game).last_command).landing.kind,
                     LANDING_NONE);
    assert_non_null(sandbox_await(FIRE, EVENT_PULSE_EMPTY, 1));
    assert_non_null(sandbox_await(FIRE, EVENT_CHARGED, 7 * SECOND));
    assert_int_equal(game_ticks(box.game) - emptied, 6 * SECOND - 1);
    sandbox_run(FIRE, 7 * SECOND);
    assert_int_equal(box.world->run.deeds.cuts, MOST_CUTS);
    assert_int_equal(cuts_held(box.world), 1);
}

/* Even with nothing left but the core, from wherever wild flying has taken it. */
TEST(a_cut_lands_where_the_guide_showed_and_never_ends_a_run) {
    game_state *trial = game_create(art_kit(box.pictures));
    int kinds[LANDING_SHORT + 1] = {0};
    for (int seed = 1; seed <= 6; seed++) {
        sandbox_start_belt(seed, seed % 2);
        for (int32_t tick = 0; tick < 45 * SECOND && !game_is_over(box.game); tick++) {
            command input = sandbox_flail(seed, tick);
            game_tick(box.game, (command){input.x, input.y, .ghost = true});
            if (tick % 67 != 0) {
                continue;
            }
            landing_try shown = game_guide(box.game, game_view_of(box.game).last_command).landing;
            kinds[shown.kind]++;
            game_copy(trial, box.game);
            game_tick(trial, (command){input.x, input.y, .fire = true});
            assert_memory_equal(&game_view_of(trial).ship.cut->landing, &shown, sizeof shown);
            game_copy(trial, box.game);
            sandbox_wreck_hull(game_world(trial), 0);
            for (int after = 0; after <= FREE_FLIGHT_TICKS; after++) {
                game_tick(trial, (command){input.x, input.y, .fire = true});
            }
            assert_false(game_is_over(trial));
        }
    }
    for (landing_kind kind = LANDING_CLEAR; kind <= LANDING_SHORT; kind++) {
        assert_true(kinds[kind] > 0);
    }
    game_destroy(trial);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_the_open_it_goes_96_pixels_the_way_that_is_steered),
        cmocka_unit_test(a_kerf_is_three_pixels_and_the_smaller_piece_pays),
        cmocka_unit_test(from_45_per_cent_it_is_clean_and_pays_double),
        cmocka_unit_test(a_sliver_turns_to_dust_and_the_rock_keeps_its_path),
        cmocka_unit_test(the_halves_part_evenly_and_the_ship_fits_between_them_in_half_a_second),
        cmocka_unit_test(it_lands_at_the_first_place_with_four_pixels_of_room),
        cmocka_unit_test(it_passes_a_place_that_is_about_to_be_hit_but_takes_it_over_none),
        cmocka_unit_test(pressed_a_little_early_it_goes_on_through_the_rock),
        cmocka_unit_test(with_no_room_it_blasts_a_chamber),
        cmocka_unit_test(it_stops_short_of_iron_and_slices_what_lies_before_it),
        cmocka_unit_test(it_stays_on_screen_and_goes_along_an_edge),
        cmocka_unit_test(a_gem_on_the_line_flies_to_the_ship_and_one_beside_it_stays_sealed),
        cmocka_unit_test(three_cuts_are_held_and_an_empty_ship_gets_one_after_six_seconds),
        cmocka_unit_test(a_cut_lands_where_the_guide_showed_and_never_ends_a_run),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
