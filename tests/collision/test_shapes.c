/* What the random trials of test_oracle.c do not reach: packing, parts, polygons, convolution,
 * sheets, and whether normals mean what a user expects. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <math.h>
#include <stdlib.h>

static void check_packing(random_stream *random, int w) {
    const int h = random_between(random, 1, 10);
    const int pitch = 4 * w + random_between(random, 0, 5);
    /* No spare byte at the end, so that a sanitiser sees any read past it. */
    const int length = (h - 1) * pitch + 4 * w;
    uint8_t *memory = malloc((size_t)length);
    assert_non_null(memory);
    for (int i = 0; i < length; i++) {
        memory[i] = (uint8_t)random_bits(random);
    }
    const int shift = 8 * random_between(random, 0, 3);
    const uint32_t threshold = random_bits(random) & 255;
    const hl_pixel_rule rule = {255U << shift, threshold << shift,
                                random_one_in(random, 2) ? 0 : 0x80000101, 0x100};
    hl_mask *of_bytes = hl_mask_from_bytes(memory + 3 * w, w, h, pitch, (uint8_t)threshold);
    hl_mask *of_pixels = hl_mask_from_pixels(memory, w, h, pitch, rule);
    pixel_grid bytes = grid_create(AT(w, h), (hl_box){0, 0, w, h});
    pixel_grid pixels = grid_create(AT(w, h), (hl_box){0, 0, w, h});
    EACH_PIXEL (x, y, bytes.box) {
        uint32_t pixel;
        memcpy(&pixel, memory + y * pitch + 4 * x, sizeof pixel);
        *grid_cell(&bytes, x, y) = memory[3 * w + y * pitch + x] > threshold;
        *grid_cell(&pixels, x, y) = (pixel & rule.alpha_bits) >= rule.alpha_min &&
                                    (rule.key_bits == 0 || (pixel & rule.key_bits) != rule.key);
    }
    assert_true(mask_equals_grid(of_bytes, &bytes));
    assert_true(mask_equals_grid(of_pixels, &pixels));
    specimen_destroy(&(mask_specimen){bytes, of_bytes});
    specimen_destroy(&(mask_specimen){pixels, of_pixels});
    free(memory);
}

TEST(every_kernel_packs_bytes_and_pixels_at_every_width) {
    random_stream random = {1};
    for (int n = 0; trial_use_kernel(n) != NULL; n++) {
        for (int i = 0; i < 600; i++) {
            check_packing(&random, 1 + i % 200);
        }
    }
}

TEST(a_circle_holds_the_pixels_within_its_radius) {
    for (int radius = 0; radius < 70; radius++) {
        const int side = 2 * radius + 1;
        mask_specimen circle = {grid_create(AT(side, side), (hl_box){0, 0, side, side}),
                                hl_mask_from_circle(radius)};
        EACH_PIXEL (x, y, circle.grid.box) {
            *grid_cell(&circle.grid, x, y) =
                (x - radius) * (x - radius) + (y - radius) * (y - radius) <= radius * radius;
        }
        assert_true(mask_equals_grid(circle.mask, &circle.grid));
        specimen_destroy(&circle);
    }
}

/* How often the polygon's upward edges, less its downward ones, pass to the left of a pixel. */
static int winding(const hl_point *corners, int count, int x, int y) {
    int turns = 0;
    for (int i = 0; i < count; i++) {
        const hl_point from = corners[i];
        const hl_point to = corners[(i + 1) % count];
        assert_true((from.x == to.x) != (from.y == to.y));
        turns += from.x <= x ? (to.y <= y && y < from.y) - (from.y <= y && y < to.y) : 0;
    }
    return turns;
}

/* The polygon holds the part and its holes: all that the outside does not reach. */
static void check_polygon(const hl_mask *mask, const pixel_grid *part,
                          hl_connectivity connectivity) {
    hl_point corners[2000];
    const int count = hl_mask_polygon(mask, connectivity, corners, 2000);
    assert_in_range(count, 4, 2000);
    pixel_grid clear = grid_create(part->size, hl_box_grown(grid_bounds(part), 1));
    EACH_PIXEL (x, y, clear.box) {
        *grid_cell(&clear, x, y) = !grid_get(part, x, y);
    }
    pixel_grid outside =
        grid_first_part(&clear, connectivity == HL_CONNECT_8 ? HL_CONNECT_4 : HL_CONNECT_8);
    EACH_PIXEL (x, y, clear.box) {
        assert_int_equal(winding(corners, count, x, y), !grid_get(&outside, x, y));
    }
    grid_destroy(&outside);
    grid_destroy(&clear);
}

TEST(a_mask_comes_apart_in_row_order_and_each_polygon_encloses_its_part) {
    random_stream random = {2};
    for (int i = 0; i < 200; i++) {
        const hl_connectivity connectivity = i % 2 ? HL_CONNECT_4 : HL_CONNECT_8;
        mask_specimen rest = specimen_random(&random, i % 10 < 2 ? 70 : 24);
        for (int taken = 0; taken < 12 && hl_mask_count(rest.mask) > 0; taken++) {
            mask_specimen part = {grid_first_part(&rest.grid, connectivity), NULL};
            check_polygon(rest.mask, &part.grid, connectivity);
            part.mask = hl_mask_take_part(rest.mask, connectivity);
            const pixel_grid left = grid_erased(&rest.grid, &part.grid, AT(0, 0));
            grid_destroy(&rest.grid);
            rest.grid = left;
            assert_true(mask_equals_grid(part.mask, &part.grid));
            assert_true(mask_equals_grid(rest.mask, &rest.grid));
            specimen_destroy(&part);
        }
        specimen_destroy(&rest);
    }
}

TEST(a_convolution_marks_every_overlapping_position) {
    random_stream random = {3};
    for (int i = 0; i < 100; i++) {
        mask_specimen a = specimen_random(&random, 66);
        mask_specimen b = specimen_random(&random, 12);
        mask_specimen both = {grid_create(a.grid.size, hl_box_grown(a.grid.box, 12)),
                              hl_mask_convolve(a.mask, b.mask)};
        EACH_PIXEL (x, y, both.grid.box) {
            *grid_cell(&both.grid, x, y) = oracle_area(&a.grid, AT(0, 0), &b.grid, AT(x, y), NULL);
        }
        assert_true(mask_equals_grid(both.mask, &both.grid));
        specimen_destroy(&both);
        specimen_destroy(&b);
        specimen_destroy(&a);
    }
}

static void check_axis(const mask_specimen *specimen) {
    const pixel_grid *grid = &specimen->grid;
    int64_t n = 0, sx = 0, sy = 0, stretch = 0, slant = 0;
    EACH_PIXEL (x, y, grid->box) {
        const int solid = grid_get(grid, x, y);
        n += solid;
        sx += solid * x;
        sy += solid * y;
        stretch += solid * (x * x - y * y);
        slant += solid * x * y;
    }
    stretch = n * stretch - sx * sx + sy * sy;
    slant = 2 * (n * slant - sx * sy);
    hl_angle angle = 0;
    assert_int_equal(hl_mask_axis(specimen->mask, &angle), stretch != 0 || slant != 0);
    const double expected = atan2((double)slant, (double)stretch) / 6.283185307179586 * 32768;
    assert_true(angle < 32768 && fabs(remainder(angle - expected, 32768)) < 0.501);
}

TEST(the_axis_is_that_of_the_second_moments) {
    random_stream random = {5};
    for (int i = 0; i < 600; i++) {
        mask_specimen specimen = specimen_random(&random, i % 2 ? 5 : 100);
        check_axis(&specimen);
        specimen_destroy(&specimen);
    }
    hl_mask *bar = mask_full(4000, 1500);
    hl_mask *turned = hl_mask_rotate(bar, 40000);
    hl_angle angle = 0;
    assert_true(hl_mask_axis(turned, &angle));
    assert_int_equal(angle, 40000 - 32768);
    hl_mask_destroy(turned);
    hl_mask_destroy(bar);
}

static void check_frame(const hl_sheet *sheet, int frame, const pixel_grid *image, hl_angle angle) {
    const hl_box box = hl_sheet_box(sheet, frame);
    const hl_transform turn = hl_transform_about_center(box.w, box.h, hl_sheet_angle(sheet, angle));
    pixel_grid cut = grid_cropped(image, box);
    pixel_grid turned = grid_transformed(&cut, &turn);
    assert_true(mask_equals_grid(hl_sheet_mask(sheet, frame, angle), &turned));
    grid_destroy(&turned);
    grid_destroy(&cut);
}

TEST(a_sheet_holds_each_frame_at_each_angle) {
    random_stream random = {4};
    mask_specimen image = {grid_create(AT(100, 45), (hl_box){0, 0, 100, 45}), NULL};
    EACH_PIXEL (x, y, image.grid.box) {
        *grid_cell(&image.grid, x, y) = random_one_in(&random, 9);
    }
    image.mask = hl_mask_from_bytes((const uint8_t *)image.grid.cells, 100, 45, 100, 0);
    const hl_box boxes[] = {{90, 40, 10, 5}, {3, 1, 70, 9}, {0, 0, 0, 0}};
    hl_sheet *grid = hl_sheet_from_grid(image.mask, 30, 20, 7);
    hl_sheet *list = hl_sheet_from_boxes(image.mask, boxes, 3, 16);
    assert_int_equal(hl_sheet_count(grid), 6);
    assert_box(hl_sheet_box(grid, 5), 60, 20, 30, 20);
    assert_box(hl_sheet_box(list, 1), 3, 1, 70, 9);
    for (int i = 0; i < 60; i++) {
        check_frame(grid, i % 6, &image.grid, (hl_angle)random_bits(&random));
        check_frame(list, i % 3, &image.grid, (hl_angle)random_bits(&random));
    }
    assert_null(hl_sheet_mask(grid, 6, 0));
    assert_null(hl_sheet_mask(grid, -1, 0));
    assert_box(hl_sheet_box(grid, 6), 0, 0, 0, 0);
    hl_sheet_destroy(list);
    hl_sheet_destroy(grid);
    specimen_destroy(&image);
}

TEST(a_sheet_picks_the_nearest_kept_angle) {
    hl_mask *dot = mask_of("1");
    for (int angles = 1; angles <= 360; angles = angles * 3 + 1) {
        hl_sheet *sheet = hl_sheet_from_grid(dot, 1, 1, angles);
        for (int angle = 0, k = 0; angle < 65536; angle++) {
            k += (k + 1) * 65536 / angles - angle <= abs(angle - k * 65536 / angles);
            assert_int_equal(hl_sheet_angle(sheet, (hl_angle)angle), k * 65536 / angles % 65536);
        }
        hl_sheet_destroy(sheet);
    }
    hl_mask_destroy(dot);
}

TEST(a_flat_wall_has_an_exact_normal_from_any_direction) {
    hl_mask *wall = mask_full(400, 1);
    hl_mask *ball = hl_mask_from_circle(4);
    for (int x = -150; x <= 150; x += 25) {
        hl_hit hit;
        assert_true(hl_sweep(ball, AT(x, -30), AT(0, 10), wall, AT(-200, 0), &hit));
        assert_point(hit.normal, 0, -65536);
        assert_true(hl_ray(AT(x, 30), AT(0, -10), wall, AT(-200, 0), &hit));
        assert_point(hit.normal, 0, 65536);
    }
    hl_mask_destroy(ball);
    hl_mask_destroy(wall);
}

static double degrees_off(hl_point normal, double x, double y) {
    return fabs(atan2(normal.x * y - normal.y * x, normal.x * x + normal.y * y)) * 57.29578;
}

TEST(normals_of_two_discs_point_from_centre_to_centre) {
    hl_mask *large = hl_mask_from_circle(40);
    hl_mask *small = hl_mask_from_circle(10);
    for (int step = 0; step < 100; step++) {
        const double x = cos(step * 0.0628);
        const double y = sin(step * 0.0628);
        const hl_point outside = hl_point_from_floats(90 * x, 90 * y);
        const hl_point sunk = hl_point_from_floats(46 * x, 46 * y);
        hl_hit hit;
        hl_contact contact;
        assert_true(hl_sweep(small, outside, AT(0, 0), large, AT(-30, -30), &hit));
        assert_true(degrees_off(hit.normal, hit.hit_at.x, hit.hit_at.y) < 8);
        assert_true(hl_overlap_contact(small, sunk, large, AT(-30, -30), &contact));
        assert_true(degrees_off(contact.normal, sunk.x, sunk.y) < 3);
    }
    hl_mask_destroy(small);
    hl_mask_destroy(large);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_packs_bytes_and_pixels_at_every_width),
        cmocka_unit_test(a_circle_holds_the_pixels_within_its_radius),
        cmocka_unit_test(a_mask_comes_apart_in_row_order_and_each_polygon_encloses_its_part),
        cmocka_unit_test(a_convolution_marks_every_overlapping_position),
        cmocka_unit_test(the_axis_is_that_of_the_second_moments),
        cmocka_unit_test(a_sheet_holds_each_frame_at_each_angle),
        cmocka_unit_test(a_sheet_picks_the_nearest_kept_angle),
        cmocka_unit_test(a_flat_wall_has_an_exact_normal_from_any_direction),
        cmocka_unit_test(normals_of_two_discs_point_from_centre_to_centre),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
