/* The sweep against a turning mask. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>

static int misses, stepped_into, turned_into;

static void check_turning(random_stream *random) {
    mask_specimen a = specimen_worn(random, random_one_in(random, 20) ? 24 : 6);
    mask_specimen b = specimen_worn(random, 20);
    const hl_point b_at = random_point(random, -999, 999);
    hl_spin spin = {.pose = random_transform(random, b.grid.size)};
    hl_mask *posed = hl_mask_transform(b.mask, &spin.pose);
    const hl_box around = hl_box_grown(hl_box_moved(hl_mask_bounds(posed), b_at), 6);
    for (int i = 0; i < 3; i++) {
        spin.turn = i == 0 ? 0 : random_between(random, -6000, 6000);
        const hl_point from = random_pixel(random, hl_box_grown(around, i == 1 ? 60 : 0));
        const hl_point to = random_one_in(random, 4) ? from : random_pixel(random, around);
        hl_hit ours, expected;
        hl_angle angle, expected_angle;
        const bool found = hl_sweep_turning(a.mask, from, to, b.mask, b_at, &spin, &ours, &angle);
        assert_int_equal(found, oracle_sweep_turning(&a.grid, from, to, &b.grid, b_at, &spin,
                                                     &expected, &expected_angle));
        assert_true(!found || (angle == expected_angle && trial_hits_agree(&ours, &expected)));
        ++*(!found ? &misses : ours.started_overlapping ? &turned_into : &stepped_into);
    }
    hl_mask_destroy(posed);
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(a_turning_sweep_agrees_with_the_oracle) {
    trial_each_kernel(300, check_turning);
    assert_true(misses > 20 && stepped_into > 20 && turned_into > 20);
}

enum { TURN_A_FRAME = 65536 * 20 / 360, MOMENTS = 200 };

/* Whether a bullet touches the blade at one of many moments of the frame. */
static bool ever_touches(const hl_mask *bullet, hl_point from, hl_point by, const hl_sheet *poses) {
    for (int i = 0; i <= MOMENTS; i++) {
        const hl_point at = hl_point_from_floats(from.x + 0.5 + (double)by.x * i / MOMENTS,
                                                 from.y + 0.5 + (double)by.y * i / MOMENTS);
        const hl_mask *blade = hl_sheet_mask(poses, 0, (hl_angle)(TURN_A_FRAME * i / MOMENTS));
        if (hl_overlaps(bullet, at, blade, AT(0, 0))) {
            return true;
        }
    }
    return false;
}

/* Where a graze within a pixel decides, either answer is fair. So a bullet that hits even when it
 * is smaller must be found, and one that misses even when it is larger must not. */
TEST(a_blade_at_20_degrees_a_frame_misses_no_bullet_and_invents_none) {
    hl_mask *blade = mask_full(120, 3);
    hl_sheet *poses = hl_sheet_from_grid(blade, 120, 3, 1440);
    hl_mask *const bullets[] = {mask_full(1, 1), mask_full(3, 3), mask_full(5, 5)};
    const hl_spin spin = {hl_transform_about_center(120, 3, 0), TURN_A_FRAME};
    random_stream random = {1};
    int sure_hits = 0, missed_by_last_pose = 0;
    for (int i = 0; i < 4000; i++) {
        const hl_point from = random_pixel(&random, (hl_box){-10, -30, 140, 60});
        const hl_point by = random_point(&random, -12, 12);
        const hl_point to = {from.x + by.x, from.y + by.y};
        const bool found =
            hl_sweep_turning(bullets[1], from, to, blade, AT(0, 0), &spin, NULL, NULL);
        assert_true(!found || ever_touches(bullets[2], AT(from.x - 1, from.y - 1), by, poses));
        if (ever_touches(bullets[0], AT(from.x + 1, from.y + 1), by, poses)) {
            assert_true(found);
            sure_hits++;
            missed_by_last_pose += !hl_sweep(bullets[1], from, to,
                                             hl_sheet_mask(poses, 0, TURN_A_FRAME), AT(0, 0), NULL);
        }
    }
    assert_true(sure_hits > 800 && missed_by_last_pose > 200);
    for (int i = 0; i < 3; i++) {
        hl_mask_destroy(bullets[i]);
    }
    hl_sheet_destroy(poses);
    hl_mask_destroy(blade);
}

TEST(a_turning_sweep_may_come_from_the_ends_of_int) {
    hl_mask *disc = hl_mask_from_circle(9);
    hl_spin spin = {hl_transform_about_center(19, 19, 0), INT_MIN};
    const hl_point low = {INT_MIN, INT_MIN}, high = {INT_MAX, INT_MAX};
    assert_true(hl_sweep_turning(disc, low, high, disc, AT(0, 0), &spin, NULL, NULL));
    assert_false(hl_sweep_turning(disc, low, high, disc, AT(0, 99), &spin, NULL, NULL));
    spin.pose.scale_y = 0;
    assert_false(hl_sweep_turning(disc, low, high, disc, AT(0, 0), &spin, NULL, NULL));
    hl_mask_destroy(disc);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_turning_sweep_agrees_with_the_oracle),
        cmocka_unit_test(a_blade_at_20_degrees_a_frame_misses_no_bullet_and_invents_none),
        cmocka_unit_test(a_turning_sweep_may_come_from_the_ends_of_int),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
