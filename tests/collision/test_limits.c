/* Each limit, at its edge and just past it, and the ends of int. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>

TEST(boxes_agree_with_their_pixels) {
    random_stream random = {1};
    const hl_box world = {-6, -6, 20, 20};
    for (int i = 0; i < 3000; i++) {
        const hl_point p = random_point(&random, -6, 6);
        const hl_point q = random_point(&random, -6, 6);
        const hl_point sides = random_point(&random, -1, 7);
        const hl_box a = {p.x, p.y, sides.x, sides.y};
        const hl_box b = {q.x, q.y, sides.y + 1, 4};
        const hl_box shared = hl_box_intersection(a, b);
        bool any = false;
        EACH_PIXEL (x, y, world) {
            assert_int_equal(box_holds(shared, x, y), box_holds(a, x, y) && box_holds(b, x, y));
            any |= box_holds(shared, x, y);
        }
        assert_int_equal(hl_boxes_overlap(a, b), any);
    }
}

TEST(boxes_may_reach_past_the_ends_of_int) {
    const hl_box last = {INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    const hl_box first = {INT_MIN, INT_MIN, INT_MAX, INT_MAX};
    assert_false(hl_boxes_overlap(first, last));
    assert_box(hl_box_intersection(first, last), 0, 0, 0, 0);
    assert_box(hl_box_moved((hl_box){1, 2, 3, 4}, (hl_point){-5, 7}), -4, 9, 3, 4);
    assert_box(hl_box_grown((hl_box){1, 2, 3, 4}, 2), -1, 0, 7, 8);
    assert_box(hl_box_intersection(last, (hl_box){5, INT_MAX, INT_MAX, 2}), INT_MAX, INT_MAX, 5, 2);
    assert_false(hl_boxes_overlap(first, (hl_box){INT_MIN, INT_MIN, INT_MIN, INT_MIN}));
}

TEST(the_ends_of_int_do_not_wrap_around) {
    const hl_point low = {INT_MIN, INT_MIN};
    const hl_point high = {INT_MAX, INT_MAX};
    hl_mask *disc = hl_mask_from_circle(9);
    hl_mask *other = hl_mask_copy(disc);
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        assert_false(hl_overlaps(disc, low, disc, high) || hl_overlaps(disc, high, disc, low));
        assert_false(hl_overlaps(disc, AT(INT_MAX, 0), disc, AT(INT_MIN, 0)));
        assert_false(hl_overlaps(disc, AT(0, INT_MIN), disc, AT(0, INT_MAX)));
        assert_int_equal(hl_overlap_area(disc, high, disc, low), 0);
        assert_int_equal(hl_overlap_area(disc, high, disc, high), hl_mask_count(disc));
    }
    assert_false(hl_mask_get(disc, INT_MIN, 9) || hl_mask_get(disc, 9, INT_MAX));
    assert_false(hl_overlaps_point(disc, high, AT(INT_MIN + 8, INT_MIN + 8)));
    assert_false(hl_overlaps_box(disc, high, (hl_box){INT_MIN, INT_MIN, 99, 99}));
    assert_true(hl_overlaps_box(disc, high, (hl_box){99, 99, INT_MAX, INT_MAX}));
    assert_false(hl_overlaps_circle(disc, high, (hl_circle){low, INT_MAX}));
    assert_true(hl_overlaps_circle(disc, AT(INT_MAX, -9), (hl_circle){{0, 0}, INT_MAX}));
    assert_false(hl_overlaps_circle(disc, AT(INT_MAX, -8), (hl_circle){{0, 0}, INT_MAX}));
    assert_false(hl_nearest(disc, low, disc, high, INT_MAX, NULL));
    assert_false(hl_nearest(disc, AT(-18, -18), disc, high, INT_MAX, NULL));
    assert_true(hl_sweep(disc, high, low, disc, high, NULL));
    assert_true(hl_separation(disc, high, disc, high, INT_MAX, NULL));
    assert_true(hl_mask_erase(other, low, disc, high));
    assert_true(hl_mask_fill(other, (hl_box){INT_MIN, 0, INT_MAX, INT_MAX}, false));
    assert_true(hl_mask_hash(other) == hl_mask_hash(disc));
    assert_true(mask_was(hl_mask_crop(disc, (hl_box){INT_MIN, INT_MAX, 9, 9}), "0"));
    hl_mask_destroy(other);
    hl_mask_destroy(disc);
}

TEST(the_nearest_pixels_may_be_very_far_apart) {
    hl_mask *square = mask_full(3, 3);
    hl_gap gap;
    assert_true(hl_nearest(square, AT(-(1 << 29), 0), square, AT(1 << 29, 1 << 30), INT_MAX, &gap));
    assert_point(gap.on_a, 2 - (1 << 29), 2);
    assert_point(gap.on_b, 1 << 29, 1 << 30);
    assert_true(gap.squared == 2 * (int64_t)((1 << 30) - 2) * ((1 << 30) - 2));
    assert_false(hl_nearest(square, AT(0, 0), square, AT(0, 0), -1, NULL));
    hl_mask_destroy(square);
}

/* A path through the origin repeats with each multiple of its step, so a short stretch of it, which
 * the oracle can walk, must give the same hit as the whole. */
TEST(a_sweep_across_all_of_int_is_quick_and_exact) {
    random_stream random = {2};
    int hits = 0;
    for (int i = 0; i < 200; i++) {
        mask_specimen a = specimen_random(&random, 12);
        mask_specimen b = specimen_random(&random, 12);
        const hl_point step = random_point(&random, -7, 7);
        const hl_point b_at = random_point(&random, -6, 6);
        const int far = INT_MAX / 7;
        hl_hit hit = {0};
        hl_hit expected;
        const bool found = hl_sweep(a.mask, AT(-far * step.x, -far * step.y),
                                    AT(far * step.x, far * step.y), b.mask, b_at, &hit);
        assert_int_equal(found,
                         oracle_sweep(&a.grid, AT(-30 * step.x, -30 * step.y),
                                      AT(30 * step.x, 30 * step.y), &b.grid, b_at, &expected));
        if (found) {
            assert_point(hit.free_at, expected.free_at.x, expected.free_at.y);
            assert_point(hit.hit_at, expected.hit_at.x, expected.hit_at.y);
            hits++;
        }
        specimen_destroy(&b);
        specimen_destroy(&a);
    }
    assert_true(hits > 50);
}

TEST(the_longest_side_works_and_one_more_is_refused) {
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        hl_mask *wide = mask_full(HL_MAX_SIDE, 70);
        hl_mask *tall = hl_mask_rotate(wide, 16384);
        assert_box(hl_mask_bounds(tall), 8157, -8157, 70, HL_MAX_SIDE);
        assert_int_equal(hl_overlap_area(wide, AT(0, 0), tall, AT(0, 0)), 70 * 70);
        assert_int_equal(hl_overlap_area(wide, AT(0, 0), wide, AT(0, 0)), HL_MAX_SIDE * 70);
        assert_int_equal(hl_overlap_area(tall, AT(0, 0), tall, AT(0, 1)), (HL_MAX_SIDE - 1) * 70);
        assert_int_equal(hl_overlap_area(wide, AT(0, 0), wide, AT(HL_MAX_SIDE - 1, 69)), 1);
        assert_true(hl_overlaps(wide, AT(HL_MAX_SIDE - 1, 69), wide, AT(0, 0)));
        assert_true(hl_nearest(wide, AT(0, 0), wide, AT(HL_MAX_SIDE + 4, 0), 5, NULL));
        assert_false(hl_nearest(wide, AT(HL_MAX_SIDE + 5, 0), wide, AT(0, 0), 5, NULL));
        assert_refused(hl_mask_grow(wide, 1), "16386 x 72");
        assert_int_equal(hl_mask_count(wide), HL_MAX_SIDE * 70);
        assert_refused(hl_mask_convolve(wide, tall), "too large");
        hl_mask_destroy(tall);
        hl_mask_destroy(wide);
    }
    assert_refused(hl_mask_create(1, HL_MAX_SIDE + 1), "at most 16384");
    assert_refused(hl_mask_from_circle(HL_MAX_SIDE / 2), "16385 x 16385");
    assert_refused(hl_mask_from_circle(INT_MAX), "too large");
}

TEST(a_result_that_is_too_large_or_too_far_is_refused) {
    hl_mask *dot = mask_of("1");
    hl_transform stretch = {.scale_x = HL_MAX_SIDE * HL_FIXED_ONE, .scale_y = HL_FIXED_ONE};
    hl_mask *line = hl_mask_transform(dot, &stretch);
    assert_box(hl_mask_bounds(line), 0, 0, HL_MAX_SIDE, 1);
    stretch.scale_x = (HL_MAX_SIDE + 2) * HL_FIXED_ONE;
    assert_refused(hl_mask_transform(dot, &stretch), "too large");
    stretch.scale_x = stretch.scale_y = INT32_MAX;
    assert_refused(hl_mask_transform(line, &stretch), "too large");
    assert_refused(hl_mask_grow(dot, INT_MAX), "too large");

    hl_transform away = {.scale_x = 16 * HL_FIXED_ONE, .scale_y = HL_FIXED_ONE};
    away.pivot_x = 17476 * HL_FIXED_ONE;
    hl_mask *far = hl_mask_transform(dot, &away);
    assert_box(hl_mask_bounds(far), 4 - HL_MAX_REACH, 0, 16, 1);
    assert_refused(hl_mask_set(far, 0, 0, true), "too large");
    assert_refused(hl_mask_grow(far, 5), "from its origin");
    assert_true(hl_mask_grow(far, 4));
    away.pivot_x += HL_FIXED_ONE;
    assert_refused(hl_mask_transform(dot, &away), "from its origin");
    hl_mask_destroy(far);
    hl_mask_destroy(line);
    hl_mask_destroy(dot);
}

TEST(bad_arguments_are_named) {
    const uint8_t bytes[16] = {0};
    const hl_box outside = {1, 0, 2, 1};
    hl_mask *mask = mask_of("11");
    hl_scene *scene = hl_scene_create();
    assert_refused(hl_mask_create(-1, 4), "negative");
    assert_refused(hl_mask_from_bytes(NULL, 2, 2, 2, 0), "pixels is NULL");
    assert_refused(hl_mask_from_bytes(bytes, 4, 2, 3, 0), "pitch of 3");
    assert_refused(hl_mask_from_pixels(bytes, 2, 2, 7, (hl_pixel_rule){0}), "pitch of 7");
    assert_refused(hl_mask_from_circle(-1), "radius");
    assert_refused(hl_mask_rotate(NULL, 0), "mask is NULL");
    assert_refused(hl_mask_rotate_into(mask, mask, 0), "both the input and the output");
    assert_refused(hl_mask_transform(mask, NULL), "transform is NULL");
    assert_refused(hl_mask_transform(mask, &(hl_transform){.scale_x = 63, .scale_y = 64}), "scale");
    assert_refused(hl_mask_draw(mask, AT(0, 0), mask, AT(1, 0)), "both");
    assert_refused(hl_mask_shrink(mask, -1), "radius");
    assert_refused(hl_mask_reserve(mask, 1, HL_MAX_SIDE + 1), "too large");
    assert_refused(hl_mask_take_part(mask, (hl_connectivity)4), "connectivity");
    assert_refused(hl_sheet_from_grid(mask, 0, 1, 1), "no frame of 0 x 1");
    assert_refused(hl_sheet_from_grid(mask, 1, 1, 65537), "angles");
    assert_refused(hl_sheet_from_boxes(mask, &outside, 1, 1), "frame 0");
    assert_refused(hl_scene_place(scene, NULL, HL_MAX_SPRITES + 1), "16777216");
    assert_refused(hl_scene_place(scene, NULL, 1), "sprites is NULL");
    assert_true(mask_was(mask, "11"));
    hl_scene_destroy(scene);
    hl_scene_destroy(NULL);
    hl_sheet_destroy(NULL);
    hl_mask_destroy(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_agree_with_their_pixels),
        cmocka_unit_test(boxes_may_reach_past_the_ends_of_int),
        cmocka_unit_test(the_ends_of_int_do_not_wrap_around),
        cmocka_unit_test(the_nearest_pixels_may_be_very_far_apart),
        cmocka_unit_test(a_sweep_across_all_of_int_is_quick_and_exact),
        cmocka_unit_test(the_longest_side_works_and_one_more_is_refused),
        cmocka_unit_test(a_result_that_is_too_large_or_too_far_is_refused),
        cmocka_unit_test(bad_arguments_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
