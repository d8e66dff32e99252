/* Move and slide: what must hold on any ground, by the oracle, and what must on chosen ground. */
#include "collision/support/expect.h"
#include "collision/support/hills.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <math.h>
#include <stdlib.h>

static const hl_gait GAIT = {.step_up = 3, .snap_down = 3};
static const hl_gait FROM_ABOVE = {0};

static int floors, walls, ceilings, burials;

typedef struct slide_trial {
    mask_specimen a, b;
    hl_point b_at;
} slide_trial;

static int64_t area_at(const slide_trial *trial, int x, int y) {
    return oracle_area(&trial->a.grid, AT(x, y), &trial->b.grid, trial->b_at, NULL);
}

/* Whether single steps lead from one clear position to another, without leaving the box. */
static bool is_joined(const slide_trial *trial, hl_point from, hl_point to, hl_box box) {
    pixel_grid clear = grid_create(AT(0, 0), box);
    EACH_PIXEL (x, y, box) {
        *grid_cell(&clear, x, y) = area_at(trial, x, y) == 0;
    }
    pixel_grid reached = grid_part_at(&clear, from, HL_CONNECT_4);
    const bool joined = grid_get(&reached, to.x, to.y);
    grid_destroy(&reached);
    grid_destroy(&clear);
    return joined;
}

static void check_one_slide(const slide_trial *trial, hl_point from, hl_point by, hl_gait gait) {
    const hl_mask *a = trial->a.mask, *b = trial->b.mask;
    hl_footing freed, end;
    if (!hl_slide(a, from, from, gait, b, trial->b_at, &freed)) {
        assert_true(area_at(trial, from.x, from.y) > 0);
        assert_true(area_at(trial, from.x - 1, from.y) > 0 &&
                    area_at(trial, from.x + 1, from.y) > 0);
        assert_true(area_at(trial, from.x, from.y - 1) > 0 &&
                    area_at(trial, from.x, from.y + 1) > 0);
        burials++;
        return;
    }
    assert_int_equal(area_at(trial, freed.at.x, freed.at.y), 0);
    assert_int_equal(freed.at.x == from.x && freed.at.y == from.y, !area_at(trial, from.x, from.y));
    const hl_point to = {from.x + by.x, from.y + by.y};
    assert_true(hl_slide(a, from, to, gait, b, trial->b_at, &end));
    /* No way round a wall fits in this box that is much longer than the move. */
    const hl_box ends = {freed.at.x < end.at.x ? freed.at.x : end.at.x,
                         freed.at.y < end.at.y ? freed.at.y : end.at.y,
                         abs(end.at.x - freed.at.x) + 1, abs(end.at.y - freed.at.y) + 1};
    assert_true(is_joined(trial, freed.at, end.at, hl_box_grown(ends, 8)));
    assert_true(!end.floor || area_at(trial, end.at.x, end.at.y + 1) > 0);
    floors += end.floor;
    walls += end.wall;
    ceilings += end.ceiling;
}

static void check_slide(random_stream *random) {
    slide_trial trial = {.a = specimen_worn(random, 8)};
    trial.b = specimen_worn(random, 70);
    trial.b_at = random_point(random, -999, 999);
    for (int i = 0; i < 12; i++) {
        const hl_point offset = random_offset(random, trial.b.mask, trial.a.mask, 2);
        const hl_point steps = random_point(random, 0, i % 3 == 0 ? 0 : 5);
        check_one_slide(&trial, AT(trial.b_at.x + offset.x, trial.b_at.y + offset.y),
                        random_point(random, -9, 9), (hl_gait){steps.x, steps.y});
    }
    specimen_destroy(&trial.b);
    specimen_destroy(&trial.a);
}

TEST(by_the_oracle_a_body_never_ends_inside_and_never_passes_through) {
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
            const hl_point landing = walk(walker, AT(footing.at.x, 0), 0, 300, hills).at;
            assert_in_range((footing.at.x - at.x) * (speed > 0 ? 1 : -1), 1, abs(speed));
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
        hl_footing out = in_v;
        for (int step = 0; step < 20; step++) {
            out = walk(walker, out.at, 1, 1, ground);
        }
        assert_true(in_v.floor && out.floor);
        assert_int_equal(out.wall, slope > GAIT.step_up);
        assert_int_equal(out.at.x == 37, slope <= GAIT.step_up);
        assert_int_equal(walk(walker, out.at, 0, -9, ground).at.y, out.at.y - 9);

        const hl_footing on_peak = walk(walker, AT(37, 0), 0, 300, ground);
        assert_true(on_peak.floor);
        assert_in_range(walk(walker, on_peak.at, -9, 1, ground).at.x, 28, 34);
        assert_in_range(walk(walker, on_peak.at, 9, 1, ground).at.x, 40, 46);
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

TEST(a_squeezed_body_is_crushed_and_not_pushed_through_the_wall) {
    hl_mask *const bodies[] = {mask_full(12, 24), hl_mask_from_circle(6),
                               hl_mask_from_polygon((hl_point[]){{0, 0}, {12, 12}, {0, 24}}, 3)};
    for (int i = 0; i < 3 * 8; i++) {
        const hl_mask *body = bodies[i % 3];
        const int thickness = i / 3 + 1, gap = hl_mask_bounds(body).w - 1;
        hl_mask *vice = hl_mask_create(100, 24);
        assert_true(hl_mask_fill(vice, (hl_box){40 - thickness, 0, thickness, 24}, true));
        assert_true(hl_mask_fill(vice, (hl_box){40 + gap, 0, thickness, 24}, true));
        for (int x = 39; x <= 40; x++) {
            const hl_point at = {x, 12 - hl_mask_size(body).y / 2};
            assert_false(hl_slide(body, at, at, GAIT, vice, AT(0, 0), NULL));
        }
        hl_mask_destroy(vice);
    }
    for (int i = 0; i < 3; i++) {
        hl_mask_destroy(bodies[i]);
    }
}

TEST(a_body_is_pushed_out_of_a_corner_and_up_from_its_neck) {
    hl_mask *room = mask_full(90, 90);
    hl_mask *body = mask_full(12, 24);
    assert_true(hl_mask_fill(room, (hl_box){20, 0, 50, 50}, false));
    assert_point(walk(body, AT(17, 27), 0, 0, room).at, 20, 26);
    assert_point(walk(body, AT(40, 46), 0, 0, room).at, 40, 26);
    assert_false(hl_slide(body, AT(40, 52), AT(40, 52), GAIT, room, AT(0, 0), NULL));
    hl_mask_destroy(body);
    hl_mask_destroy(room);
}

/* Level at y = 400 up to x = 100, and from there rising at that angle. */
static hl_mask *ramp(double degrees) {
    const int run = (int)lround(384 / tan(degrees * 3.14159265358979 / 180));
    const hl_point corners[] = {{100, 400},       {100 + run, 16}, {400 + run, 16},
                                {400 + run, 420}, {0, 420},        {0, 400}};
    return hl_mask_from_polygon(corners, 6);
}

TEST(a_cliff_cannot_be_stood_on_or_climbed_by_jumping) {
    hl_mask *const bodies[] = {mask_full(8, 12), hl_mask_from_circle(5)};
    for (int i = 0; i < 2 * 3 * 15; i++) {
        const hl_mask *body = bodies[i % 2];
        const hl_gait gait = {i / 2 % 3 + 1, 3};
        const int tall = hl_mask_size(body).y, degrees = 75 + i / 6;
        hl_mask *ground = ramp(degrees);
        hl_footing footing = {.at = {60, 400 - tall}};
        for (int frame = 0, fall = 0; frame < 200; frame++) {
            const hl_point to = {footing.at.x + 1, footing.at.y + fall};
            assert_true(hl_slide(body, footing.at, to, gait, ground, AT(0, 0), &footing));
            assert_true(!footing.floor || footing.at.y + tall >= 400 - 6);
            fall = footing.floor ? -7 : fall + 1;
        }
        /* Dropped on its middle, it slides to its foot. */
        const int middle = (hl_mask_size(ground).x - 200) / 2 - hl_mask_size(body).x;
        assert_true(
            hl_slide(body, AT(middle, -20), AT(middle, 900), gait, ground, AT(0, 0), &footing));
        assert_true(footing.floor && footing.at.y + tall >= 400 - 6);
        hl_mask_destroy(ground);
    }
    hl_mask_destroy(bodies[0]);
    hl_mask_destroy(bodies[1]);
}

TEST(a_ledge_holds_to_its_last_pixel_and_an_overhang_does_not_stop_a_jump) {
    hl_mask *body = mask_full(8, 12);
    hl_mask *cliff =
        hl_mask_from_polygon((hl_point[]){{0, 0}, {60, 0}, {50, 80}, {50, 200}, {0, 200}}, 5);
    assert_true(hl_mask_fill(cliff, (hl_box){50, 150, 3, 9}, true));
    assert_footing(walk(body, AT(59, -20), 0, 30, cliff), ((hl_footing){{59, -12}, .floor = true}));
    assert_footing(walk(body, AT(52, 130), 0, 30, cliff), ((hl_footing){{52, 138}, .floor = true}));
    assert_footing(walk(body, AT(50, 90), 0, -50, cliff), ((hl_footing){.at = {55, 40}}));
    hl_mask_destroy(cliff);
    hl_mask_destroy(body);
}

TEST(a_walker_keeps_its_speed_up_and_down_any_slope) {
    hl_mask *body = mask_full(8, 12);
    for (int degrees = 10; degrees <= 70; degrees += 10) {
        hl_mask *ground = ramp(degrees);
        const hl_point start =
            walk(body, AT((hl_mask_size(ground).x - 200) / 2, -20), 0, 500, ground).at;
        static const int speeds[] = {3, -3, 5, -5, 90, -90};
        for (int i = 0; i < 6; i++) {
            hl_point at = start;
            for (int frame = 0; frame < 90 / abs(speeds[i]); frame++) {
                at = walk(body, at, speeds[i], 1, ground).at;
            }
            assert_in_range(lround(hypot(at.x - start.x, at.y - start.y)), 80, 100);
        }
        hl_mask_destroy(ground);
    }
    hl_mask_destroy(body);
}

/* No call that remembers nothing could go less far, and still get anywhere. */
TEST(a_move_shorter_than_a_stair_takes_just_that_stair) {
    hl_mask *body = mask_full(8, 12);
    for (int rise = 1; rise <= 3; rise++) {
        hl_mask *ground =
            hl_mask_from_polygon((hl_point[]){{0, 300}, {99, 300 - 99 * rise}, {99, 300}}, 3);
        hl_point at = walk(body, AT(20, -20), 0, 500, ground).at;
        for (int frame = 0; frame < 40; frame++) {
            const hl_point next = walk(body, at, frame % rise + 1, 1, ground).at;
            assert_point(next, at.x + 1, at.y - rise);
            at = next;
        }
        hl_mask_destroy(ground);
    }
    hl_mask_destroy(body);
}

/* Ground on which no column is more than `stair` above or below the last. */
static hl_mask *rough_ground(random_stream *random, int stair) {
    hl_mask *ground = hl_mask_create(200, 1400);
    for (int x = 0, top = 700, slope = 0; x < 200; x++, top += slope) {
        slope = random_one_in(random, 3) ? random_between(random, -stair, stair) : slope;
        assert_true(hl_mask_fill(ground, (hl_box){x, top, 1, 1400}, true));
    }
    return ground;
}

TEST(a_walker_crosses_any_ground_that_its_gait_allows) {
    random_stream random = {1};
    for (int round = 0; round < 200; round++) {
        const hl_gait gait = {round % 3 + 1, round % 3 + 1};
        hl_mask *ground = rough_ground(&random, gait.step_up);
        mask_specimen body = specimen_random(&random, 12);
        hl_mask *foot = mask_full(1, 1);
        const hl_mask *shape = hl_mask_count(body.mask) == 0 ? foot : body.mask;
        hl_footing footing = {.at = {0, 0}};
        assert_true(hl_slide(shape, AT(0, 0), AT(0, 1400), gait, ground, AT(0, 0), &footing));
        for (int frame = 0; footing.at.x < 180; frame++) {
            const hl_point to = {footing.at.x + random_between(&random, 1, 5), footing.at.y + 2};
            assert_true(hl_slide(shape, footing.at, to, gait, ground, AT(0, 0), &footing));
            assert_true(footing.floor && !footing.wall && frame < 180);
        }
        hl_mask_destroy(foot);
        specimen_destroy(&body);
        hl_mask_destroy(ground);
    }
}

/* How far it gets in 100 frames along a wall through (0, 0) that is turned by that angle. */
static double slide_along_wall(const hl_mask *body, hl_point speed, int degrees) {
    const double c = cos(degrees * 3.14159265358979 / 180),
                 s = sin(degrees * 3.14159265358979 / 180);
    const hl_point along = {(int)lround(500 * c), (int)lround(500 * s)};
    const hl_point depth = {along.y / 20, -along.x / 20};
    hl_mask *wall = hl_mask_from_polygon((hl_point[]){{-along.x, -along.y},
                                                      along,
                                                      {along.x + depth.x, along.y + depth.y},
                                                      {depth.x - along.x, depth.y - along.y}},
                                         4);
    hl_hit hit;
    assert_true(hl_sweep(body, AT(-depth.x, -depth.y), depth, wall, AT(0, 0), &hit));
    hl_footing footing = {.at = hit.free_at};
    for (int frame = 0; frame < 100; frame++) {
        const hl_point to = {footing.at.x + speed.x, footing.at.y + speed.y};
        assert_true(hl_slide(body, footing.at, to, FROM_ABOVE, wall, AT(0, 0), &footing));
    }
    hl_mask_destroy(wall);
    return (footing.at.x - hit.free_at.x) * c + (footing.at.y - hit.free_at.y) * s;
}

TEST(seen_from_above_a_body_slides_along_a_wall_of_any_slant) {
    static const hl_point speeds[] = {{3, 0}, {0, -3}, {3, -3}, {-3, -1}, {2, 3}};
    hl_mask *const bodies[] = {mask_full(8, 12), hl_mask_from_circle(5)};
    for (int i = 0; i < 2 * 5; i++) {
        const hl_point speed = speeds[i / 2];
        const double length = 100 * hypot(speed.x, speed.y);
        for (int degrees = 0; degrees < 360; degrees += 12) {
            const double off = degrees * 3.14159265358979 / 180 - atan2(speed.y, speed.x);
            if (sin(off) > 0) {
                const double share = slide_along_wall(bodies[i % 2], speed, degrees) / length;
                assert_true(fabs(share - cos(off)) < (fabs(cos(off)) > 0.35 ? 0.13 : 0.26));
            }
        }
    }
    assert_in_range(lround(slide_along_wall(bodies[0], AT(3, 0), 6)), 285, 302);
    hl_mask_destroy(bodies[0]);
    hl_mask_destroy(bodies[1]);
}

TEST(a_walker_keeps_to_a_step_down_unless_it_is_moving_up) {
    hl_mask *step = mask_of("100/100/111");
    hl_mask *dot = mask_of("1");
    assert_point(walk(dot, AT(0, -1), 1, 0, step).at, 1, 1);
    assert_point(walk(dot, AT(0, -1), 1, -1, step).at, 1, -2);
    hl_mask_destroy(dot);
    hl_mask_destroy(step);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_the_oracle_a_body_never_ends_inside_and_never_passes_through),
        cmocka_unit_test(a_walker_keeps_to_the_hills_at_any_speed_and_never_jitters),
        cmocka_unit_test(a_walker_walks_out_of_a_v_and_off_a_peak_or_else_can_jump),
        cmocka_unit_test(what_was_touched_is_reported_and_the_rest_of_the_move_is_kept),
        cmocka_unit_test(a_squeezed_body_is_crushed_and_not_pushed_through_the_wall),
        cmocka_unit_test(a_body_is_pushed_out_of_a_corner_and_up_from_its_neck),
        cmocka_unit_test(a_cliff_cannot_be_stood_on_or_climbed_by_jumping),
        cmocka_unit_test(a_ledge_holds_to_its_last_pixel_and_an_overhang_does_not_stop_a_jump),
        cmocka_unit_test(a_walker_keeps_its_speed_up_and_down_any_slope),
        cmocka_unit_test(a_move_shorter_than_a_stair_takes_just_that_stair),
        cmocka_unit_test(a_walker_crosses_any_ground_that_its_gait_allows),
        cmocka_unit_test(seen_from_above_a_body_slides_along_a_wall_of_any_slant),
        cmocka_unit_test(a_walker_keeps_to_a_step_down_unless_it_is_moving_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
