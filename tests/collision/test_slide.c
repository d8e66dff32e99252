/* Move and slide. */
#include "collision/support/expect.h"
#include "collision/support/hills.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

static const hl_gait GAIT = {.step_up = 3, .snap_down = 3};

static int floors, walls, ceilings, burials;

static void check_slide(random_stream *random) {
    mask_specimen a = specimen_worn(random, 8);
    mask_specimen b = specimen_worn(random, 70);
    const hl_point b_at = random_point(random, -999, 999);
    for (int i = 0; i < 10; i++) {
        const hl_box around = hl_box_grown(hl_box_moved(hl_mask_bounds(b.mask), b_at), 8);
        const hl_point from = random_pixel(random, around);
        const hl_point to = random_pixel(random, around);
        const hl_point steps = random_point(random, 0, 5);
        const hl_gait gait = {steps.x, steps.y};
        hl_footing ours = {0}, expected = {0};
        const bool moved = hl_slide(a.mask, from, to, gait, b.mask, b_at, &ours);
        assert_int_equal(moved, oracle_slide(&a.grid, from, to, gait, &b.grid, b_at, &expected));
        assert_footing(ours, expected);
        assert_true(!moved || oracle_area(&a.grid, ours.at, &b.grid, b_at, NULL) == 0);
        floors += ours.floor;
        walls += ours.wall;
        ceilings += ours.ceiling;
        burials += !moved;
    }
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(sliding_agrees_with_the_oracle_and_never_ends_inside) {
    trial_each_kernel(150, check_slide);
    assert_true(floors > 50 && walls > 50 && ceilings > 50 && burials > 50);
}

static hl_footing walk(const hl_mask *walker, hl_point from, int dx, int dy,
                       const hl_mask *ground) {
    hl_footing footing;
    assert_true(
        hl_slide(walker, from, AT(from.x + dx, from.y + dy), GAIT, ground, AT(0, 0), &footing));
    assert_false(hl_overlaps(walker, footing.at, ground, AT(0, 0)));
    return footing;
}

TEST(a_walker_keeps_to_the_hills_at_any_speed_and_never_jitters) {
    hl_mask *hills = hills_mask(1500, 300);
    hl_mask *const walkers[] = {mask_full(7, 14), hl_mask_from_circle(5), mask_of("1")};
    for (int i = 0; i < 3 * 8; i++) {
        const hl_mask *walker = walkers[i % 3];
        const int speed = i / 3 < 4 ? i / 3 + 1 : 3 - i / 3;
        hl_point at = walk(walker, AT(speed > 0 ? 10 : 1480, 0), 0, 300, hills).at;
        for (int frame = 0; frame < 350; frame++) {
            const hl_footing footing = walk(walker, at, speed, frame % 2, hills);
            /* It is always just where it would land if it were dropped there. */
            const hl_point landing = walk(walker, AT(at.x + speed, 0), 0, 300, hills).at;
            assert_footing(footing, ((hl_footing){landing, .floor = true}));
            at = footing.at;
        }
    }
    for (int i = 0; i < 3; i++) {
        hl_mask_destroy(walkers[i]);
    }
    hl_mask_destroy(hills);
}

TEST(a_walker_walks_out_of_a_v_and_off_a_peak_or_else_can_jump) {
    hl_mask *walker = hl_mask_from_circle(3);
    for (int slope = 1; slope <= 8; slope++) {
        const int y = 200 - 20 * slope;
        const hl_point zigzag[] = {{0, y},    {20, 200}, {40, y}, {60, 200},
                                   {80, 200}, {80, 220}, {0, 220}};
        hl_mask *ground = hl_mask_from_polygon(zigzag, 7);
        const hl_footing in_v = walk(walker, AT(17, 0), 0, 300, ground);
        const hl_footing out = walk(walker, in_v.at, 20, 1, ground);
        assert_true(in_v.floor && out.floor);
        assert_int_equal(out.wall, slope > GAIT.step_up);
        assert_int_equal(out.at.x == 37, slope <= GAIT.step_up);
        assert_int_equal(walk(walker, out.at, 0, -9, ground).at.y, out.at.y - 9);

        const hl_footing on_peak = walk(walker, AT(37, 0), 0, 300, ground);
        assert_true(on_peak.floor);
        assert_int_equal(walk(walker, on_peak.at, -9, 1, ground).at.x, 28);
        assert_int_equal(walk(walker, on_peak.at, 9, 1, ground).at.x, 46);
        hl_mask_destroy(ground);
    }
    hl_mask_destroy(walker);
}

TEST(what_was_touched_is_reported_and_the_rest_of_the_move_is_kept) {
    hl_mask *room = mask_full(40, 40);
    hl_mask *walker = mask_full(4, 4);
    assert_true(hl_mask_fill(room, (hl_box){10, 10, 20, 20}, false));
    assert_footing(walk(walker, AT(20, 12), 3, -9, room),
                   ((hl_footing){{23, 10}, .ceiling = true}));
    assert_footing(walk(walker, AT(24, 12), 9, 5, room), ((hl_footing){{26, 17}, .wall = true}));
    assert_footing(walk(walker, AT(20, 24), -5, 9, room), ((hl_footing){{15, 26}, .floor = true}));
    assert_footing(walk(walker, AT(20, 28), 0, 0, room), ((hl_footing){{20, 26}, .floor = true}));
    assert_false(hl_slide(walker, AT(2, 2), AT(9, 9), GAIT, room, AT(0, 0), NULL));
    hl_mask_destroy(walker);
    hl_mask_destroy(room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sliding_agrees_with_the_oracle_and_never_ends_inside),
        cmocka_unit_test(a_walker_keeps_to_the_hills_at_any_speed_and_never_jitters),
        cmocka_unit_test(a_walker_walks_out_of_a_v_and_off_a_peak_or_else_can_jump),
        cmocka_unit_test(what_was_touched_is_reported_and_the_rest_of_the_move_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
