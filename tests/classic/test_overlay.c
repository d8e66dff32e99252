#include "classic/studio.h"
#include "render/debug/legend.h"
#include "render/debug/loupe.h"
#include "render/draw/theme.h"
#include "support/test.h"

static const scene_options DEBUG = {.hud = true, .debug = true, .debug_keys = "G ghost"};

static bool is_in_a_panel(int x, int y) {
    hl_box pixel = {x, y, 1, 1};
    const game_view classic = {0};
    bool on_top = studio_pixel(300, legend_box(&classic, false).y) != INK_BORDER;
    return hl_boxes_overlap(pixel, legend_box(&classic, on_top)) ||
           hl_boxes_overlap(pixel, legend_inset_box(&classic, on_top));
}

static command weave(void) {
    int leg = set.world->run.tick / 100 % 4;
    return (command){
        .x = (int8_t)(leg % 2 ? 4 : -4), .y = (int8_t)(leg < 2 ? 9 : -9), .ghost = true};
}

TEST(the_overlay_marks_exactly_the_overlapping_pixels) {
    static coverage rock;
    int on_ship = 0;
    int between_rocks = 0;
    studio_start((game_setup){.seed = 6, .start = 2});
    while (set.world->run.tick < 40 * TICKS_PER_SECOND) {
        studio_tick(weave());
        if (set.world->run.tick % 61 != 0) {
            continue;
        }
        studio_draw(DEBUG);
        studio_count_rock(rock);
        for (int y = 0; y < FRAME_HEIGHT; y++) {
            for (int x = 0; x < FRAME_WIDTH; x++) {
                bool marked = studio_pixel(x, y) == INK_OVERLAP;
                bool under_ship = rock[y][x] && studio_ship_covers(x, y);
                if (marked != (under_ship || rock[y][x] > 1)) {
                    assert_true(is_in_a_panel(x, y));
                }
                on_ship += marked && under_ship;
                between_rocks += marked && rock[y][x] > 1;
            }
        }
    }
    assert_true(on_ship > 100);
    assert_true(between_rocks > 100);
}

static bool frame_has(uint32_t color) {
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        if (set.frame->pixels[i] == color) {
            return true;
        }
    }
    return false;
}

TEST(nothing_in_play_has_the_colour_of_overlap) {
    for (int sector = 0; sector < 8; sector++) {
        studio_start((game_setup){.seed = 1, .start = sector});
        while (set.world->run.tick < 5 * TICKS_PER_SECOND) {
            studio_tick(pilot_command(set.flying, set.game));
        }
        studio_draw((scene_options){.hud = true});
        assert_false(frame_has(INK_OVERLAP));
    }
}

TEST(boxes_and_their_intersection_are_drawn_where_they_are) {
    studio_start((game_setup){.seed = 1});
    for (int i = 1; i < HAZARD_SLOTS; i++) {
        set.world->hazards[i].state.shape = NULL;
    }
    /* The ship's nose in the open side of a C, whose image has a clear margin. */
    hazard *claw = &set.world->hazards[0];
    const shape *of = shape_table_pick(set.world->shapes, FAMILY_CLAW, 0);
    hl_box hull = world_ship_bounds(set.world);
    hl_box trimmed = hl_mask_bounds(of->frames[0]);
    hl_point at = {hull.x + 6 - trimmed.x - trimmed.w, hull.y - of->size.y / 2};
    hazard_begin(claw,
                 &(hazard_state){
                     .shape = of, .position = vector_from_pixel(at), .was_at = at, .radius = 200});
    studio_draw(DEBUG);
    trimmed = hl_box_moved(trimmed, at);
    assert_int_equal(studio_pixel(at.x, at.y), INK_FULL_BOX);
    assert_int_equal(studio_pixel(trimmed.x, trimmed.y), INK_TRIMMED_BOX);
    assert_int_equal(studio_pixel(hull.x, hull.y + 4), INK_INTERSECTION);
    assert_int_equal(studio_pixel(hull.x + 5, hull.y + hull.h - 1), INK_INTERSECTION);
    assert_int_equal(studio_pixel(hull.x + 6, hull.y + hull.h - 1), INK_TRIMMED_BOX);
}

static uint64_t hash_after_drawing(const scene_options *view) {
    studio_start((game_setup){.seed = 9, .start = 3});
    while (set.world->run.tick < 10 * TICKS_PER_SECOND) {
        studio_tick(pilot_command(set.flying, set.game));
        if (view && set.world->run.tick % 7 == 0) {
            studio_draw(*view);
        }
    }
    return game_hash(set.game);
}

TEST(drawing_never_changes_the_run) {
    uint64_t undrawn = hash_after_drawing(NULL);
    assert_true(hash_after_drawing(&DEBUG) == undrawn);
    assert_true(hash_after_drawing(&(scene_options){.hud = true, .shake = true}) == undrawn);
}

TEST(the_loupe_shows_the_killing_pixel_eight_times_as_large) {
    studio_start((game_setup){.seed = 1});
    while (!set.world->run.crashed) {
        studio_tick((command){0});
    }
    game_view view = game_view_of(set.game);
    hl_point glass = loupe_layout(&view, field_box()).glass;
    hl_point middle = point_add(glass, (hl_point){MAGNIFIER_SIDE / 2 * 8, MAGNIFIER_SIDE / 2 * 8});
    studio_draw((scene_options){.hud = true, .crash_ms = CRASH_FREEZE_MS - 1});
    assert_int_not_equal(studio_pixel(middle.x, middle.y), INK_OVERLAP);
    studio_draw((scene_options){.hud = true, .crash_ms = CRASH_FREEZE_MS});
    assert_int_equal(studio_pixel(middle.x, middle.y), INK_OVERLAP);
    assert_int_equal(studio_pixel(middle.x + 6, middle.y + 6), INK_OVERLAP);
}

TEST(the_death_screens_panels_cover_neither_each_other_nor_the_crash) {
    for (int x = 0; x < FRAME_WIDTH; x++) {
        crash_layout places = loupe_layout(&(game_view){.crash_pixel = {x, 180}}, field_box());
        hl_box site = {x - 17, 0, 35, FRAME_HEIGHT};
        assert_false(hl_boxes_overlap(places.loupe, places.results));
        assert_false(hl_boxes_overlap(places.loupe, site));
        assert_false(hl_boxes_overlap(places.results, site));
        assert_in_range(places.loupe.x, 0, FRAME_WIDTH - places.loupe.w);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_overlay_marks_exactly_the_overlapping_pixels),
        cmocka_unit_test(nothing_in_play_has_the_colour_of_overlap),
        cmocka_unit_test(boxes_and_their_intersection_are_drawn_where_they_are),
        cmocka_unit_test(drawing_never_changes_the_run),
        cmocka_unit_test(the_loupe_shows_the_killing_pixel_eight_times_as_large),
        cmocka_unit_test(the_death_screens_panels_cover_neither_each_other_nor_the_crash),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
