/* Runs the code of docs/library-recipes.md. Its functions are static, so the compiler warns of any
 * that is not run here. */
#include "collision/support/expect.h"
#include "collision/support/hills.h"

#include <hairline/collision_sdl.h>

#include <SDL_surface.h>
#include <stdlib.h>

#include "recipes.h"

static const hl_box WORLD = {0, 0, 600, 300};

/* Hills between two walls. */
static hl_terrain *valley(void) {
    hl_terrain *ground = hl_terrain_create(WORLD.w, WORLD.h);
    hl_mask *hills = hills_mask(WORLD.w, WORLD.h);
    assert_true(hl_terrain_draw(ground, hills, AT(0, 0)));
    assert_true(hl_terrain_fill(ground, (hl_box){0, 0, 9, WORLD.h}, true));
    assert_true(hl_terrain_fill(ground, (hl_box){WORLD.w - 9, 0, 9, WORLD.h}, true));
    hl_mask_destroy(hills);
    return ground;
}

TEST(the_rule_for_argb_wants_half_the_alpha) {
    const uint32_t pixels[] = {0x10FFFFFF, 0x7FFFFFFF, 0x80000000};
    assert_true(mask_was(mask_from_argb(pixels, 3, 1), "001"));
    const hl_pixel_rule unshifted = {.alpha_bits = 0xFF000000, .alpha_min = 128};
    assert_true(mask_was(hl_mask_from_pixels(pixels, 3, 1, 12, unshifted), "111"));
}

TEST(a_refitted_mask_stays_where_it_was) {
    hl_mask *mask = mask_of("1");
    hl_point at = {50, 50};
    assert_true(hl_mask_grow(mask, 1) && fit_image_to_pixels(mask, &at));
    assert_point(at, 49, 49);
    assert_true(hl_mask_set(mask, 0, 0, true));
    assert_true(mask_was(mask, "110/111/010"));
}

TEST(bullets_hit_rocks_and_not_each_other) {
    enum { ROCKS = 1, BULLETS = 2 };
    hl_mask *disc = hl_mask_from_circle(3);
    const hl_sprite sprites[] = {
        {disc, {0, 0}, ROCKS, 0}, {disc, {5, 0}, BULLETS, ROCKS}, {disc, {10, 0}, BULLETS, ROCKS}};
    hl_scene *scene = hl_scene_create();
    bool was_hit[3] = {false};
    assert_true(mark_hits(scene, sprites, 3, was_hit));
    assert_true(was_hit[0] && was_hit[1] && !was_hit[2]);
    hl_point at = {-50, 0};
    assert_int_equal(fire(scene, disc, &at, AT(100, 0)), 0);
    assert_point(at, -6, 0);
    hl_scene_destroy(scene);
    hl_mask_destroy(disc);
}

TEST(a_ball_bounces_out_of_a_pit_that_it_just_fits) {
    hl_terrain *ground = hl_terrain_create(WORLD.w, WORLD.h);
    hl_mask *ball = hl_mask_from_circle(3);
    assert_true(hl_terrain_fill(ground, (hl_box){0, 100, WORLD.w, 9}, true));
    assert_true(hl_terrain_fill(ground, (hl_box){303, 100, 1, 1}, false));
    hl_point at = {300, 94}, velocity = {10, -3};
    for (int frame = 0; frame < 4; frame++) {
        move_ball(ball, &at, &velocity, ground);
    }
    assert_true(at.y < 80);
    hl_mask_destroy(ball);
    hl_terrain_destroy(ground);
}

TEST(a_walker_lands_and_patrols_from_wall_to_wall) {
    hl_terrain *ground = valley();
    hl_mask *body = mask_full(6, 12);
    hl_body walker = {.mask = body, .at = {300, 0}};
    hl_point velocity = {2 * HL_FIXED_ONE, 0};
    int leftmost = 300, rightmost = 300;
    for (int frame = 0; frame < 600; frame++) {
        assert_true(patrol(&walker, &velocity, ground, NULL));
        const hl_point at = walker.at;
        assert_true(frame < 50 || hl_terrain_overlaps(body, AT(at.x, at.y + 1), ground));
        leftmost = at.x < leftmost ? at.x : leftmost;
        rightmost = at.x > rightmost ? at.x : rightmost;
    }
    assert_point(AT(leftmost, rightmost), 9, WORLD.w - 9 - 6);
    walker.at.y = WORLD.h - 40;
    assert_false(patrol(&walker, &velocity, ground, NULL));
    hl_mask_destroy(body);
    hl_terrain_destroy(ground);
}

TEST(a_blade_stops_a_bullet_that_it_only_sweeps_over) {
    hl_mask *blade = mask_full(100, 2);
    hl_mask *bullet = mask_of("1");
    const int turn = hl_angle_from_degrees(20);
    assert_true(blade_stops(bullet, AT(90, 8), AT(92, 8), blade, AT(0, 0), 0, turn));
    assert_false(blade_stops(bullet, AT(90, 8), AT(92, 8), blade, AT(0, 0), 0, -turn));
    hl_mask_destroy(bullet);
    hl_mask_destroy(blade);
}

static int islands_dropped;

static void expect_top_of_pillar(const hl_mask *island, hl_point at) {
    assert_box(hl_box_moved(hl_mask_bounds(island), at), 300, 20, 5, 21);
    islands_dropped++;
}

TEST(a_blast_drops_what_it_cuts_loose_and_the_picture_follows) {
    hl_terrain *ground = valley();
    hl_mask *brush = hl_mask_create(0, 0);
    hl_mask *island = hl_mask_create(0, 0);
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WORLD.w, WORLD.h, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_Surface *soil = SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 24, SDL_PIXELFORMAT_RGB24);
    assert_true(hl_terrain_fill(ground, (hl_box){300, 20, 5, 200}, true));
    assert_true(follow_terrain(ground, picture, soil, brush));
    assert_true(blast(ground, AT(302, 50), 10, brush, island, expect_top_of_pillar));
    assert_true(blast(ground, AT(100, 250), 20, brush, island, expect_top_of_pillar));
    assert_int_equal(islands_dropped, 1);
    assert_true(!hl_terrain_get(ground, 302, 25) && hl_terrain_get(ground, 302, 65));

    assert_true(follow_terrain(ground, picture, soil, brush));
    assert_true(hl_terrain_crop_into(island, ground, WORLD));
    assert_true(hl_mask_from_surface_into(brush, picture, NULL));
    assert_true(hl_mask_hash(brush) == hl_mask_hash(island));

    assert_true(hl_mask_from_circle_into(brush, 9) &&
                carve_mask(island, picture, brush, AT(5, 250)));
    assert_true(hl_mask_from_surface_into(brush, picture, NULL));
    assert_true(hl_mask_hash(brush) == hl_mask_hash(island) && !hl_mask_get(brush, 14, 259));
    SDL_FreeSurface(soil);
    SDL_FreeSurface(picture);
    hl_mask_destroy(island);
    hl_mask_destroy(brush);
    hl_terrain_destroy(ground);
}

TEST(a_cut_rock_falls_into_two_pieces) {
    hl_mask *rock = mask_full(20, 10);
    hl_mask *pieces[8] = {NULL};
    hl_point places[8] = {{0}};
    assert_int_equal(cut_rock(rock, AT(6, -5), AT(6, 15), pieces, places), 2);
    assert_box(hl_box_moved(hl_mask_bounds(pieces[0]), places[0]), 0, 0, 5, 10);
    assert_box(hl_box_moved(hl_mask_bounds(pieces[1]), places[1]), 8, 0, 12, 10);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 20, 10, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(picture, NULL, 0xFF0000FF);
    SDL_FillRect(picture, &(SDL_Rect){8, 0, 1, 1}, 0xFFFF0000);
    hl_point corner;
    SDL_Surface *right = picture_of_piece(picture, pieces[1], &corner);
    assert_box(((hl_box){places[1].x + corner.x, places[1].y + corner.y, right->w, right->h}), 8, 0,
               12, 10);
    assert_int_equal(*(const uint32_t *)right->pixels, 0xFFFF0000);
    SDL_FreeSurface(right);
    SDL_FreeSurface(picture);
    hl_mask_destroy(pieces[1]);
    hl_mask_destroy(pieces[0]);
    hl_mask_destroy(rock);
}

static int twice_the_area;

static void add_to_area(hl_point from, hl_point to) {
    twice_the_area += from.x * to.y - from.y * to.x;
}

static void add_polygon_to_area(const hl_point *corners, int count) {
    for (int i = 0; i < count; i++) {
        add_to_area(corners[i], corners[(i + 1) % count]);
    }
}

TEST(the_edges_of_a_frame_enclose_its_pixels) {
    hl_mask *frame = mask_full(20, 20);
    assert_true(hl_mask_fill(frame, (hl_box){5, 5, 10, 10}, false));
    assert_true(list_edges(frame, add_to_area));
    assert_int_equal(twice_the_area, 2 * 300);
    assert_true(list_polygons(frame, add_polygon_to_area));
    assert_int_equal(twice_the_area, 4 * 300);
    hl_mask_destroy(frame);
}

TEST(saved_ground_comes_back) {
    hl_terrain *ground = valley();
    size_t size;
    void *bytes = save_ground(ground, &size);
    hl_terrain *loaded = hl_terrain_load(bytes, size);
    assert_true(loaded != NULL && hl_terrain_get(loaded, 8, 0) && !hl_terrain_get(loaded, 9, 0));
    free(bytes);
    hl_terrain_destroy(loaded);
    hl_terrain_destroy(ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rule_for_argb_wants_half_the_alpha),
        cmocka_unit_test(a_refitted_mask_stays_where_it_was),
        cmocka_unit_test(bullets_hit_rocks_and_not_each_other),
        cmocka_unit_test(a_ball_bounces_out_of_a_pit_that_it_just_fits),
        cmocka_unit_test(a_walker_lands_and_patrols_from_wall_to_wall),
        cmocka_unit_test(a_blade_stops_a_bullet_that_it_only_sweeps_over),
        cmocka_unit_test(a_blast_drops_what_it_cuts_loose_and_the_picture_follows),
        cmocka_unit_test(a_cut_rock_falls_into_two_pieces),
        cmocka_unit_test(the_edges_of_a_frame_enclose_its_pixels),
        cmocka_unit_test(saved_ground_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
