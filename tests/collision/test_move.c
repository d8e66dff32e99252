/* hl_move(): bodies among terrain, platforms and one-way ledges. */
#include "collision/support/expect.h"
#include "collision/support/oracle.h"
#include "collision/support/trial.h"

#include <math.h>
#include <stdlib.h>

enum { ONE = HL_FIXED_ONE, SOLID = 1, LEDGE = 2, GHOST = 4, FLOOR_Y = 200, MOST_SPRITES = 6 };

/* A body of 8 x 12, a floor, and platforms of 40 x 4. */
typedef struct playground {
    hl_terrain *ground;
    hl_scene *scene;
    hl_mask *figure, *plank;
    hl_body body;
    hl_sprite sprites[MOST_SPRITES];
    hl_point moves[MOST_SPRITES];
    int count;
} playground;

static playground playground_create(int x, int y) {
    playground self = {hl_terrain_create(400, 300), hl_scene_create(), mask_full(8, 12),
                       mask_full(40, 4), .count = 0};
    self.body = (hl_body){
        .mask = self.figure, .at = {x, y}, .gait = {3, 3}, .solid = SOLID, .one_way = LEDGE};
    assert_true(hl_terrain_fill(self.ground, (hl_box){0, FLOOR_Y, 400, 100}, true));
    return self;
}

static void playground_destroy(playground *self) {
    hl_mask_destroy(self->plank);
    hl_mask_destroy(self->figure);
    hl_scene_destroy(self->scene);
    hl_terrain_destroy(self->ground);
}

static void add_plank(playground *self, hl_point at, uint32_t layers, hl_point move) {
    self->sprites[self->count] = (hl_sprite){self->plank, at, layers, 0};
    self->moves[self->count++] = move;
}

/* False once the body is crushed. */
static bool play(playground *self, int frames, double dx, double dy) {
    for (int frame = 0; frame < frames; frame++) {
        for (int i = 0; i < self->count; i++) {
            self->sprites[i].at.x += self->moves[i].x;
            self->sprites[i].at.y += self->moves[i].y;
        }
        assert_true(hl_scene_place_moving(self->scene, self->sprites, self->moves, self->count));
        if (!hl_move(&self->body, hl_fixed_from_float(dx), hl_fixed_from_float(dy), self->ground,
                     self->scene)) {
            return false;
        }
    }
    return true;
}

TEST(a_one_way_ledge_is_passed_from_below_and_the_side_and_bears_from_above) {
    playground world = playground_create(110, FLOOR_Y - 12);
    add_plank(&world, AT(100, 170), GHOST, AT(0, 0));
    add_plank(&world, AT(100, 180), LEDGE, AT(0, 0));
    assert_true(play(&world, 1, 0, -15) && play(&world, 1, 60, 0) && play(&world, 1, -60, 0));
    assert_point(world.body.at, 110, 173);
    assert_false(world.body.floor || world.body.wall || world.body.ceiling);
    assert_true(play(&world, 1, 0, -60) && play(&world, 1, 0, 500));
    assert_point(world.body.at, 110, 168);
    assert_true(world.body.floor && world.body.platform == 1);
    assert_point(world.body.normal, 0, -ONE);

    world.body.one_way = 0;
    assert_true(play(&world, 1, 0, 1));
    world.body.one_way = LEDGE;
    assert_true(play(&world, 1, 0, 500));
    assert_true(world.body.floor && world.body.platform == -1 && world.body.at.y == FLOOR_Y - 12);
    playground_destroy(&world);
}

TEST(one_frame_without_one_way_drops_a_body_however_weak_gravity_is) {
    for (int gravity = 1; gravity <= ONE; gravity *= 16) {
        playground world = playground_create(110, 88);
        add_plank(&world, AT(100, 100), LEDGE, AT(0, 0));
        assert_true(play(&world, 3, 0, (double)gravity / ONE) && world.body.floor);
        world.body.one_way = 0;
        assert_true(play(&world, 1, 0, (double)gravity / ONE));
        assert_point(world.body.at, 110, 89);
        world.body.one_way = LEDGE;
        assert_true(play(&world, 1, 0, 500));
        assert_point(world.body.at, 110, FLOOR_Y - 12);
        playground_destroy(&world);
    }
}

TEST(a_ledge_at_its_head_does_not_matter_to_a_body_on_another_in_the_same_mask) {
    for (int room = 7; room <= 13; room++) {
        playground world = playground_create(100, 88);
        hl_mask *ledges = hl_mask_create(200, 101);
        assert_true(hl_mask_fill(ledges, (hl_box){0, 100, 200, 1}, true) &&
                    hl_mask_fill(ledges, (hl_box){120, 99 - room, 40, 1}, true));
        world.sprites[world.count++] = (hl_sprite){ledges, {0, 0}, LEDGE, 0};
        assert_true(play(&world, 15, 2, 1) && world.body.floor);
        assert_point(world.body.at, 130, 88);
        assert_true(play(&world, 1, 0, -3) && !world.body.ceiling && play(&world, 1, 0, 50));
        assert_point(world.body.at, 130, 88);
        assert_true(play(&world, 1, 0, -20) && play(&world, 1, 0, 50));
        assert_point(world.body.at, 130, 87 - room);
        hl_mask_destroy(ledges);
        playground_destroy(&world);
    }
}

TEST(a_platform_of_two_parts_carries_its_rider_once_at_any_speed) {
    const hl_box moves = {-7, -7, 15, 15};
    EACH_PIXEL (x, y, moves) {
        playground world = playground_create(136, 88);
        add_plank(&world, AT(100, 100), (x + y) % 2 ? LEDGE : SOLID, AT(x, y));
        add_plank(&world, AT(140, 100), (x + y) % 2 ? LEDGE : SOLID, AT(x, y));
        add_plank(&world, AT(120, 84), SOLID, AT(x, y)); /* a roof that it just fits under */
        assert_true(play(&world, 10, 0.5, 1));
        assert_point(world.body.at, 141 + 10 * x, 88 + 10 * y);
        assert_point(world.body.carried, x, y);
        assert_true(world.body.floor && world.body.platform == 1);
        playground_destroy(&world);
    }
}

TEST(a_lift_picks_a_body_up_and_sets_it_down) {
    for (uint32_t kind = SOLID; kind <= LEDGE; kind++) {
        playground world = playground_create(110, FLOOR_Y - 12);
        add_plank(&world, AT(100, FLOOR_Y + 30), kind, AT(0, -50));
        assert_true(play(&world, 2, 0, 1));
        assert_point(world.body.at, 110, FLOOR_Y - 70 - 12);
        world.moves[0].y = 50;
        assert_true(play(&world, 2, 0, 1));
        assert_true(world.body.at.y == FLOOR_Y - 12 && world.body.platform == -1);
        playground_destroy(&world);
    }
}

TEST(a_solid_platform_pushes_and_then_crushes_however_fast_it_is) {
    for (int speed = 1; speed < 200; speed *= 3) {
        playground world = playground_create(110, FLOOR_Y - 12);
        assert_true(hl_terrain_fill(world.ground, (hl_box){150, 0, 1, 300}, true));
        add_plank(&world, AT(60, FLOOR_Y - 8), SOLID, AT(speed, 0));
        assert_false(play(&world, 99, 0, 1));
        assert_point(world.body.at, 142, FLOOR_Y - 12);

        world.count = 0;
        add_plank(&world, AT(125, 100), SOLID, AT(0, speed));
        assert_false(play(&world, 99, 0, 1));
        assert_point(world.body.at, 142, FLOOR_Y - 12);
        playground_destroy(&world);
    }
}

TEST(under_a_ceiling_a_solid_lift_crushes_and_a_one_way_lift_lets_go) {
    for (uint32_t kind = SOLID; kind <= LEDGE; kind++) {
        playground world = playground_create(110, 138);
        assert_true(hl_terrain_fill(world.ground, (hl_box){0, 99, 400, 1}, true));
        add_plank(&world, AT(100, 150), kind, AT(0, -3));
        assert_int_equal(play(&world, 30, 0, 0), kind == LEDGE);
        assert_point(world.body.at, 110, 100);
        playground_destroy(&world);
    }
}

TEST(a_wall_scrapes_a_rider_off_and_a_body_ignores_its_own_sprite) {
    playground world = playground_create(110, 88);
    assert_true(hl_terrain_fill(world.ground, (hl_box){130, 0, 9, 100}, true));
    add_plank(&world, AT(100, 100), SOLID, AT(2, 0));
    assert_true(play(&world, 10, 0, 9));
    assert_point(world.body.at, 122, 88);
    assert_true(play(&world, 20, 0, 9) && world.body.at.y == FLOOR_Y - 12);
    world.body.at.x = 122;

    world.sprites[0] = (hl_sprite){world.figure, world.body.at, SOLID, 0};
    world.moves[0] = AT(0, 0);
    assert_true(play(&world, 1, -3, 1));
    assert_point(world.body.at, 119, FLOOR_Y - 12);
    playground_destroy(&world);
}

TEST(a_body_keeps_even_the_slowest_speed_on_a_slope_and_knows_its_normal) {
    for (int degrees = 0; degrees <= 70; degrees += 10) {
        const double radians = degrees * 3.14159265358979 / 180;
        const hl_point top = {(int)lround(280 * cos(radians)), (int)lround(280 * sin(radians))};
        hl_mask *slope =
            hl_mask_from_polygon((hl_point[]){{0, 0}, {top.x, -top.y}, {top.x, 9}, {0, 9}}, 4);
        static const double speeds[] = {0.25, 1, -1, 1.5, 9};
        for (int i = 0; i < 5 * 3; i++) {
            playground world = playground_create(top.x / 2, -400);
            world.sprites[world.count++] =
                (hl_sprite){slope, {0, 0}, i % 3 == 1 ? SOLID : LEDGE, 0};
            world.sprites[0].layers = i % 3 == 2 ? GHOST : world.sprites[0].layers;
            world.sprites[0].at.y = 290;
            assert_true(hl_terrain_fill(world.ground, (hl_box){0, 0, 400, 300}, false));
            assert_true(i % 3 != 2 || hl_terrain_draw(world.ground, slope, AT(0, 290)));
            assert_true(play(&world, 1, 0, 999));
            const hl_point start = world.body.at;
            assert_true(play(&world, (int)(90 / fabs(speeds[i / 3])), speeds[i / 3], 1));
            assert_in_range(lround(hypot(world.body.at.x - start.x, world.body.at.y - start.y)), 82,
                            94);
            assert_true(world.body.floor && !world.body.wall);
            assert_true(fabs(atan2(-world.body.normal.x, -world.body.normal.y) - radians) < 0.06);
            playground_destroy(&world);
        }
        hl_mask_destroy(slope);
    }
}

TEST(a_slow_body_meets_a_wall_in_every_frame_and_a_slow_jump_leaves_the_floor) {
    playground world = playground_create(0, FLOOR_Y - 12);
    assert_true(hl_terrain_fill(world.ground, (hl_box){10, 0, 9, 300}, true));
    assert_true(play(&world, 30, 0.1, 0.3));
    for (int frame = 0; frame < 9; frame++) {
        assert_true(play(&world, 1, 0.1, 0.3) && world.body.wall && world.body.floor);
    }
    assert_true(play(&world, 1, 0, -0.1) && !world.body.floor);
    assert_true(hl_move(&world.body, 20 * ONE, 0, NULL, NULL) && world.body.at.x == 22);
    assert_refused(hl_scene_place_moving(world.scene, world.sprites, &AT(0, HL_MAX_SIDE + 1), 1),
                   "sprite 0 moves");
    playground_destroy(&world);
}

static int rides, crushes;

/* Shapes of any kind fly about in a pen whose walls are a pixel thick. */
static void check_in_a_pen(random_stream *random) {
    const hl_box pen = {100, 100, 60, 60};
    playground world = playground_create(125, 125);
    assert_true(hl_terrain_fill(world.ground, hl_box_grown(pen, 1), true) &&
                hl_terrain_fill(world.ground, pen, false));
    mask_specimen body = specimen_random(random, 10), shapes[3];
    world.body.mask = body.mask;
    world.body.gait.step_up = world.body.gait.snap_down = random_between(random, 0, 3);
    for (int i = 0; i < 3; i++) {
        shapes[i] = specimen_random(random, 40);
        world.sprites[world.count++] =
            (hl_sprite){shapes[i].mask, random_pixel(random, pen), i == 0 ? LEDGE : SOLID, 0};
    }
    for (int frame = 0; frame < 60 && hl_mask_count(body.mask) > 0; frame++) {
        world.moves[frame % 3] = random_point(random, -4, 4);
        const hl_point by = random_point(random, -50, 70);
        if (!play(&world, 1, by.x / 10.0, by.y / 10.0)) {
            crushes++;
            break;
        }
        const hl_point at = world.body.at;
        const hl_box bounds = hl_box_moved(hl_mask_bounds(body.mask), at);
        assert_box(hl_box_intersection(bounds, pen), bounds.x, bounds.y, bounds.w, bounds.h);
        for (int i = 0; i < 3; i++) {
            const hl_point place = world.sprites[i].at;
            assert_true(i == 0 || !oracle_area(&body.grid, at, &shapes[i].grid, place, NULL));
            assert_true(world.body.platform != i ||
                        oracle_area(&body.grid, AT(at.x, at.y + 1), &shapes[i].grid, place, NULL));
        }
        rides += world.body.platform >= 0;
    }
    for (int i = 0; i < 3; i++) {
        specimen_destroy(&shapes[i]);
    }
    specimen_destroy(&body);
    playground_destroy(&world);
}

TEST(by_the_oracle_no_platform_leaves_a_body_inside_or_puts_it_through_a_wall) {
    trial_each_kernel(200, check_in_a_pen);
    assert_true(rides > 200 && crushes > 20);
}

TEST(a_platform_that_slants_past_a_corner_does_not_crush) {
    playground world = playground_create(100, FLOOR_Y - 12);
    assert_true(hl_terrain_fill(world.ground, (hl_box){108, 0, 9, FLOOR_Y}, true));
    add_plank(&world, AT(60, FLOOR_Y - 15), SOLID, AT(1, -1));
    assert_true(play(&world, 1, 0, 0));
    assert_point(world.body.at, 100, FLOOR_Y - 12);
    world.sprites[0].at = AT(60, FLOOR_Y - 14);
    assert_false(play(&world, 1, 0, 0));
    playground_destroy(&world);
}

TEST(two_moves_in_a_frame_ride_a_platform_once_and_never_meet_the_body_itself) {
    playground world = playground_create(110, 88);
    add_plank(&world, AT(100, 100), SOLID, AT(3, 0));
    world.sprites[world.count++] = (hl_sprite){world.figure, world.body.at, SOLID, 0};
    assert_true(play(&world, 1, 2, 0));
    assert_true(hl_move(&world.body, 0, ONE, world.ground, world.scene));
    assert_point(world.body.at, 115, 88);

    world.count = 1;
    for (int frame = 1; frame <= 2; frame++) {
        hl_scene_destroy(world.scene);
        world.scene = hl_scene_create();
        assert_true(play(&world, 1, 0, 1));
        assert_point(world.body.at, 115 + 3 * frame, 88);
    }
    playground_destroy(&world);
}

TEST(bodies_that_are_sprites_too_never_overlap_or_change_places) {
    playground world = playground_create(0, 0);
    hl_body bodies[MOST_SPRITES];
    for (int i = 0; i < MOST_SPRITES; i++) {
        bodies[i] = world.body;
        bodies[i].others = i % 2 ? SOLID : 0;
        bodies[i].at = AT(150 + 18 * i, FLOOR_Y - 12);
    }
    for (int frame = 0; frame < 40; frame++) {
        for (int i = 0; i < MOST_SPRITES; i++) {
            world.sprites[i] = (hl_sprite){world.figure, bodies[i].at, SOLID, 0};
        }
        assert_true(hl_scene_place(world.scene, world.sprites, MOST_SPRITES));
        for (int i = 0; i < MOST_SPRITES; i++) {
            const int speed = (i + frame / 5) % 2 ? -10 - i : 10 + i;
            assert_true(hl_move(&bodies[i], speed * ONE, ONE, world.ground, world.scene));
            assert_int_equal(bodies[i].at.y, FLOOR_Y - 12);
        }
        for (int i = 1; i < MOST_SPRITES; i++) {
            assert_true(bodies[i].at.x >= bodies[i - 1].at.x + 8);
        }
        assert_true(frame > 0 || (bodies[1].at.x == 168 && bodies[0].at.x == 160));
    }
    playground_destroy(&world);
}

TEST(a_lift_raises_a_stack_of_bodies_in_either_order_and_only_a_ceiling_crushes) {
    enum { BODIES = 8 };
    for (int way = 0; way < 4; way++) {
        const int first = way % 2;
        const uint32_t lift = way < 2 ? SOLID : LEDGE;
        playground world = playground_create(110, 168);
        world.body.others = BODIES;
        hl_body stack[2] = {world.body, world.body};
        stack[1].at.y -= 12;
        hl_sprite sprites[3] = {{world.plank, AT(100, 180), lift, 0}};
        const hl_point moves[3] = {{0, -3}};
        assert_true(hl_terrain_fill(world.ground, (hl_box){0, 0, 400, 60}, true));
        bool is_whole = true;
        for (int frame = 0; frame < 40 && is_whole; frame++) {
            sprites[0].at.y -= 3;
            for (int i = 0; i < 2; i++) {
                sprites[1 + i] = (hl_sprite){world.figure, stack[i].at, BODIES, 0};
            }
            assert_true(hl_scene_place_moving(world.scene, sprites, moves, 3));
            is_whole = hl_move(&stack[first], 0, ONE, world.ground, world.scene) &&
                       hl_move(&stack[!first], 0, ONE, world.ground, world.scene);
            if (frame < 30) {
                assert_point(stack[0].at, 110, sprites[0].at.y - 12);
                assert_in_range(stack[0].at.y - stack[1].at.y, 12 - 3, 12);
            }
            assert_int_equal(is_whole, lift == LEDGE || sprites[0].at.y >= 60 + 12);
        }
        assert_int_equal(is_whole, lift == LEDGE);
        playground_destroy(&world);
    }
}

TEST(what_appears_in_a_body_never_squeezes_it_through_a_gap_that_is_too_low) {
    for (uint32_t others = 0; others <= SOLID; others++) {
        playground world = playground_create(50, FLOOR_Y - 12);
        world.body.others = others;
        assert_true(hl_terrain_fill(world.ground, (hl_box){58, 0, 40, FLOOR_Y}, true) &&
                    hl_terrain_fill(world.ground, (hl_box){0, 0, 50, FLOOR_Y - 8}, true));
        world.sprites[world.count++] = (hl_sprite){world.figure, AT(50, FLOOR_Y - 13), SOLID, 0};
        assert_int_equal(play(&world, 1, 0, 0), others != 0);
        assert_point(world.body.at, 50, FLOOR_Y - 12);
        playground_destroy(&world);
    }
}

TEST(neighbours_ride_a_lift_without_slipping) {
    playground world = playground_create(105, 88);
    world.body.others = GHOST;
    hl_body rear = world.body, front = world.body;
    front.at.x += 8;
    for (int frame = 1; frame <= 10; frame++) {
        const hl_sprite sprites[] = {{world.plank, AT(100 + 3 * frame, 100), SOLID, 0},
                                     {world.figure, rear.at, GHOST, 0},
                                     {world.figure, front.at, GHOST, 0}};
        assert_true(hl_scene_place_moving(world.scene, sprites, (hl_point[3]){{3, 0}}, 3));
        assert_true(hl_move(&rear, 0, ONE, NULL, world.scene) &&
                    hl_move(&front, 0, ONE, NULL, world.scene));
        assert_true(rear.at.x == 105 + 3 * frame && front.at.x == rear.at.x + 8);
    }
    playground_destroy(&world);
}

TEST(riders_meet_as_they_would_on_still_ground_in_either_order) {
    for (int way = 0; way < 6; way++) {
        playground world = playground_create(100, 88);
        const int speed = way / 2 * 4, first = way % 2;
        world.body.others = GHOST;
        hl_body riders[2] = {world.body, world.body};
        riders[1].at.x += 30;
        for (int frame = 1; frame <= 30; frame++) {
            const hl_sprite sprites[] = {{world.plank, AT(100 + speed * frame, 100), SOLID, 0},
                                         {world.figure, riders[0].at, GHOST, 0},
                                         {world.figure, riders[1].at, GHOST, 0}};
            assert_true(hl_scene_place_moving(world.scene, sprites, (hl_point[3]){{speed, 0}}, 3));
            for (int i = first; i < first + 2; i++) {
                assert_true(hl_move(&riders[i % 2], i % 2 ? -ONE : ONE, ONE, NULL, world.scene));
            }
        }
        assert_point(riders[0].at, 111 + 30 * speed, 88);
        assert_point(riders[1].at, 119 + 30 * speed, 88);
        playground_destroy(&world);
    }
}

TEST(seen_from_above_a_slow_body_slides_with_its_share_of_the_speed) {
    hl_mask *ball = hl_mask_from_circle(5);
    hl_terrain *wall = hl_terrain_create(2000, 1000);
    for (int y = 0; y < 1000; y++) {
        assert_true(hl_terrain_fill(wall, (hl_box){(int)(y * sqrt(3)), y, 2000, 1}, true));
    }
    hl_hit hit;
    assert_true(hl_terrain_sweep(ball, AT(0, 200), AT(900, 200), wall, &hit));
    hl_body body = {.mask = ball, .at = hit.free_at};
    for (int frame = 0; frame < 600; frame++) {
        assert_true(hl_move(&body, ONE, 0, wall, NULL));
    }
    assert_in_range((int)hypot(body.at.x - hit.free_at.x, body.at.y - hit.free_at.y), 510, 530);
    hl_terrain_destroy(wall);
    hl_mask_destroy(ball);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_one_way_ledge_is_passed_from_below_and_the_side_and_bears_from_above),
        cmocka_unit_test(one_frame_without_one_way_drops_a_body_however_weak_gravity_is),
        cmocka_unit_test(a_ledge_at_its_head_does_not_matter_to_a_body_on_another_in_the_same_mask),
        cmocka_unit_test(a_platform_of_two_parts_carries_its_rider_once_at_any_speed),
        cmocka_unit_test(a_lift_picks_a_body_up_and_sets_it_down),
        cmocka_unit_test(a_solid_platform_pushes_and_then_crushes_however_fast_it_is),
        cmocka_unit_test(under_a_ceiling_a_solid_lift_crushes_and_a_one_way_lift_lets_go),
        cmocka_unit_test(a_wall_scrapes_a_rider_off_and_a_body_ignores_its_own_sprite),
        cmocka_unit_test(a_body_keeps_even_the_slowest_speed_on_a_slope_and_knows_its_normal),
        cmocka_unit_test(a_slow_body_meets_a_wall_in_every_frame_and_a_slow_jump_leaves_the_floor),
        cmocka_unit_test(by_the_oracle_no_platform_leaves_a_body_inside_or_puts_it_through_a_wall),
        cmocka_unit_test(a_platform_that_slants_past_a_corner_does_not_crush),
        cmocka_unit_test(two_moves_in_a_frame_ride_a_platform_once_and_never_meet_the_body_itself),
        cmocka_unit_test(bodies_that_are_sprites_too_never_overlap_or_change_places),
        cmocka_unit_test(
            a_lift_raises_a_stack_of_bodies_in_either_order_and_only_a_ceiling_crushes),
        cmocka_unit_test(what_appears_in_a_body_never_squeezes_it_through_a_gap_that_is_too_low),
        cmocka_unit_test(neighbours_ride_a_lift_without_slipping),
        cmocka_unit_test(riders_meet_as_they_would_on_still_ground_in_either_order),
        cmocka_unit_test(seen_from_above_a_slow_body_slides_with_its_share_of_the_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
