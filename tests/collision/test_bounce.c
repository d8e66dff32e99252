/* Bouncing, and the normal of the face that was touched. */
#include "collision/support/expect.h"
#include "collision/support/hills.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <limits.h>
#include <math.h>

static double length_of(hl_point vector) {
    return hypot(vector.x, vector.y);
}

static double degrees_between(hl_point a, hl_point b) {
    const double cross = (double)a.x * b.y - (double)a.y * b.x;
    return fabs(atan2(cross, (double)a.x * b.x + (double)a.y * b.y)) * 57.29577951308232;
}

static hl_point sum(hl_point a, hl_point b) {
    return (hl_point){a.x + b.x, a.y + b.y};
}

/* Returns the most frames in a row for which the ball stood still. */
static int fly(const hl_mask *ball, hl_point *at, hl_point velocity, int gravity, int frames,
               const hl_mask *ground) {
    int longest = 0;
    for (int frame = 0, still = 0; frame < frames; frame++) {
        velocity.y += gravity;
        hl_point to = sum(*at, velocity);
        hl_hit hit;
        if (hl_sweep(ball, *at, to, ground, AT(0, 0), &hit)) {
            assert_false(hit.started_overlapping);
            velocity = hl_bounce(&hit, velocity);
            to = hit.free_at;
        }
        still = to.x == at->x && to.y == at->y ? still + 1 : 0;
        longest = still > longest ? still : longest;
        *at = to;
    }
    return longest;
}

TEST(a_ball_gets_away_from_a_step_of_one_pixel) {
    hl_mask *ground = hl_mask_create(64, 64);
    hl_mask *ball = hl_mask_from_circle(3);
    assert_true(hl_mask_fill(ground, (hl_box){0, 32, 64, 32}, true));
    assert_true(hl_mask_fill(ground, (hl_box){32, 31, 32, 1}, true));
    hl_point at = {28, 25};
    assert_int_equal(fly(ball, &at, AT(10, -3), 0, 3, ground), 1);
    assert_point(at, 36, 5);
    hl_mask_destroy(ball);
    hl_mask_destroy(ground);
}

TEST(on_hills_fewer_than_one_ball_in_a_thousand_stands_for_ten_frames) {
    hl_mask *hills = hills_mask(2000, 200);
    random_stream random = {1};
    int stood = 0;
    for (int i = 0; i < 6000; i++) {
        hl_mask *ball = hl_mask_from_circle(i % 6);
        hl_point at = {random_between(&random, 500, 1500), 30};
        stood += fly(ball, &at, random_point(&random, -12, 12), 1, 100, hills) >= 10;
        hl_mask_destroy(ball);
    }
    print_message("%d of 6000 balls stood\n", stood);
    assert_in_range(stood, 0, 5);
    hl_mask_destroy(hills);
}

/* The positions at which a overlaps b, around one. */
static hl_mask *overlapping_positions(const pixel_grid *a, const pixel_grid *b, hl_point center) {
    hl_mask *positions = hl_mask_create(25, 25);
    EACH_PIXEL (x, y, ((hl_box){0, 0, 25, 25})) {
        const hl_point at = {center.x + x - 12, center.y + y - 12};
        assert_true(hl_mask_set(positions, x, y, oracle_area(a, at, b, AT(0, 0), NULL) > 0));
    }
    return positions;
}

static void check_face(const mask_specimen *a, const mask_specimen *b, const hl_hit *hit) {
    const hl_point normal = hl_face_normal(a->mask, hit, b->mask, AT(0, 0));
    assert_true(fabs(length_of(normal) - HL_FIXED_ONE) <= 1);
    assert_true(degrees_between(normal, AT(hit->free_at.x - hit->hit_at.x,
                                           hit->free_at.y - hit->hit_at.y)) < 90);
    hl_mask *positions = overlapping_positions(&a->grid, &b->grid, hit->hit_at);
    assert_point(hl_face_normal(NULL, hit, positions, sum(hit->hit_at, AT(-12, -12))), normal.x,
                 normal.y);
    /* In a mirror the border is followed the other way round, and nothing else may change. */
    const hl_transform flip = {.scale_x = HL_FIXED_ONE, .scale_y = HL_FIXED_ONE, .flip_x = true};
    hl_mask *mirrored = hl_mask_transform(positions, &flip);
    const hl_hit seen = {{hit->hit_at.x - hit->free_at.x, hit->free_at.y - hit->hit_at.y},
                         .started_overlapping = false};
    assert_point(hl_face_normal(NULL, &seen, mirrored, AT(13, -12)), -normal.x, normal.y);
    hl_mask_destroy(mirrored);
    hl_mask_destroy(positions);
}

static void check_bounce(const mask_specimen *a, const mask_specimen *b, const hl_hit *hit,
                         hl_point velocity) {
    const hl_point after = hl_bounce(hit, velocity);
    assert_true(fabs(length_of(after) - length_of(velocity)) <= 1);
    hl_hit next;
    if (length_of(after) < 100 &&
        oracle_sweep(&a->grid, hit->free_at, sum(hit->free_at, after), &b->grid, AT(0, 0), &next)) {
        assert_memory_not_equal(&next.hit_at, &hit->hit_at, sizeof(hl_point));
    }
    assert_true(degrees_between(after, hit->normal) <= 90 + 60 / length_of(after));
}

static int hits_checked;

static void check_hits(random_stream *random) {
    mask_specimen a = specimen_worn(random, 9);
    mask_specimen b = specimen_worn(random, 60);
    for (int i = 0; i < 30; i++) {
        const hl_point from = random_offset(random, b.mask, a.mask, 9);
        const hl_point velocity = random_point(random, -20, 20);
        hl_hit hit;
        if (hl_sweep(a.mask, from, sum(from, velocity), b.mask, AT(0, 0), &hit) &&
            !hit.started_overlapping) {
            check_face(&a, &b, &hit);
            check_bounce(&a, &b, &hit, velocity);
            check_bounce(&a, &b, &hit, AT(velocity.x * HL_FIXED_ONE, velocity.y * HL_FIXED_ONE));
            hit.normal = hl_face_normal(a.mask, &hit, b.mask, AT(0, 0));
            check_bounce(&a, &b, &hit, velocity);
            hits_checked++;
        }
    }
    specimen_destroy(&b);
    specimen_destroy(&a);
}

TEST(a_bounce_keeps_its_speed_and_leaves_the_hit_and_a_face_is_as_the_oracle_sees_it) {
    trial_each_kernel(200, check_hits);
    assert_true(hits_checked > 400);
}

TEST(a_bounce_is_a_mirror_in_any_unit) {
    hl_hit hit = {.free_at = {5, 5}, .hit_at = {5, 6}, .normal = {0, -HL_FIXED_ONE}};
    assert_point(hl_bounce(&hit, AT(3, 7)), 3, -7);
    assert_point(hl_bounce(&hit, AT(INT_MIN, INT_MAX)), -(1 << 29), -(1 << 29));
    hit.normal = AT(-46341, -46341);
    assert_point(hl_bounce(&hit, AT(0, 900000)), -900000, 0);
    hit = (hl_hit){.normal = {HL_FIXED_ONE, 0}, .started_overlapping = true};
    assert_point(hl_bounce(&hit, AT(-4, 1)), 4, 1);
    assert_point(hl_bounce(&hit, AT(4, 1)), 4, 1);
    hit.normal = AT(0, 0);
    assert_point(hl_bounce(&hit, AT(4, 1)), 4, 1);
}

TEST(a_wall_beside_the_contact_does_not_tilt_the_floor) {
    hl_mask *corner = mask_full(60, 60);
    assert_true(hl_mask_fill(corner, (hl_box){0, 0, 40, 40}, false));
    for (int radius = 0; radius < 9; radius++) {
        hl_mask *ball = hl_mask_from_circle(radius);
        for (int gap = 0; gap < 4; gap++) {
            const int place = 39 - 2 * radius - gap;
            hl_hit hit;
            assert_true(hl_sweep(ball, AT(place, 0), AT(place, 50), corner, AT(0, 0), &hit));
            assert_true(hit.normal.x < -HL_FIXED_ONE / 10);
            assert_point(hl_face_normal(ball, &hit, corner, AT(0, 0)), 0, -HL_FIXED_ONE);
            assert_true(hl_sweep(ball, AT(0, place), AT(50, place), corner, AT(0, 0), &hit));
            assert_point(hl_face_normal(ball, &hit, corner, AT(0, 0)), -HL_FIXED_ONE, 0);
        }
        hl_mask_destroy(ball);
    }
    hl_mask_destroy(corner);
}

TEST(the_face_of_a_slope_is_within_8_degrees_and_2_on_average) {
    hl_mask *ball = hl_mask_from_circle(4);
    double total = 0;
    for (int degrees = 0; degrees < 360; degrees++) {
        const double radians = degrees / 57.29577951308232;
        const hl_point out = hl_point_from_floats(200 * cos(radians), 200 * sin(radians));
        const hl_point slab[] = {{-out.y, out.x}, {out.y, -out.x}, {-out.x, -out.y}};
        hl_mask *slope = hl_mask_from_polygon(slab, 3);
        for (int i = 0; i < 10; i++) {
            hl_hit hit;
            assert_true(hl_sweep(ball, out, AT(-out.x / 2 + 7 * i, -out.y / 2 - 5 * i), slope,
                                 AT(0, 0), &hit));
            const double error = degrees_between(hl_face_normal(ball, &hit, slope, AT(0, 0)), out);
            assert_true(error < 8);
            total += error;
        }
        hl_mask_destroy(slope);
    }
    print_message("the mean error is %.2f degrees\n", total / 3600);
    assert_true(total / 3600 < 2);
    hl_mask_destroy(ball);
}

/* A ship's wing lies on one tooth of a jaw, just under another. */
TEST(the_way_out_of_a_jaw_does_not_lead_into_the_tooth) {
    hl_mask *ship = mask_of("11100000000000000/01111000000000000/01111110000000000/"
                            "00111111100000000/00011111111100000/01111111111111100/"
                            "11111111111111111/01111111111111100/00011111111100000/"
                            "00111111100000000/01111110000000000/01111000000000000/"
                            "11100000000000000");
    hl_mask *jaw = mask_of("11100000000000000000000111100/11000000111111111111110000001/"
                           "10000000011111111111100000000/00000000001111111111000000000/"
                           "00000000001111111111000000000/00000000000111111110000000000/"
                           "00000000000011111100000000000/00000000000001111000000000000/"
                           "00000000000001111000000000000/00000000000000110000000000000");
    hl_mask *lower = mask_of("0000110000000/0001111000000/0001111000000/0011111100000/"
                             "0111111110000/1111111111000/1111111111000/1111111111100/"
                             "1111111111110/1111111111111/1111111111111");
    assert_true(hl_mask_refit(jaw, (hl_box){0, 0, 29, 27}));
    assert_true(hl_mask_draw(jaw, AT(0, 0), lower, AT(0, 16)));
    hl_hit hit;
    assert_true(hl_sweep(ship, AT(7, 7), AT(7, 7), jaw, AT(0, 0), &hit));
    assert_point(hit.pixel, 7, 19);
    assert_true(degrees_between(hit.normal, AT(0, 1)) < 15);
    assert_point(hl_face_normal(ship, &hit, jaw, AT(0, 0)), HL_FIXED_ONE, 0);
    hl_mask_destroy(lower);
    hl_mask_destroy(jaw);
    hl_mask_destroy(ship);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_gets_away_from_a_step_of_one_pixel),
        cmocka_unit_test(on_hills_fewer_than_one_ball_in_a_thousand_stands_for_ten_frames),
        cmocka_unit_test(
            a_bounce_keeps_its_speed_and_leaves_the_hit_and_a_face_is_as_the_oracle_sees_it),
        cmocka_unit_test(a_bounce_is_a_mirror_in_any_unit),
        cmocka_unit_test(a_wall_beside_the_contact_does_not_tilt_the_floor),
        cmocka_unit_test(the_face_of_a_slope_is_within_8_degrees_and_2_on_average),
        cmocka_unit_test(the_way_out_of_a_jaw_does_not_lead_into_the_tooth),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
