/* Masks from lines, polygons, RGBA bytes and packed bits, and refitting an image. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

#include <limits.h>

static const hl_box CANVAS = {-60, -60, 200, 200};

/* Sets the image that the header promises, and destroys both. */
static void assert_figure(hl_mask *mask, pixel_grid *expected) {
    const hl_box bounds = grid_bounds(expected);
    expected->size.x = bounds.x + bounds.w > 0 ? bounds.x + bounds.w : 0;
    expected->size.y = bounds.y + bounds.h > 0 ? bounds.y + bounds.h : 0;
    assert_true(mask_equals_grid(mask, expected));
    grid_destroy(expected);
    hl_mask_destroy(mask);
}

/* The way from the line's nearest point to the pixel is scaled by the line's squared length. */
static bool is_on_line(int x, int y, hl_point from, hl_point to, int64_t thickness) {
    const int64_t dx = to.x - from.x, dy = to.y - from.y;
    const int64_t scale = dx == 0 && dy == 0 ? 1 : dx * dx + dy * dy;
    int64_t along = (x - from.x) * dx + (y - from.y) * dy;
    along = along < 0 ? 0 : along > scale ? scale : along;
    const int64_t u = (x - from.x) * scale - along * dx, v = (y - from.y) * scale - along * dy;
    const int64_t room = thickness * thickness * scale * scale - 4 * (u * u + v * v);
    return room > 0 || (room == 0 && (v < 0 || (v == 0 && u < 0)));
}

static void check_line(random_stream *random) {
    const hl_point from = random_point(random, -30, 110);
    hl_point to = random_point(random, -30, 110);
    to.x = random_one_in(random, 4) ? from.x : to.x;
    to.y = random_one_in(random, 4) ? from.y : to.y;
    to = random_one_in(random, 6) ? AT(from.x + 12, from.y - 9) : to;
    const int thickness = random_between(random, 0, random_one_in(random, 2) ? 4 : 30);
    pixel_grid expected = grid_create(AT(0, 0), CANVAS);
    EACH_PIXEL (x, y, CANVAS) {
        *grid_cell(&expected, x, y) = is_on_line(x, y, from, to, thickness);
    }
    assert_figure(hl_mask_from_line(from, to, thickness), &expected);
}

TEST(a_line_agrees_with_the_oracle) {
    trial_each_kernel(150, check_line);
    assert_true(mask_was(hl_mask_from_line(AT(1, 1), AT(3, 1), 3), "11111/11111/11111"));
    assert_true(mask_was(hl_mask_from_line(AT(1, 1), AT(3, 1), 2), "01110/11110"));
}

TEST(a_line_of_no_length_agrees_with_the_oracle_at_every_thickness) {
    const hl_point at = {40, 40};
    for (int thickness = 0; thickness <= 70; thickness++) {
        pixel_grid expected = grid_create(AT(0, 0), CANVAS);
        EACH_PIXEL (x, y, CANVAS) {
            *grid_cell(&expected, x, y) = is_on_line(x, y, at, at, thickness);
        }
        assert_figure(hl_mask_from_line(at, at, thickness), &expected);
    }
}

TEST(erasing_a_line_two_thick_parts_a_mask_at_any_slope) {
    for (int i = -40; i <= 40; i++) {
        for (int steep = 0; steep < 2; steep++) {
            hl_mask *plate = mask_full(41, 41);
            const hl_point half = steep ? AT(i, 40) : AT(40, i);
            hl_mask *kerf = hl_mask_from_line(AT(-half.x, -half.y), half, 2);
            assert_true(hl_mask_erase(plate, AT(-20, -20), kerf, AT(0, 0)));
            assert_int_equal(hl_mask_parts(plate, HL_CONNECT_8, NULL, 0), 2);
            hl_mask_destroy(kerf);
            hl_mask_destroy(plate);
        }
    }
}

/* In half pixels, so that a centre is a whole number. */
static bool is_left_of_centre(hl_point top, hl_point bottom, int x, int y) {
    return top.y <= y && y < bottom.y &&
           (2 * (y - top.y) + 1) * (bottom.x - top.x) <= (2 * (x - top.x) + 1) * (bottom.y - top.y);
}

static void check_polygon(random_stream *random) {
    hl_point corners[8];
    const int count = random_between(random, 0, 8);
    const int reach = random_one_in(random, 2) ? 6 : 135;
    for (int i = 0; i < count; i++) {
        corners[i] = random_point(random, -reach / 3, reach);
    }
    pixel_grid expected = grid_create(AT(0, 0), CANVAS);
    for (int i = 0; i < count; i++) {
        const hl_point next = corners[(i + 1) % count];
        EACH_PIXEL (x, y, CANVAS) {
            *grid_cell(&expected, x, y) ^= is_left_of_centre(corners[i], next, x, y) ||
                                           is_left_of_centre(next, corners[i], x, y);
        }
    }
    assert_figure(hl_mask_from_polygon(corners, count), &expected);
}

TEST(a_polygon_agrees_with_the_oracle) {
    trial_each_kernel(100, check_polygon);
}

TEST(figures_reach_the_limits_and_no_further) {
    const int last = HL_MAX_SIDE - 1;
    hl_mask *out = hl_mask_from_line(AT(HL_MAX_REACH - last, -9), AT(HL_MAX_REACH, 9), 1);
    assert_box(hl_mask_bounds(out), HL_MAX_REACH - last, -9, HL_MAX_SIDE, 19);
    assert_point(hl_mask_size(out), HL_MAX_SIDE, 10);
    assert_refused(hl_mask_from_line_into(out, AT(0, 0), AT(HL_MAX_SIDE, 0), 1), "too large");
    assert_refused(hl_mask_from_line_into(out, AT(INT_MIN, 0), AT(INT_MAX, 0), INT_MAX), "large");
    assert_refused(hl_mask_from_line_into(out, AT(INT_MIN, 0), AT(INT_MIN, 0), 9), "origin");
    assert_refused(hl_mask_from_line_into(out, AT(0, 0), AT(1, 1), -1), "thickness");
    assert_refused(hl_mask_from_polygon_into(out, NULL, 3), "NULL");
    assert_refused(hl_mask_from_polygon_into(out, &AT(0, 0), -1), "count");
    assert_refused(hl_mask_refit(out, (hl_box){-1, 0, 9, 9}), "origin");
    assert_refused(hl_mask_refit(out, (hl_box){0, 0, 9, -9}), "negative");
    assert_box(hl_mask_bounds(out), HL_MAX_REACH - last, -9, HL_MAX_SIDE, 19);
    assert_true(hl_mask_from_polygon_into(out, NULL, 0));
    assert_true(mask_was(out, "0"));
}

static void check_rgba(random_stream *random) {
    const hl_point size = random_point(random, 0, 70);
    const int pitch = 4 * size.x + random_between(random, 0, 3);
    const int thresholds[] = {0, 16, 127, 254, 255};
    const int threshold = thresholds[random_between(random, 0, 4)];
    static uint8_t pixels[70 * (4 * 70 + 3)];
    for (int i = 0; i < pitch * size.y; i++) {
        pixels[i] = (uint8_t)(threshold + random_between(random, -2, 2));
    }
    pixel_grid expected = grid_create(size, (hl_box){0, 0, size.x, size.y});
    EACH_PIXEL (x, y, expected.box) {
        *grid_cell(&expected, x, y) = pixels[y * pitch + 4 * x + 3] > threshold;
    }
    hl_mask *mask = hl_mask_from_rgba(pixels, size.x, size.y, pitch, (uint8_t)threshold);
    assert_true(mask_equals_grid(mask, &expected));
    hl_mask_destroy(mask);
    grid_destroy(&expected);
}

TEST(rgba_is_solid_where_its_last_byte_is_above_the_threshold) {
    trial_each_kernel(50, check_rgba);
}

static void check_bits(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 130);
    const hl_point corner = random_point(random, -20, 20);
    const hl_point size = random_point(random, 0, 140);
    const hl_box area = {corner.x, corner.y, size.x, size.y};
    const int row_bytes = (area.w + 7) / 8;
    uint8_t bits[140][20];
    memset(bits, 0xFF, sizeof bits);
    hl_mask_to_bits(specimen.mask, area, bits[0], sizeof *bits);
    pixel_grid expected = grid_cropped(&specimen.grid, area);
    EACH_PIXEL (x, y, ((hl_box){0, 0, 8 * row_bytes + 8, area.h})) {
        assert_int_equal(bits[y][x / 8] >> x % 8 & 1,
                         x / 8 == row_bytes || grid_get(&expected, x, y));
        bits[y][x / 8] |= (uint8_t)((x >= area.w) << x % 8);
    }
    assert_true(hl_mask_from_bits_into(specimen.mask, bits[0], area.w, area.h, sizeof *bits));
    assert_true(mask_equals_grid(specimen.mask, &expected));
    grid_destroy(&expected);
    specimen_destroy(&specimen);
}

TEST(packed_bits_go_out_and_come_back) {
    trial_each_kernel(100, check_bits);
    assert_refused(hl_mask_from_bits((const uint8_t *)"ab", 9, 1, 1), "a row's 2 bytes");
}

TEST(a_scaled_mask_can_be_edited_all_over_once_it_is_refitted) {
    hl_mask *small = mask_of("10/01");
    const hl_transform twice = {HL_FIXED_ONE, HL_FIXED_ONE, 2 * HL_FIXED_ONE, 2 * HL_FIXED_ONE, 0,
                                false,        false};
    hl_mask *large = hl_mask_transform(small, &twice);
    assert_true(hl_mask_set(large, 2, -1, true));
    assert_false(hl_mask_get(large, 2, -1));
    assert_true(hl_mask_refit(large, hl_mask_bounds(large)) && hl_mask_set(large, 3, 0, true));
    assert_true(mask_was(large, "1101/1100/0011/0011"));
    hl_mask_destroy(small);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_agrees_with_the_oracle),
        cmocka_unit_test(a_line_of_no_length_agrees_with_the_oracle_at_every_thickness),
        cmocka_unit_test(erasing_a_line_two_thick_parts_a_mask_at_any_slope),
        cmocka_unit_test(a_polygon_agrees_with_the_oracle),
        cmocka_unit_test(figures_reach_the_limits_and_no_further),
        cmocka_unit_test(rgba_is_solid_where_its_last_byte_is_above_the_threshold),
        cmocka_unit_test(packed_bits_go_out_and_come_back),
        cmocka_unit_test(a_scaled_mask_can_be_edited_all_over_once_it_is_refitted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
