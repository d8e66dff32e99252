#include "base/random.h"
#include "game/voyage/bodies/fracture.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/ship/bite.h"
#include "support/test.h"
#include "voyage/sandbox.h"

static const command REST = {0};

static const game_event *meet_wall(int speed, const material *made_of, event_kind expected) {
    hl_point core = voyage_core(box.world);
    sandbox_add_block((hl_box){core.x + 30, core.y - 100, 60, 200}, made_of, (hl_point){-speed, 0});
    return sandbox_await(REST, expected, 2 * SECOND);
}

static int hull_pixels(void) {
    return hull_left(&box.world->hull).part;
}

TEST(a_bite_grows_with_the_closing_speed_and_takes_from_both) {
    int lost_before = 0;
    for (int speed = 50; speed <= 130; speed += 40) {
        sandbox_start_empty();
        int whole = hull_pixels();
        const game_event *bite = meet_wall(speed, &MATERIAL_STONE, EVENT_BITE);
        assert_int_equal(bite->value, 3 + speed / 40);
        assert_int_equal(bite->area, whole - hull_pixels());
        assert_true(bite->area > lost_before && box.world->bodies[0].mass < 60 * 200);
        assert_int_equal(bite->toward.x, -HL_FIXED_ONE);
        lost_before = bite->area;
        sandbox_run(REST, SECOND / 4);
        assert_true(voyage_core(box.world).x < SHIP_HOME.x - 15);
    }
}

TEST(no_bite_is_wider_than_six) {
    sandbox_start_empty();
    assert_int_equal(meet_wall(400, &MATERIAL_STONE, EVENT_BITE)->value, 6);
}

TEST(iron_bites_and_loses_nothing) {
    sandbox_start_empty();
    assert_non_null(meet_wall(50, &MATERIAL_IRON, EVENT_BITE));
    sandbox_run((command){.x = 15}, box.world->run.edition->flare_ticks - 2);
    const body *iron = &box.world->bodies[0];
    assert_int_equal(iron->mass, 60 * 200);
    assert_true(voyage_core(box.world).x < iron->bounds.x);
}

TEST(iron_warns_and_then_grinds_the_hull_away_against_any_edge) {
    static const hl_point WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (int i = 0; i < 4; i++) {
        const hl_point way = WAYS[i];
        sandbox_start_empty();
        ship_motion_put(&box.world->run.ship.motion, (hl_point){320, MIDDLE_ROW});
        sandbox_run((command){(int8_t)(15 * way.x), (int8_t)(15 * way.y), .focus = false},
                    2 * SECOND);
        hl_point middle =
            point_subtract(voyage_core(box.world), (hl_point){190 * way.x, 190 * way.y});
        sandbox_add_block(box_about(middle, 70), &MATERIAL_IRON,
                          (hl_point){56 * way.x, 56 * way.y});
        assert_non_null(sandbox_await((command){0}, EVENT_CRUSH_WARNING, SECOND));
        int32_t warned = game_ticks(box.game);
        assert_non_null(sandbox_await((command){0}, EVENT_GROUND_AWAY, 3 * SECOND));
        assert_true(game_ticks(box.game) - warned > SECOND && box.world->run.end == END_NONE);
        assert_non_null(sandbox_await((command){0}, EVENT_CRASH, SECOND / 4));
    }
}

TEST(a_flare_carves_for_half_a_second_and_loses_no_hull) {
    sandbox_start_empty();
    meet_wall(200, &MATERIAL_STONE, EVENT_BITE);
    int left = hull_pixels();
    int rock = box.world->bodies[0].mass;
    assert_null(
        sandbox_await((command){.x = 15}, EVENT_BITE, box.world->run.edition->flare_ticks - 1));
    assert_int_equal(hull_pixels(), left);
    int rock_left = 0;
    EACH_BODY(each, box.world) {
        rock_left += each->mass;
    }
    assert_true(rock_left < rock - 300);
    assert_int_equal(box.world->run.deeds.tally.splits, 0);
}

TEST(any_bite_leaves_one_part_with_all_of_the_core) {
    hull *ship = &box.world->hull;
    uint64_t random = 3;
    int cut_off = 0;
    for (int i = 0; i < 600; i++) {
        if (i % 3 == 0) {
            hull_begin(ship, &box.world->shapes->ships[0]);
        }
        hl_point at = ship->ship->growth[random_between(&random, 0, ship->ship->area - 1)];
        hl_mask *disc = box.world->scratch[0];
        hl_mask_from_line_into(disc, at, at, 2 * random_between(&random, 3, 9) + 1);
        int64_t at_least = hull_pixels() - hl_overlap_area(ship->mask, ORIGIN, disc, ORIGIN);
        hull_bite(ship, disc);
        cut_off += hull_pixels() < at_least;
        assert_int_equal(hl_overlap_area(ship->mask, ORIGIN, ship->ship->core, ORIGIN), 9);
        assert_int_equal(hl_mask_parts(ship->mask, HL_CONNECT_8, NULL, 0), 1);
    }
    assert_true(cut_off > 20);
}

TEST(only_rock_on_the_core_ends_the_run_and_the_last_frame_shows_it) {
    int crashes = 0;
    for (int seed = 1; seed <= 12; seed++) {
        sandbox_start_belt(seed, 0);
        while (!game_is_over(box.game) && game_ticks(box.game) < 60 * SECOND) {
            command input = sandbox_flail(seed, game_ticks(box.game));
            game_tick(box.game, (command){input.x, input.y, .fire = false});
        }
        game_view view = game_view_of(box.game);
        if (view.end == END_CRASHED) {
            bool is_on_rock = false;
            EACH_BODY(rock, box.world) {
                is_on_rock |= hl_overlaps_point(rock->turned, body_at(rock), view.crash_pixel);
            }
            assert_true(is_on_rock && view.tally.bites > 0);
            assert_true(hl_overlaps_point(view.ship.core, view.ship.hull.at, view.crash_pixel));
            crashes++;
        }
    }
    assert_true(crashes >= 8);
}

TEST(nothing_is_fast_enough_to_pass_through_a_bare_core) {
    for (int speed = 300; speed <= 900; speed += 50) {
        sandbox_start_empty();
        sandbox_wreck_hull(box.world, 0);
        sandbox_add_block((hl_box){400, SHIP_HOME.y - 20, 1, 40}, &MATERIAL_STONE,
                          (hl_point){-speed, 0});
        assert_non_null(sandbox_await(REST, EVENT_CRASH, SECOND));
    }
}

TEST(a_rock_hits_in_the_tick_in_which_it_passes_and_no_sooner) {
    sandbox_start_empty();
    sandbox_add_block((hl_box){SHIP_HOME.x + 60, SHIP_HOME.y - 20, 1, 40}, &MATERIAL_IRON,
                      (hl_point){-40 * SECOND, 0});
    assert_null(sandbox_await(REST, EVENT_BITE, 1));
    assert_non_null(sandbox_await(REST, EVENT_BITE, 1));
}

TEST(a_rock_met_head_on_throws_the_ship_out_of_its_way) {
    sandbox_start_empty();
    sandbox_add_rock(SHAPE_STONE_1, (hl_point){220, SHIP_HOME.y + 2}, (hl_point){-70, 0});
    sandbox_run(REST, 4 * SECOND);
    assert_int_equal(box.world->run.deeds.tally.bites, 1);
}

TEST(a_repair_grows_half_a_hull_from_the_core_outwards) {
    sandbox_start_empty();
    sandbox_wreck_hull(box.world, 0);
    const ship_shape *ship = box.world->hull.ship;
    items_set_adrift(box.world, false, vector_from_pixel(SHIP_HOME));
    sandbox_run(REST, 2 * SECOND);
    assert_int_equal(hull_pixels(), 9 + ship->area / 2);
    assert_true(hl_mask_get(box.world->hull.mask, ship->middle.x + 4, ship->middle.y));
    assert_false(hl_mask_get(box.world->hull.mask, 0, 0));
    assert_int_equal(hl_mask_parts(box.world->hull.mask, HL_CONNECT_8, NULL, 0), 1);
}

TEST(a_repair_waits_for_room) {
    sandbox_start_empty();
    sandbox_wreck_hull(box.world, 0);
    sandbox_add_block((hl_box){SHIP_HOME.x + 5, 100, 20, 200}, &MATERIAL_STONE, ORIGIN);
    box.world->run.ship.repair = box.world->hull.ship->area;
    assert_null(sandbox_await(REST, EVENT_BITE, 2 * SECOND));
    assert_true(hull_pixels() < 40);
    sandbox_run((command){.x = -15}, 2 * SECOND);
    assert_int_equal(hull_pixels(), box.world->hull.ship->area);
}

static void hollow_out(body *rock, hl_box on_screen) {
    hl_mask_fill(rock->mask, hl_box_moved(on_screen, point_reversed(body_at(rock))), false);
    fracture_divide(box.world, rock);
}

static int box_deaths_after(command input, int ticks) {
    sandbox_run(input, ticks);
    return game_view_of(box.game).box_deaths;
}

TEST(a_rock_counts_against_the_boxes_once_however_it_breaks_and_not_if_it_hits) {
    sandbox_start_empty();
    body *ring = sandbox_add_block(box_about(SHIP_HOME, 45), &MATERIAL_STONE, ORIGIN);
    hollow_out(ring, box_about(SHIP_HOME, 30));
    assert_int_equal(box_deaths_after(REST, 5), 1);

    hollow_out(ring, (hl_box){SHIP_HOME.x - 50, SHIP_HOME.y + 1, 100, 2});
    assert_int_equal(box.world->body_count, 2);
    assert_int_equal(box_deaths_after(REST, 5), 1);

    assert_int_equal(box_deaths_after((command){.y = -15, .ghost = true}, SECOND / 2), 0);
    assert_int_equal(box_deaths_after((command){.y = 15, .ghost = true}, 2 * SECOND), 0);
}

TEST(the_ground_has_no_box_to_count) {
    sandbox_start_still("glacier");
    sandbox_add_ground((hl_box){0, VOYAGE_TOP, FIELD_WIDTH, 20});
    sandbox_add_ground((hl_box){0, FIELD_HEIGHT - 20, FIELD_WIDTH, 20});
    assert_int_equal(box_deaths_after(REST, 5), 0);
    assert_int_equal(game_view_of(box.game).counts.box_hits, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bite_grows_with_the_closing_speed_and_takes_from_both),
        cmocka_unit_test(no_bite_is_wider_than_six),
        cmocka_unit_test(iron_bites_and_loses_nothing),
        cmocka_unit_test(a_rock_hits_in_the_tick_in_which_it_passes_and_no_sooner),
        cmocka_unit_test(iron_warns_and_then_grinds_the_hull_away_against_any_edge),
        cmocka_unit_test(a_flare_carves_for_half_a_second_and_loses_no_hull),
        cmocka_unit_test(any_bite_leaves_one_part_with_all_of_the_core),
        cmocka_unit_test(only_rock_on_the_core_ends_the_run_and_the_last_frame_shows_it),
        cmocka_unit_test(nothing_is_fast_enough_to_pass_through_a_bare_core),
        cmocka_unit_test(a_rock_met_head_on_throws_the_ship_out_of_its_way),
        cmocka_unit_test(a_repair_grows_half_a_hull_from_the_core_outwards),
        cmocka_unit_test(a_repair_waits_for_room),
        cmocka_unit_test(a_rock_counts_against_the_boxes_once_however_it_breaks_and_not_if_it_hits),
        cmocka_unit_test(the_ground_has_no_box_to_count),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
