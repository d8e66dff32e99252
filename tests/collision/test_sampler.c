/* The sampler against trigonometry in doubles. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

#include <math.h>

#define RADIANS_PER_UNIT (6.283185307179586 / 65536)

TEST(every_sine_and_cosine_is_correctly_rounded) {
    for (int angle = 0; angle < 65536; angle++) {
        const hl_transform turn = hl_transform_about_center(0, 0, (hl_angle)angle);
        hl_sampler sampler;
        assert_true(hl_sampler_from_transform(&turn, &sampler));
        const double c = cos(angle * RADIANS_PER_UNIT) * 4294967296.0;
        const double s = sin(angle * RADIANS_PER_UNIT) * 4294967296.0;
        assert_true(fabs((double)sampler.u_per_x - c) <= 0.50001);
        assert_true(fabs((double)sampler.u_per_y - s) <= 0.50001);
        assert_true(sampler.v_per_y == sampler.u_per_x && sampler.v_per_x == -sampler.u_per_y);
    }
}

static bool is_floor_of(int whole, double value) {
    return value > whole - 1e-6 && value < whole + 1 + 1e-6;
}

TEST(samples_agree_with_doubles_except_at_ties) {
    random_stream random = {1};
    for (int i = 0; i < 20000; i++) {
        const hl_transform t = random_transform(&random, random_point(&random, 0, 500));
        const hl_point pixel = random_point(&random, -600, 600);
        hl_sampler sampler;
        assert_true(hl_sampler_from_transform(&t, &sampler));
        const double c = cos(t.angle * RADIANS_PER_UNIT);
        const double s = sin(t.angle * RADIANS_PER_UNIT);
        const double dx = pixel.x + 0.5 - t.pivot_x / 65536.0;
        const double dy = pixel.y + 0.5 - t.pivot_y / 65536.0;
        const double u = (c * dx + s * dy) * (t.flip_x ? -65536.0 : 65536.0) / t.scale_x;
        const double v = (c * dy - s * dx) * (t.flip_y ? -65536.0 : 65536.0) / t.scale_y;
        const hl_point source = hl_sample(&sampler, pixel.x, pixel.y);
        assert_true(is_floor_of(source.x, u + t.pivot_x / 65536.0));
        assert_true(is_floor_of(source.y, v + t.pivot_y / 65536.0));
    }
}

TEST(a_turn_is_clockwise) {
    hl_mask *arrow = mask_of("010/000/000");
    assert_true(mask_was(hl_mask_rotate(arrow, hl_angle_from_degrees(90)), "000/001/000"));
    hl_mask_destroy(arrow);
}

TEST(right_angles_and_flips_lose_no_pixel_about_any_pivot) {
    random_stream random = {2};
    for (int i = 0; i < 300; i++) {
        mask_specimen source = specimen_random(&random, 70);
        hl_transform transform = random_transform(&random, source.grid.size);
        transform.angle &= 0xC000;
        transform.scale_x = transform.scale_y = HL_FIXED_ONE;
        hl_mask *turned = hl_mask_transform(source.mask, &transform);
        assert_int_equal(hl_mask_count(turned), hl_mask_count(source.mask));
        hl_mask_destroy(turned);
        specimen_destroy(&source);
    }
}

static void check_transform(const mask_specimen *source, const hl_transform *transform) {
    mask_specimen result = {grid_transformed(&source->grid, transform), NULL};
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        hl_mask_destroy(result.mask);
        result.mask = hl_mask_transform(source->mask, transform);
        assert_non_null(result.mask);
        assert_true(mask_equals_grid(result.mask, &result.grid));
    }
    specimen_destroy(&result);
}

TEST(every_kernel_follows_the_sampler) {
    random_stream random = {3};
    for (int i = 0; i < 200; i++) {
        mask_specimen source = specimen_random(&random, i % 8 == 0 ? 260 : 70);
        const hl_transform transform = random_transform(&random, source.grid.size);
        check_transform(&source, &transform);
        specimen_destroy(&source);
    }
}

/* A shape with a short outline is turned by that, and sampled only in the rows where it passes
 * through a pixel's centre, as it does at 45 degrees. */
TEST(plain_shapes_follow_the_sampler_however_they_are_turned) {
    static const int OFF_EIGHTHS[] = {0, 0, 10, 11, -11, 1000, 2731, 5461};
    random_stream random = {5};
    for (int i = 0; i < 256; i++) {
        mask_specimen source = specimen_random(&random, 140);
        hl_transform transform = random_transform(&random, source.grid.size);
        transform.scale_x = transform.scale_y = HL_FIXED_ONE;
        transform.angle = (hl_angle)(i / 8 * 8192 + OFF_EIGHTHS[i % 8]);
        check_transform(&source, &transform);
        specimen_destroy(&source);
    }
}

TEST(extreme_scales_and_distant_pivots_follow_the_sampler) {
    random_stream random = {4};
    for (int i = 0; i < 150; i++) {
        mask_specimen source = specimen_random(&random, i % 2 ? 6 : 300);
        hl_transform transform = random_transform(&random, source.grid.size);
        const int widest = i % 2 ? 30 * HL_FIXED_ONE : HL_FIXED_ONE / 4;
        transform.scale_x = i % 3 ? random_between(&random, HL_MIN_SCALE, widest) : HL_MIN_SCALE;
        transform.scale_y = random_between(&random, HL_MIN_SCALE, widest);
        if (i % 4 == 0) {
            transform.pivot_x = random_between(&random, INT32_MIN, INT32_MAX);
            transform.pivot_y = random_between(&random, INT32_MIN, INT32_MAX);
        }
        check_transform(&source, &transform);
        specimen_destroy(&source);
    }
}

TEST(floats_convert_as_the_header_says) {
    assert_int_equal(hl_angle_from_degrees(-90), 49152);
    assert_int_equal(hl_angle_from_degrees(360e9 + 45), 8192);
    assert_int_equal(hl_angle_from_degrees(359.999), 0);
    assert_int_equal(hl_angle_from_degrees(0.003), 1);
    assert_int_equal(hl_angle_from_degrees(1e22), hl_angle_from_degrees(280));
    assert_int_equal(hl_angle_from_degrees(NAN), 0);
    assert_int_equal(hl_angle_from_degrees(-INFINITY), 0);
    assert_int_equal(hl_fixed_from_float(-1.5), -98304);
    assert_int_equal(hl_fixed_from_float(0.99999999), 65536);
    assert_int_equal(hl_fixed_from_float(1e9), INT32_MAX);
    assert_point(hl_point_from_floats(-3, -3.01), -3, -4);
    assert_point(hl_point_from_floats(-1e30, INFINITY), INT32_MIN, INT32_MAX);
    assert_point(hl_point_from_floats(NAN, 2.9), 0, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sine_and_cosine_is_correctly_rounded),
        cmocka_unit_test(samples_agree_with_doubles_except_at_ties),
        cmocka_unit_test(a_turn_is_clockwise),
        cmocka_unit_test(right_angles_and_flips_lose_no_pixel_about_any_pivot),
        cmocka_unit_test(every_kernel_follows_the_sampler),
        cmocka_unit_test(plain_shapes_follow_the_sampler_however_they_are_turned),
        cmocka_unit_test(extreme_scales_and_distant_pivots_follow_the_sampler),
        cmocka_unit_test(floats_convert_as_the_header_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
