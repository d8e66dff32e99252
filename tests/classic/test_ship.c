#include "classic/sandbox.h"
#include "support/test.h"

static const command RIGHT = {.x = COMMAND_FULL_TILT};

static hl_point flown_in_a_second(command input) {
    sandbox_clear();
    game->run.ship.position = vector_from_pixel((hl_point){20, 30});
    sandbox_run(12, input);
    hl_point from = ship_at(&game->run.ship);
    sandbox_run(TICKS_PER_SECOND, input);
    return point_subtract(ship_at(&game->run.ship), from);
}

TEST(flies_210_pixels_a_second_and_70_in_focus) {
    assert_int_equal(flown_in_a_second(RIGHT).x, 210);
    assert_int_equal(flown_in_a_second((command){.y = COMMAND_FULL_TILT}).y, 210);
    assert_in_range(flown_in_a_second((command){.x = COMMAND_FULL_TILT, .focus = true}).x, 69, 70);
    assert_in_range(flown_in_a_second((command){.x = 5}).x, 69, 70);
}

TEST(diagonals_are_no_faster) {
    hl_point flown = flown_in_a_second((command){.x = COMMAND_FULL_TILT, .y = COMMAND_FULL_TILT});
    assert_in_range(flown.x, 148, 149);
    assert_in_range(flown.y, 148, 149);
    assert_int_equal(flown_in_a_second((command){.x = INT8_MAX}).x, 210);
}

TEST(reaches_speed_in_70_ms_and_stops_in_50) {
    int32_t top = speed_from_pixels_per_second(210);
    sandbox_clear();
    sandbox_run(7, RIGHT);
    assert_true(game->run.ship.velocity.x < top);
    sandbox_run(1, RIGHT);
    assert_int_equal(game->run.ship.velocity.x, top);
    sandbox_run(5, (command){0});
    assert_true(game->run.ship.velocity.x > 0);
    sandbox_run(1, (command){0});
    assert_int_equal(game->run.ship.velocity.x, 0);
}

TEST(a_tap_in_focus_moves_one_pixel) {
    sandbox_clear();
    hl_point from = ship_at(&game->run.ship);
    sandbox_run(5, (command){.y = -COMMAND_FULL_TILT, .focus = true});
    sandbox_run(20, (command){.focus = true});
    assert_int_equal(ship_at(&game->run.ship).y, from.y - 1);
}

TEST(the_hull_stops_at_the_edges_of_the_field) {
    sandbox_clear();
    sandbox_run(600, (command){.x = -COMMAND_FULL_TILT, .y = -COMMAND_FULL_TILT});
    assert_int_equal(world_ship_bounds(game).x, 0);
    assert_int_equal(world_ship_bounds(game).y, FIELD_TOP);
    sandbox_run(600, (command){.x = COMMAND_FULL_TILT, .y = COMMAND_FULL_TILT});
    assert_int_equal(world_ship_bounds(game).x, FIELD_WIDTH - HULL_W);
    assert_int_equal(world_ship_bounds(game).y, FIELD_HEIGHT - HULL_H);
}

TEST(positions_round_down) {
    assert_int_equal(pixel_from_subpixels(-1), -1);
    assert_int_equal(pixel_from_subpixels(-SUBPIXELS), -1);
    assert_int_equal(pixel_from_subpixels(SUBPIXELS - 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flies_210_pixels_a_second_and_70_in_focus),
        cmocka_unit_test(diagonals_are_no_faster),
        cmocka_unit_test(reaches_speed_in_70_ms_and_stops_in_50),
        cmocka_unit_test(a_tap_in_focus_moves_one_pixel),
        cmocka_unit_test(the_hull_stops_at_the_edges_of_the_field),
        cmocka_unit_test(positions_round_down),
    };
    return cmocka_run_group_tests(tests, sandbox_open, sandbox_close);
}
