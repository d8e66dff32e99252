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

static bool is_same(hl_point a, hl_point b) {
    return a.x == b.x && a.y == b.y;
}

/* On the edge, and at neither end. */
static bool lies_within(hl_point point, hl_point from, hl_point to) {
    return turn_at(from, to, point) == 0 &&
           (from.x - point.x) * (to.x - point.x) + (from.y - point.y) * (to.y - point.y) < 0;
}

static bool straddles(hl_point from, hl_point to, hl_point a, hl_point b) {
    return (double)turn_at(from, to, a) * (double)turn_at(from, to, b) < 0;
}

static hl_point corner_of(const hl_polygon *polygon, int i) {
    return polygon->corners[i % polygon->count];
}

/* No edge of one crosses an edge of the other, holds one of its corners, or is the same. */
static void check_apart(const hl_polygon *p, const hl_polygon *q) {
    for (int i = 0; i < p->count; i++) {
        for (int k = 0; k < q->count; k++) {
            const hl_point a = corner_of(p, i), b = corner_of(p, i + 1);
            const hl_point c = corner_of(q, k), d = corner_of(q, k + 1);
            if ((straddles(a, b, c, d) && straddles(c, d, a, b)) || lies_within(c, a, b) ||
                (is_same(a, d) && is_same(b, c))) {
                fail_msg("the edge from %d, %d meets the one from %d, %d", a.x, a.y, c.x, c.y);
            }
        }
    }
}

/* How often borders run clockwise around each pixel's centre, less how often the other way. It is
 * taken a little off the centre, where no edge passes. */
static int winding_at(const hl_outlines *outlines, int x, int y) {
    int winding = 0;
    for (int n = 0; n < outlines->count; n++) {
        for (int i = 0; i < outlines->polygons[n].count; i++) {
            const hl_point a = corner_of(&outlines->polygons[n], i);
            const hl_point b = corner_of(&outlines->polygons[n], i + 1);
            if ((a.y <= y) != (b.y <= y) &&
                a.x + (y + 0.5 - a.y) * (b.x - a.x) / (b.y - a.y) > x + 0.50001) {
                winding += b.y > a.y ? 1 : -1;
            }
        }
    }
    return winding;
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
        for (int k = 0; k < exact->count; k++) {
            check_apart(&simple->polygons[i], &simple->polygons[k]);
        }
    }
    hl_outlines_destroy(simple);
    hl_outlines_destroy(exact);
    specimen_destroy(&specimen);
}

TEST(a_simplified_border_stays_within_the_tolerance_crosses_none_and_has_few_corners) {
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

static double thickness_of(const hl_polygon *piece) {
    double least = INFINITY;
    for (int i = 0; i < piece->count; i++) {
        const hl_point from = corner_of(piece, i), to = corner_of(piece, i + 1);
        int64_t height = 0; /* with fmax(), GCC 12 for arm64 crashes as it vectorises this */
        for (int k = 0; k < piece->count; k++) {
            const int64_t turn = turn_at(from, to, piece->corners[k]);
            height = turn > height ? turn : height;
        }
        least = fmin(least, (double)height / hypot(to.x - from.x, to.y - from.y));
    }
    return least;
}

static int covered, left_to_slivers;

static void check_pieces(random_stream *random) {
    mask_specimen specimen = specimen_worn(random, 30);
    const hl_fixed tolerance =
        random_one_in(random, 3) ? 0 : random_between(random, 1, 4 * HL_FIXED_ONE);
    const int most = random_between(random, 3, 8);
    hl_outlines *borders = hl_mask_trace(specimen.mask, HL_CONNECT_4, tolerance);
    hl_outlines *pieces = hl_mask_convex_pieces(specimen.mask, tolerance, most);
    for (int n = 0; n < pieces->count; n++) {
        const hl_polygon *piece = &pieces->polygons[n];
        assert_in_range(piece->count, 3, most);
        assert_true(tolerance < HL_FIXED_ONE / 2 || thickness_of(piece) >= 0.5);
        for (int i = 0; i < piece->count; i++) {
            assert_true(
                turn_at(corner_of(piece, i), corner_of(piece, i + 1), corner_of(piece, i + 2)) > 0);
        }
    }
    EACH_PIXEL (x, y, hl_mask_bounds(specimen.mask)) {
        const int covering = winding_at(pieces, x, y);
        const int solid =
            tolerance > 0 ? winding_at(borders, x, y) : grid_get(&specimen.grid, x, y);
        assert_in_range(solid, 0, 1);
        assert_in_range(covering, tolerance < HL_FIXED_ONE / 2 ? solid : 0, solid);
        covered += covering;
        left_to_slivers += solid - covering;
    }
    hl_outlines_destroy(pieces);
    hl_outlines_destroy(borders);
    specimen_destroy(&specimen);
}

TEST(convex_pieces_cover_the_shape_once_and_are_few) {
    trial_each_kernel(100, check_pieces);
    assert_true(200 * left_to_slivers < covered);
    hl_mask *frame = mask_full(20, 20);
    assert_true(hl_mask_fill(frame, (hl_box){5, 5, 10, 10}, false));
    hl_outlines *pieces = hl_mask_convex_pieces(frame, HL_FIXED_ONE, 8);
    assert_int_equal(pieces->count, 4);
    assert_refused(hl_mask_convex_pieces(frame, 0, 2), "at least 3 corners");
    assert_refused(hl_mask_convex_pieces(NULL, 0, 8), "NULL");
    hl_outlines_destroy(pieces);
    hl_mask_destroy(frame);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_border_and_its_holes_enclose_just_one_part),
        cmocka_unit_test(a_ring_and_a_bar_are_two_borders_and_a_hole),
        cmocka_unit_test(
            a_simplified_border_stays_within_the_tolerance_crosses_none_and_has_few_corners),
        cmocka_unit_test(the_hull_is_convex_and_holds_every_pixel),
        cmocka_unit_test(convex_pieces_cover_the_shape_once_and_are_few),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
