/* Outlines with their holes, simplified outlines, and the convex hull. */
#include "collision/support/expect.h"
#include "collision/support/trial.h"

#include <math.h>

static int64_t turn_at(hl_point from, hl_point via, hl_point to) {
    return (int64_t)(via.x - from.x) * (to.y - from.y) -
           (int64_t)(via.y - from.y) * (to.x - from.x);
}

/* Positive for a clockwise one. */
static int64_t area_of(const hl_polygon *polygon) {
    int64_t twice = 0;
    for (int i = 0; i < polygon->count; i++) {
        twice += turn_at(AT(0, 0), polygon->corners[i], polygon->corners[(i + 1) % polygon->count]);
    }
    return twice / 2;
}

/* Flips the pixels to the right of each upright edge. */
static void flip_inside(const pixel_grid *grid, const hl_polygon *polygon) {
    for (int i = 0; i < polygon->count; i++) {
        const hl_point from = polygon->corners[i];
        const hl_point to = polygon->corners[(i + 1) % polygon->count];
        const hl_point after = polygon->corners[(i + 2) % polygon->count];
        assert_true((from.x == to.x) != (from.y == to.y) && turn_at(from, to, after) != 0);
        const hl_box right = {from.x, from.y < to.y ? from.y : to.y,
                              grid->box.x + grid->box.w - from.x,
                              from.y < to.y ? to.y - from.y : from.y - to.y};
        EACH_PIXEL (x, y, right) {
            *grid_cell(grid, x, y) ^= true;
        }
    }
}

/* An outer border less its holes is exactly the part that begins at its first corner. */
static void check_part(const hl_outlines *outlines, int outer, const pixel_grid *grid,
                       hl_connectivity connectivity) {
    pixel_grid part = grid_part_at(grid, outlines->polygons[outer].corners[0], connectivity);
    for (int i = outer; i < outlines->count; i++) {
        if (i == outer || outlines->polygons[i].hole_in == outer) {
            assert_int_equal(area_of(&outlines->polygons[i]) > 0, i == outer);
            flip_inside(&part, &outlines->polygons[i]);
        }
    }
    assert_int_equal(grid_count(&part), 0);
    grid_destroy(&part);
}

static void check_trace(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, random_one_in(random, 8) ? 70 : 24);
    const hl_connectivity connectivity = random_connectivity(random);
    hl_outlines *outlines = hl_mask_trace(specimen.mask, connectivity, 0);
    int64_t area = 0;
    for (int i = 0; i < outlines->count; i++) {
        const hl_polygon *polygon = &outlines->polygons[i];
        area += area_of(polygon);
        if (polygon->hole_in < 0) {
            check_part(outlines, i, &specimen.grid, connectivity);
        }
        const hl_point first = polygon->corners[0];
        const hl_point before = i > 0 ? polygon[-1].corners[0] : AT(first.x - 1, first.y);
        assert_true(before.y < first.y || (before.y == first.y && before.x < first.x));
    }
    assert_int_equal(area, grid_count(&specimen.grid));
    hl_outlines_destroy(outlines);
    specimen_destroy(&specimen);
}

TEST(each_border_and_its_holes_enclose_just_one_part) {
    trial_each_kernel(200, check_trace);
}

TEST(a_ring_and_a_bar_are_two_borders_and_a_hole) {
    hl_mask *sheet = hl_mask_create(48, 24);
    assert_true(hl_mask_fill(sheet, (hl_box){2, 2, 20, 20}, true));
    assert_true(hl_mask_fill(sheet, (hl_box){8, 8, 8, 8}, false));
    assert_true(hl_mask_fill(sheet, (hl_box){30, 4, 10, 6}, true));
    const hl_point corners[3][4] = {{{2, 2}, {22, 2}, {22, 22}, {2, 22}},
                                    {{30, 4}, {40, 4}, {40, 10}, {30, 10}},
                                    {{8, 8}, {8, 16}, {16, 16}, {16, 8}}};
    hl_outlines *outlines = hl_mask_trace(sheet, HL_CONNECT_8, HL_FIXED_ONE);
    assert_int_equal(outlines->count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(outlines->polygons[i].count, 4);
        assert_int_equal(outlines->polygons[i].hole_in, i == 2 ? 0 : -1);
        assert_memory_equal(outlines->polygons[i].corners, corners[i], sizeof corners[i]);
    }
    assert_refused(hl_mask_trace(sheet, HL_CONNECT_8, -1), "tolerance");
    assert_refused(hl_mask_trace(NULL, HL_CONNECT_8, 0), "NULL");
    hl_outlines_destroy(outlines);
    hl_outlines_destroy(NULL);
    hl_mask_destroy(sheet);
}

static double distance_to_edge(hl_point point, hl_point from, hl_point to) {
    const double dx = to.x - from.x, dy = to.y - from.y;
    const double x = point.x - from.x, y = point.y - from.y;
    const double along = fmin(1, fmax(0, (x * dx + y * dy) / fmax(1, dx * dx + dy * dy)));
    return hypot(x - along * dx, y - along * dy);
}

static void check_within(const hl_polygon *exact, const hl_polygon *simple, double tolerance) {
    assert_in_range(simple->count, 3, exact->count);
    assert_int_equal(simple->hole_in, exact->hole_in);
    assert_memory_equal(simple->corners, exact->corners, sizeof(hl_point));
    for (int i = 0; i < exact->count; i++) {
        double least = INFINITY;
        for (int k = 0; k < simple->count; k++) {
            least = fmin(least, distance_to_edge(exact->corners[i], simple->corners[k],
                                                 simple->corners[(k + 1) % simple->count]));
        }
        assert_true(least <= tolerance + 1e-9);
    }
}

static void check_simplified(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 60);
    const hl_connectivity connectivity = random_connectivity(random);
    const hl_fixed tolerance = random_between(random, 1, 4 * HL_FIXED_ONE);
    hl_outlines *exact = hl_mask_trace(specimen.mask, connectivity, 0);
    hl_outlines *simple = hl_mask_trace(specimen.mask, connectivity, tolerance);
    assert_int_equal(simple->count, exact->count);
    for (int i = 0; i < exact->count; i++) {
        check_within(&exact->polygons[i], &simple->polygons[i], tolerance / 65536.0);
    }
    hl_outlines_destroy(simple);
    hl_outlines_destroy(exact);
    specimen_destroy(&specimen);
}

TEST(a_simplified_border_stays_within_the_tolerance_and_has_few_corners) {
    trial_each_kernel(150, check_simplified);
    hl_mask *disc = hl_mask_from_circle(100);
    hl_outlines *simple = hl_mask_trace(disc, HL_CONNECT_8, 2 * HL_FIXED_ONE);
    assert_in_range(simple->polygons[0].count, 16, 32);
    assert_true(hl_mask_polygon(disc, HL_CONNECT_8, NULL, 0) > 400);
    hl_outlines_destroy(simple);
    hl_mask_destroy(disc);
}

static bool is_corner_of_solid(const pixel_grid *grid, int x, int y) {
    return grid_get(grid, x, y) || grid_get(grid, x - 1, y) || grid_get(grid, x, y - 1) ||
           grid_get(grid, x - 1, y - 1);
}

static void check_hull(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 70);
    const pixel_grid *grid = &specimen.grid;
    hl_point hull[100];
    const int count = hl_mask_hull(specimen.mask, hull, 100);
    assert_int_equal(hl_mask_hull(specimen.mask, NULL, 0), count);
    hl_point first;
    assert_int_equal(count >= 4, grid_first(grid, &first));
    for (int i = 0; i < count; i++) {
        const hl_point next = hull[(i + 1) % count];
        assert_point(hull[0], first.x, first.y);
        assert_true(is_corner_of_solid(grid, hull[i].x, hull[i].y));
        assert_true(turn_at(hull[i], next, hull[(i + 2) % count]) > 0);
        EACH_PIXEL (x, y, hl_box_grown(grid->box, 1)) {
            assert_true(turn_at(hull[i], next, AT(x, y)) >= 0 || !is_corner_of_solid(grid, x, y));
        }
    }
    specimen_destroy(&specimen);
}

TEST(the_hull_is_convex_and_holds_every_pixel) {
    trial_each_kernel(150, check_hull);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_border_and_its_holes_enclose_just_one_part),
        cmocka_unit_test(a_ring_and_a_bar_are_two_borders_and_a_hole),
        cmocka_unit_test(a_simplified_border_stays_within_the_tolerance_and_has_few_corners),
        cmocka_unit_test(the_hull_is_convex_and_holds_every_pixel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
