/* What you see is what hits, on drawn frames. */
#include "game/pilot.h"
#include "game/voyage/bodies/items.h"
#include "game/voyage/tick.h"
#include "render/debug/cut_overlay.h"
#include "render/debug/loupe.h"
#include "render/debug/overlay.h"
#include "render/draw/palette.h"
#include "render/draw/theme.h"
#include "render/effects/callouts.h"
#include "render/scene.h"
#include "support/test.h"
#include "voyage/sandbox.h"

enum { UNPAINTED = 0x010203 };
enum { IS_ROCK = 1, IS_HULL = 2, IS_ITEM = 4 };

static font *face;
static scene *shown;
static canvas *frame, *bare;
static painter brushes;
static figure_list figures;
static uint8_t solid[FRAME_HEIGHT][FRAME_WIDTH];

static int open_studio(void **state) {
    face = font_load(NULL);
    shown = scene_create(face);
    frame = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    bare = canvas_create(FRAME_WIDTH, FRAME_HEIGHT);
    painter_init(&brushes);
    return sandbox_open(state);
}

static int close_studio(void **state) {
    canvas_destroy(bare);
    canvas_destroy(frame);
    scene_destroy(shown);
    font_destroy(face);
    return sandbox_close(state);
}

#define EACH_PIXEL(area)                                 \
    for (int y = (area).y; y < (area).y + (area).h; y++) \
        for (int x = (area).x; x < (area).x + (area).w; x++)

static void mark(const hl_mask *mask, hl_point at, int kind) {
    hl_box area = hl_box_intersection(hl_box_moved(hl_mask_bounds(mask), at), VOYAGE_FIELD);
    EACH_PIXEL (area) {
        solid[y][x] |= (uint8_t)(hl_mask_get(mask, x - at.x, y - at.y) ? kind : 0);
    }
}

/* From the rules' own state, a pixel at a time, and not from the masks that they have turned. */
static void find_solid(void) {
    const voyage *world = box.world;
    SDL_zeroa(solid);
    EACH_BODY(rock, world) {
        hl_box area = hl_box_intersection(box_about(body_center(rock), rock->radius), VOYAGE_FIELD);
        EACH_PIXEL (area) {
            hl_point own = body_from_screen(rock, (hl_point){x, y});
            solid[y][x] |= hl_mask_get(rock->mask, own.x, own.y) ? IS_ROCK : 0;
        }
    }
    EACH_PIXEL (VOYAGE_FIELD) {
        int column = x - body_at(voyage_ground(world)).x;
        solid[y][x] |= hl_terrain_get(world->terrain, column, y) ? IS_ROCK : 0;
    }
    for (const item *each = world->run.items; each < world->run.items + world->run.item_count;
         each++) {
        const shape *of = &world->shapes->shapes[each->is_gem ? SHAPE_GEM : SHAPE_REPAIR];
        if (each->state != ITEM_SEALED) {
            mark(of->mask, point_subtract(item_pixel(world, each), of->middle), IS_ITEM);
        }
    }
    for (int i = 0; i < world->chip_count; i++) {
        mark(world->chips[i].turned, body_at(&world->chips[i]), IS_ITEM);
    }
    mark(world->hull.mask, voyage_hull_at(world, voyage_core(world)), IS_HULL);
}

static uint32_t pixel_of(const canvas *from, int x, int y) {
    return from->pixels[y * FRAME_WIDTH + x] & 0xFFFFFF;
}

static void draw(scene_options options) {
    scene_draw(shown, frame, box.game, &options);
}

static void tick(command input) {
    game_tick(box.game, input);
    game_view view = game_view_of(box.game);
    scene_observe(shown, &view);
}

static int count_of(uint32_t color, hl_box area) {
    int count = 0;
    EACH_PIXEL (area) {
        count += pixel_of(frame, x, y) == color;
    }
    return count;
}

/* The figures paint the solid pixels and no other, and nothing in the scene then covers one. */
static void check_frame(void) {
    find_solid();
    canvas_fill(bare, bare->clip, UNPAINTED);
    game_list_figures(box.game, &figures);
    /* Light is seen through, and has a test of its own. */
    for (int i = figures.figures[0].kind == FIGURE_BEAM; i < figures.count; i++) {
        painter_draw(&brushes, bare, &figures.figures[i],
                     (paint_style){.tick = game_ticks(box.game)});
    }
    draw((scene_options){0});
    EACH_PIXEL (VOYAGE_FIELD) {
        bool is_both = solid[y][x] & IS_HULL && solid[y][x] & IS_ROCK;
        if ((pixel_of(bare, x, y) != UNPAINTED) != (solid[y][x] != 0) ||
            (solid[y][x] &&
             pixel_of(frame, x, y) != (is_both ? INK_OVERLAP : pixel_of(bare, x, y)))) {
            fail_msg("tick %d, (%d, %d)", (int)game_ticks(box.game), x, y);
        }
    }
}

TEST(every_solid_pixel_is_drawn_and_no_other) {
    int bitten = 0;
    int with_pieces = 0;
    for (int seed = 1; seed <= SANDBOX_WORLDS * SECTORS_PER_WORLD; seed++) {
        sandbox_start("voyage", seed, seed - 1);
        scene_reset(shown);
        for (int32_t now = 0; now < 16 * SECOND && !game_is_over(box.game); now++) {
            box.world->run.ship.repair += now % 8 == 0;
            tick(sandbox_flail(seed, now));
            bool is_eventful = sandbox_event(EVENT_BITE) || sandbox_event(EVENT_KERF);
            if ((is_eventful || now % 240 == 0) && !game_is_over(box.game)) {
                check_frame();
                meter left = hull_left(&box.world->hull);
                bitten += left.part < left.whole;
                with_pieces += box.world->bodies[box.world->body_count - 1].hold == HOLD_LOOSE;
            }
        }
    }
    assert_true(bitten >= 10 && with_pieces >= 10);
}

static int brightness(uint32_t color) {
    return (int)(2 * (color >> 16) + 5 * (color >> 8 & 255) + (color & 255));
}

static int darkest_tone(void) {
    int darkest = INT32_MAX;
    for (figure rock = {.surface = SURFACE_SANDSTONE}; rock.surface < SURFACE_COUNT;
         rock.surface++) {
        darkest = int_min(darkest, brightness(palette_of(&rock, false)->stone[0]));
        darkest = int_min(darkest, brightness(palette_of(&rock, false)->crystal[0]));
    }
    return darkest;
}

TEST(every_sky_is_darker_than_any_rock) {
    int darkest = darkest_tone();
    for (int i = 0; i < 4 * SANDBOX_WORLDS; i++) {
        sandbox_start_still(sandbox_world_name(i / 4));
        scene_reset(shown);
        box.world->run.spawner.route = box.world->run.plan->route;
        box.world->run.spawner.leg = i % 4 * 6;
        box.world->run.spawner.scrolled = (int64_t)(i % 4) * 3300 * SUBPIXELS;
        draw((scene_options){0});
        int lighter = 0;
        EACH_PIXEL (((hl_box){200, 0, 440, FRAME_HEIGHT})) {
            lighter += brightness(pixel_of(frame, x, y)) >= darkest;
        }
        /* The stars and the motes, which are single pixels. */
        assert_in_range(lighter, 0, 200);
    }
}

TEST(a_callout_is_whole_and_clear_of_rock_wherever_it_starts) {
    uint64_t random = 2;
    sandbox_start_empty();
    sandbox_crowd(30, &random);
    find_solid();
    game_list_figures(box.game, &figures);
    canvas field = canvas_clipped(frame, VOYAGE_FIELD);
    int whole = 0;
    for (int i = 0; i < 40; i++) {
        callouts words = {0};
        hl_point at = body_center(&box.world->bodies[i % box.world->body_count]);
        callout *said = callouts_add(&words, TOPIC_SPLIT, at, 1200);
        said->text = label_of("49 | 51");
        said->under = label_of("CLEAN +1,200");
        said->color = INK_WHITE;
        canvas_fill(frame, frame->clip, UNPAINTED);
        callouts_draw(&words, &field, face, &figures, (hl_box){0});
        whole = i == 0 ? count_of(INK_WHITE, frame->clip) : whole;
        assert_true(whole > 100 && count_of(INK_WHITE, frame->clip) == whole);
        EACH_PIXEL (VOYAGE_FIELD) {
            assert_true(!solid[y][x] || pixel_of(frame, x, y) == UNPAINTED);
        }
    }
}

TEST(the_collision_view_shows_the_core_the_tries_the_centres_and_the_contacts) {
    const hl_box above_legend = {100, VOYAGE_TOP, 540, 260};
    const scene_options debug = {.hud = true, .debug = true};
    sandbox_start_empty();
    scene_reset(shown);
    sandbox_add_rock(SHAPE_BOULDER_1, (hl_point){SHIP_HOME.x + 90, SHIP_HOME.y}, ORIGIN);
    sandbox_add_block((hl_box){180, 130, 120, 20}, &MATERIAL_STONE, ORIGIN);
    draw(debug);
    assert_int_equal(count_of(INK_CORE, box_about(SHIP_HOME, 3)), 9);
    assert_true(count_of(INK_BITE, above_legend) > 50 && count_of(INK_CUT_LINE, above_legend) > 50);
    assert_int_equal(count_of(INK_NORMAL, above_legend), 0);
    assert_non_null(sandbox_await((command){.fire = true}, EVENT_BOUNCE, 2 * SECOND));
    draw(debug);
    assert_true(count_of(INK_NORMAL, above_legend) > 14);
    assert_true(count_of(INK_WHITE, box_about(body_center(&box.world->bodies[1]), 3)) >= 9);
}

TEST(the_loupe_shows_a_bite_in_a_still_picture) {
    sandbox_start_empty();
    scene_reset(shown);
    sandbox_add_block((hl_box){200, 100, 40, 200}, &MATERIAL_STONE, (hl_point){-100, 0});
    assert_non_null(sandbox_await((command){0}, EVENT_BITE, SECOND));
    sandbox_run((command){.x = -15}, SECOND / 4);
    game_view view = game_view_of(box.game);
    hl_box glass = loupe_layout(&view, VOYAGE_FIELD).loupe;
    draw((scene_options){.hud = true});
    assert_int_equal(count_of(INK_OVERLAP, glass), 0);
    draw((scene_options){.hud = true, .is_still = true});
    assert_in_range(count_of(INK_OVERLAP, glass), 30, (LOUPE_ZOOM - 1) * (LOUPE_ZOOM - 1));
    assert_true(count_of(INK_CORE, glass) > 0);
}

TEST(the_bar_shows_the_hull_at_twice_its_size) {
    const hl_box gauge = {495, 0, 50, VOYAGE_TOP - 1};
    sandbox_start_empty();
    draw((scene_options){.hud = true});
    assert_int_equal(gauge.w * gauge.h - count_of(INK_PANEL, gauge),
                     4 * box.world->hull.ship->area);
    sandbox_wreck_hull(box.world, 4);
    draw((scene_options){.hud = true});
    meter left = hull_left(&box.world->hull);
    assert_int_equal(count_of(pixel_of(frame, 499, 2), gauge), 4 * (left.whole - left.part));
}

TEST(a_larger_slice_stops_the_game_for_longer) {
    int stops[2];
    for (int i = 0; i < 2; i++) {
        sandbox_start_empty();
        sandbox_add_rock(i ? SHAPE_GIANT_0 : SHAPE_PEBBLE_1, (hl_point){220, SHIP_HOME.y}, ORIGIN);
        tick((command){.fire = true});
        game_view view = game_view_of(box.game);
        stops[i] = scene_hit_stop_ms(&view);
    }
    assert_true(stops[0] >= 40 && stops[1] > 2 * stops[0]);
}

TEST(so_it_is_for_chips_and_the_hull_that_they_make_in_flight_and_in_the_bar) {
    const hl_box gauge = {495, 0, 50, VOYAGE_TOP - 1};
    pilot *flying = pilot_create(art_kit(box.pictures), PILOT_EXPERT);
    sandbox_start("deep", 2, 0);
    scene_reset(shown);
    while (box.world->run.descent.chips < 8) {
        tick(pilot_command(flying, box.game));
        if (sandbox_event(EVENT_CHIP) || sandbox_event(EVENT_SLICE)) {
            check_frame();
        }
        assert_false(game_is_over(box.game));
    }
    hl_mask_copy_into(box.world->hull.unhurt, box.world->hull.mask);
    draw((scene_options){.hud = true});
    EACH_PIXEL (gauge) {
        assert_int_equal(pixel_of(frame, x, y) != INK_PANEL,
                         hl_mask_get(box.world->hull.mask, x - 500, y - 1));
    }
    pilot_destroy(flying);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_solid_pixel_is_drawn_and_no_other),
        cmocka_unit_test(every_sky_is_darker_than_any_rock),
        cmocka_unit_test(a_callout_is_whole_and_clear_of_rock_wherever_it_starts),
        cmocka_unit_test(the_collision_view_shows_the_core_the_tries_the_centres_and_the_contacts),
        cmocka_unit_test(the_loupe_shows_a_bite_in_a_still_picture),
        cmocka_unit_test(the_bar_shows_the_hull_at_twice_its_size),
        cmocka_unit_test(a_larger_slice_stops_the_game_for_longer),
        cmocka_unit_test(so_it_is_for_chips_and_the_hull_that_they_make_in_flight_and_in_the_bar),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
