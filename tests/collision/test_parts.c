/* Finding and weighing the parts of a mask. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

#include <limits.h>
#include <math.h>

enum { MOST_PARTS = 40 };

/* Takes the first part off the grid. */
static hl_part take_first_part(pixel_grid *grid, hl_connectivity connectivity) {
    pixel_grid part = grid_first_part(grid, connectivity);
    hl_part found = {.bounds = grid_bounds(&part), .count = grid_count(&part)};
    grid_first(&part, &found.first);
    EACH_PIXEL (x, y, found.bounds) {
        *grid_cell(grid, x, y) &= !grid_get(&part, x, y);
    }
    grid_destroy(&part);
    return found;
}

static void check_parts(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, random_one_in(random, 8) ? 130 : 30);
    const hl_connectivity connectivity = random_connectivity(random);
    const int capacity = random_between(random, 0, MOST_PARTS);
    hl_part parts[MOST_PARTS + 1];
    parts[capacity].count = -1;
    const int count = hl_mask_parts(specimen.mask, connectivity, parts, capacity);
    assert_int_equal(parts[capacity].count, -1);
    assert_int_equal(hl_mask_parts(specimen.mask, connectivity, NULL, capacity), count);
    for (int i = 0; i < count && i < capacity; i++) {
        const hl_part expected = take_first_part(&specimen.grid, connectivity);
        assert_memory_equal(&parts[i], &expected, sizeof expected);
        assert_true(expected.count > 0);
    }
    /* The oracle is too slow to count the rest of a noisy mask. */
    int taken = 0;
    for (; hl_mask_count(specimen.mask) > 0; taken++) {
        hl_mask_destroy(hl_mask_take_part(specimen.mask, connectivity));
    }
    assert_int_equal(count, taken);
    assert_true(count > capacity || grid_count(&specimen.grid) == 0);
    specimen_destroy(&specimen);
}

TEST(the_parts_agree_with_the_oracle) {
    trial_each_kernel(300, check_parts);
}

/* Every label is in use when each pixel of one row is a part, and each of the next another. */
TEST(a_chequerboard_has_the_most_parts_at_any_width) {
    const int widths[] = {1, 64, 1023, 1024, 1025, HL_MAX_SIDE};
    for (int i = 0; i < 6; i++) {
        static uint8_t bits[4][HL_MAX_SIDE / 8];
        for (int y = 0; y < 4; y++) {
            memset(bits[y], y % 2 ? 0xAA : 0x55, sizeof bits[y]);
        }
        hl_mask *board = hl_mask_from_bits(bits[0], widths[i], 4, sizeof *bits);
        hl_part part;
        assert_int_equal(hl_mask_parts(board, HL_CONNECT_4, &part, 1), 2 * widths[i]);
        assert_box(part.bounds, 0, 0, 1, 1);
        if (widths[i] > 1) {
            assert_int_equal(hl_mask_parts(board, HL_CONNECT_8, &part, 1), 1);
            assert_box(part.bounds, 0, 0, widths[i], 4);
        }
        hl_mask_destroy(board);
    }
}

static int loose_parts_found;

static void check_part_at(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 90);
    hl_mask *out = hl_mask_from_circle(3);
    for (int i = 0; i < 8; i++) {
        const hl_connectivity connectivity = random_connectivity(random);
        const hl_point pixel = random_pixel(random, hl_mask_bounds(specimen.mask));
        pixel_grid part = grid_part_at(&specimen.grid, pixel, connectivity);
        const hl_point margins = random_point(random, 0, 3);
        hl_box area = hl_box_grown(grid_bounds(&part), 2);
        area = hl_box_moved(area, (hl_point){margins.x - 2, 1 - margins.y});
        pixel_grid expected = grid_loose_part(&specimen.grid, pixel, connectivity, area);
        assert_true(hl_mask_part_at_into(out, specimen.mask, pixel, connectivity, area));
        assert_true(mask_equals_grid(out, &expected));
        loose_parts_found += hl_mask_count(out) > 0;
        grid_destroy(&expected);
        grid_destroy(&part);
    }
    hl_mask_destroy(out);
    specimen_destroy(&specimen);
}

TEST(the_part_at_a_pixel_agrees_with_the_oracle) {
    trial_each_kernel(100, check_part_at);
    assert_true(loose_parts_found > 100);
}

TEST(a_part_is_found_from_any_pixel_and_not_from_outside_its_area) {
    hl_mask *spiral = mask_of("11111/00001/11101/10001/11111");
    const hl_box area = {-1, -1, 7, 7};
    EACH_PIXEL (x, y, area) {
        hl_mask *part = hl_mask_part_at(spiral, AT(x, y), HL_CONNECT_4, area);
        assert_int_equal(hl_mask_count(part), hl_mask_get(spiral, x, y) ? 17 : 0);
        hl_mask_destroy(part);
    }
    const hl_box far_away = {INT_MAX, INT_MIN, 9, 9};
    assert_true(mask_was(hl_mask_part_at(spiral, AT(0, 0), HL_CONNECT_8, far_away), "0"));
    assert_true(
        mask_was(hl_mask_part_at(spiral, AT(INT_MAX, INT_MIN), HL_CONNECT_8, far_away), "0"));
    assert_refused(hl_mask_part_at(spiral, AT(0, 0), (hl_connectivity)7, area), "connectivity");
    assert_refused(hl_mask_part_at_into(spiral, spiral, AT(0, 0), HL_CONNECT_8, area), "both");
    assert_refused(hl_mask_part_at(spiral, AT(0, 0), HL_CONNECT_8, (hl_box){0, 0, -1, 1}),
                   "negative");
    assert_refused(hl_mask_parts(spiral, (hl_connectivity)7, NULL, 0) != -1, "connectivity");
    assert_refused(hl_mask_parts(NULL, HL_CONNECT_8, NULL, 0) != -1, "NULL");
    hl_mask_destroy(spiral);
}

static void check_inertia(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 100);
    int64_t sum_x = 0, sum_y = 0, squares = 0;
    EACH_PIXEL (x, y, specimen.grid.box) {
        const int solid = grid_get(&specimen.grid, x, y);
        sum_x += solid * x;
        sum_y += solid * y;
        squares += solid * (x * x + y * y);
    }
    const int64_t count = grid_count(&specimen.grid);
    assert_int_equal(hl_mask_inertia(specimen.mask),
                     count == 0 ? 0 : (count * squares - sum_x * sum_x - sum_y * sum_y) / count);
    double center_x = 0, center_y = 0;
    assert_int_equal(hl_mask_center_of_mass(specimen.mask, &center_x, &center_y), count > 0);
    assert_true(fabs((center_x - 0.5) * (double)count - (double)sum_x) < 1e-6);
    assert_true(fabs((center_y - 0.5) * (double)count - (double)sum_y) < 1e-6);
    specimen_destroy(&specimen);
}

TEST(the_centre_of_mass_and_the_inertia_agree_with_the_oracle_and_the_textbook) {
    trial_each_kernel(100, check_inertia);
    const int64_t w = HL_MAX_SIDE, h = 300;
    hl_mask *plate = mask_full((int)w, (int)h);
    assert_int_equal(hl_mask_inertia(plate), w * h * (w * w + h * h - 2) / 12);
    hl_mask_destroy(plate);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_parts_agree_with_the_oracle),
        cmocka_unit_test(a_chequerboard_has_the_most_parts_at_any_width),
        cmocka_unit_test(the_part_at_a_pixel_agrees_with_the_oracle),
        cmocka_unit_test(a_part_is_found_from_any_pixel_and_not_from_outside_its_area),
        cmocka_unit_test(the_centre_of_mass_and_the_inertia_agree_with_the_oracle_and_the_textbook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
