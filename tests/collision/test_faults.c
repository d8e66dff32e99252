/* Faults that other mask libraries have shipped. Those that need a surface are in
 * test_surfaces.c, and the broad phase's is in test_scene.c. */
#include "collision/support/expect.h"

TEST(drawing_is_clipped_when_the_width_is_a_multiple_of_the_word) {
    hl_mask *canvas = hl_mask_create(64, 1);
    hl_mask *line = mask_full(64, 1);
    assert_true(hl_mask_draw(canvas, AT(0, 0), line, AT(1, 0)));
    assert_int_equal(hl_mask_count(canvas), 63);
    assert_box(hl_mask_bounds(canvas), 1, 0, 63, 1);
    hl_mask_destroy(line);
    hl_mask_destroy(canvas);
}

TEST(an_overlap_crosses_the_word_boundary) {
    hl_mask *line = mask_full(65, 1);
    hl_mask *pair = mask_full(2, 1);
    hl_mask *overlap = hl_overlap_mask(line, AT(0, 0), pair, AT(63, 0));
    assert_int_equal(hl_overlap_area(line, AT(0, 0), pair, AT(63, 0)), 2);
    assert_box(hl_mask_bounds(overlap), 63, 0, 2, 1);
    hl_mask_destroy(overlap);
    hl_mask_destroy(pair);
    hl_mask_destroy(line);
}

TEST(erasing_works_at_a_negative_offset) {
    hl_mask *dot = mask_of("1");
    hl_mask *pair = mask_of("11");
    assert_true(hl_mask_erase(dot, AT(0, 0), pair, AT(-1, 0)));
    assert_true(mask_was(dot, "0"));
    hl_mask_destroy(pair);
}

TEST(float_positions_round_down) {
    hl_mask *dot = mask_of("1");
    assert_false(hl_overlaps(dot, hl_point_from_floats(-0.5, 0), dot, AT(0, 0)));
    assert_true(hl_overlaps(dot, hl_point_from_floats(0.99, 0.5), dot, AT(0, 0)));
    hl_mask_destroy(dot);
}

TEST(solid_means_above_the_threshold) {
    const uint8_t alphas[] = {0, 1, 127, 128, 255};
    assert_true(mask_was(hl_mask_from_bytes(alphas, 5, 1, 5, 0), "01111"));
    assert_true(mask_was(hl_mask_from_bytes(alphas, 5, 1, 5, 127), "00011"));
    assert_true(mask_was(hl_mask_from_bytes(alphas, 5, 1, 5, 254), "00001"));
    assert_true(mask_was(hl_mask_from_bytes(alphas, 5, 1, 5, 255), "00000"));
}

static void assert_meets_nothing(const hl_mask *a, const hl_mask *b) {
    const hl_point at = {0, 0};
    hl_point move = {9, 9};
    assert_false(hl_overlaps(a, at, b, at));
    assert_int_equal(hl_overlap_area(a, at, b, at), 0);
    assert_false(hl_overlap_first(a, at, b, at, NULL));
    assert_false(hl_overlap_contact(a, at, b, at, NULL));
    assert_false(hl_nearest(a, at, b, at, 99, NULL));
    assert_false(hl_sweep(a, AT(-20, -20), AT(20, 20), b, at, NULL));
    assert_true(hl_separation(a, at, b, at, 0, &move));
    assert_point(move, 0, 0);
    assert_true(mask_was(hl_overlap_mask(a, at, b, at), "0"));
    assert_true(mask_was(hl_mask_convolve(a, b), "0"));
}

static void assert_acts_empty(hl_mask *mask) {
    hl_mask *around = mask_of("1");
    assert_true(hl_mask_grow(around, 12));
    assert_meets_nothing(mask, around);
    assert_meets_nothing(around, mask);
    assert_meets_nothing(mask, mask);
    assert_box(hl_mask_bounds(mask), 0, 0, 0, 0);
    assert_false(hl_mask_get(mask, 0, 0));
    assert_false(hl_mask_centroid(mask, NULL) || hl_mask_axis(mask, NULL));
    assert_false(hl_overlaps_box(mask, AT(0, 0), (hl_box){-5, -5, 20, 20}));
    assert_false(hl_overlaps_circle(mask, AT(0, 0), (hl_circle){{0, 0}, 20}));
    assert_false(hl_ray(AT(-5, 0), AT(5, 0), mask, AT(0, 0), NULL));
    assert_int_equal(hl_mask_polygon(mask, HL_CONNECT_8, NULL, 0), 0);
    assert_true(mask_was(hl_mask_copy(mask), "0"));
    assert_true(mask_was(hl_mask_rotate(mask, 1234), "0"));
    assert_true(mask_was(hl_mask_outline(mask), "0"));
    assert_true(mask_was(hl_mask_crop(mask, (hl_box){0, 0, 4, 4}), "0"));
    assert_true(mask_was(hl_mask_take_part(mask, HL_CONNECT_4), "0"));
    assert_true(hl_mask_grow(mask, 3) && hl_mask_shrink(mask, 3));
    assert_true(mask_was(mask, "0"));
    hl_mask_destroy(around);
}

TEST(empty_masks_give_empty_results) {
    assert_acts_empty(hl_mask_from_bytes(NULL, 10, 0, 10, 0));
    assert_acts_empty(hl_mask_from_bytes(NULL, 0, 10, 0, 0));
    assert_acts_empty(mask_full(0, 10));
    assert_acts_empty(mask_of("000/000"));
}

TEST(a_size_whose_product_overflows_is_refused) {
    const uint8_t byte = 255;
    assert_refused(hl_mask_create(46341, 46341), "46341 x 46341");
    assert_refused(hl_mask_from_bytes(&byte, 46341, 46341, 46341, 0), "at most 16384");
}

TEST(right_angles_keep_a_square_in_place) {
    hl_mask *square = mask_of("11/11");
    for (int quarter = 1; quarter < 4; quarter++) {
        assert_true(mask_was(hl_mask_rotate(square, (hl_angle)(16384 * quarter)), "11/11"));
    }
    hl_mask_destroy(square);
}

static hl_mask *transformed(const char *rows, hl_transform transform) {
    hl_mask *source = mask_of(rows);
    hl_mask *result = hl_mask_transform(source, &transform);
    hl_mask_destroy(source);
    return result;
}

TEST(the_pivot_counts) {
    hl_mask *turned = transformed("001", hl_transform_about_center(1, 1, 32768));
    assert_box(hl_mask_bounds(turned), -2, 0, 1, 1);
    hl_mask_destroy(turned);
}

TEST(flip_and_scale_count) {
    hl_transform flip = hl_transform_about_center(3, 1, 0);
    flip.flip_x = true;
    assert_true(mask_was(transformed("100", flip), "001"));
    const hl_transform twice = {.scale_x = 2 * HL_FIXED_ONE, .scale_y = 2 * HL_FIXED_ONE};
    assert_true(mask_was(transformed("01", twice), "0011/0011"));
}

TEST(a_frame_does_not_see_its_neighbour) {
    hl_mask *image = mask_of("01");
    hl_sheet *sheet = hl_sheet_from_grid(image, 1, 1, 1);
    assert_false(hl_overlaps_point(hl_sheet_mask(sheet, 0, 0), AT(0, 0), AT(1, 0)));
    assert_true(hl_overlaps_point(hl_sheet_mask(sheet, 1, 0), AT(1, 0), AT(1, 0)));
    hl_sheet_destroy(sheet);
    hl_mask_destroy(image);
}

TEST(each_frame_has_its_own_box) {
    hl_mask *image = mask_of("100001");
    hl_sheet *sheet = hl_sheet_from_grid(image, 3, 1, 1);
    assert_box(hl_mask_bounds(hl_sheet_mask(sheet, 0, 0)), 0, 0, 1, 1);
    assert_box(hl_mask_bounds(hl_sheet_mask(sheet, 1, 0)), 2, 0, 1, 1);
    hl_sheet_destroy(sheet);
    hl_mask_destroy(image);
}

TEST(a_sweep_does_not_tunnel) {
    hl_mask *dot = mask_of("1");
    hl_mask *diagonal = mask_of("0001/0010/0100/1000");
    hl_hit hit;
    assert_true(hl_sweep(dot, AT(0, 0), AT(10, 0), dot, AT(5, 0), &hit));
    assert_point(hit.hit_at, 5, 0);
    assert_point(hit.free_at, 4, 0);
    assert_point(hit.pixel, 5, 0);
    assert_point(hit.normal, -65536, 0);
    assert_true(hl_sweep(dot, AT(0, 0), AT(3, 3), diagonal, AT(0, 0), &hit));
    assert_point(hit.hit_at, 2, 1);
    hl_mask_destroy(diagonal);
    hl_mask_destroy(dot);
}

TEST(outlines_enclose_thin_and_touching_parts) {
    hl_mask *line = mask_full(1, 18);
    hl_mask *outline = hl_mask_outline(line);
    hl_point corners[8];
    assert_int_equal(hl_mask_count(outline), 18);
    assert_int_equal(hl_mask_polygon(line, HL_CONNECT_8, corners, 8), 4);
    assert_memory_equal(corners, ((hl_point[]){{0, 0}, {1, 0}, {1, 18}, {0, 18}}),
                        4 * sizeof *corners);

    hl_mask *touching = mask_of("100/011/011");
    const hl_point border[8] = {{0, 0}, {1, 0}, {1, 1}, {3, 1}, {3, 3}, {1, 3}, {1, 1}, {0, 1}};
    assert_true(mask_was(hl_mask_outline(touching), "100/011/011"));
    assert_int_equal(hl_mask_polygon(touching, HL_CONNECT_8, corners, 8), 8);
    assert_memory_equal(corners, border, sizeof border);
    assert_int_equal(hl_mask_polygon(touching, HL_CONNECT_4, corners, 8), 4);
    hl_mask_destroy(touching);
    hl_mask_destroy(outline);
    hl_mask_destroy(line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_is_clipped_when_the_width_is_a_multiple_of_the_word),
        cmocka_unit_test(an_overlap_crosses_the_word_boundary),
        cmocka_unit_test(erasing_works_at_a_negative_offset),
        cmocka_unit_test(float_positions_round_down),
        cmocka_unit_test(solid_means_above_the_threshold),
        cmocka_unit_test(empty_masks_give_empty_results),
        cmocka_unit_test(a_size_whose_product_overflows_is_refused),
        cmocka_unit_test(right_angles_keep_a_square_in_place),
        cmocka_unit_test(the_pivot_counts),
        cmocka_unit_test(flip_and_scale_count),
        cmocka_unit_test(a_frame_does_not_see_its_neighbour),
        cmocka_unit_test(each_frame_has_its_own_box),
        cmocka_unit_test(a_sweep_does_not_tunnel),
        cmocka_unit_test(outlines_enclose_thin_and_touching_parts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
