/* Art from a player's folder. The tests' working folder stands in for it. */
#include <stdio.h>

#include "classic/studio.h"
#include "render/figures/painter.h"
#include "sprites/image.h"
#include "support/test.h"

enum { UNPAINTED = 0x010203, CLAY = 0xC08040 };

/* Its alpha rises from 0 at the left to `most_alpha` at the right. */
static art *load_with(const char *file, int w, int h, int most_alpha) {
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < w * h; i++) {
        image_row(image, i / w)[i % w] = (uint32_t)(i % w * most_alpha / (w - 1)) << 24 | CLAY;
    }
    assert_true(image_save_png(image, file));
    SDL_FreeSurface(image);
    art *loaded = art_load(catalog_classic()->rules, ".");
    assert_int_equal(remove(file), 0);
    return loaded;
}

TEST(soft_edged_art_is_drawn_exactly_where_it_hits) {
    static painter brushes;
    static figure_list figures;
    art *own = load_with("giant_0.png", 52, 20, 255);
    assert_non_null(own);
    assert_true(art_is_replaced(own));
    assert_false(art_is_replaced(set.pictures));
    assert_true(game_kit_fingerprint(art_kit(own), catalog_classic()) !=
                game_kit_fingerprint(art_kit(set.pictures), catalog_classic()));

    game_state *game = game_create(art_kit(own));
    world *inside = game_world(game);
    const shape *of = shape_table_pick(inside->shapes, FAMILY_GIANT, 0);
    assert_int_equal(hl_mask_count(of->frames[0]), 26 * 20);
    painter_init(&brushes);
    for (int i = 1; i < HAZARD_SLOTS; i++) {
        inside->hazards[i].state.shape = NULL;
    }
    for (int angle = 0; angle < 65536; angle += 2816) {
        hazard *rock = &inside->hazards[0];
        hl_point at = {60, 60};
        hazard_begin(rock, &(hazard_state){.shape = of,
                                           .position = vector_from_pixel(at),
                                           .angle = (hl_angle)angle,
                                           .radius = 200});
        game_list_figures(game, &figures);
        const hl_mask *mask = hazard_turn(rock, inside->scratch[0]);
        canvas_fill(set.frame, set.frame->clip, UNPAINTED);
        painter_draw(&brushes, set.frame, figure_list_ship(&figures) - 1, (paint_style){0});
        for (int i = 0; i < 128 * 128; i++) {
            bool solid = hl_mask_get(mask, i % 128 - at.x, i / 128 - at.y);
            assert_int_equal(studio_pixel(i % 128, i / 128), solid ? CLAY : UNPAINTED);
        }
    }
    figure_list_release(&figures);
    game_destroy(game);
    art_destroy(own);
}

static void assert_refused(const art *loaded, const char *name, const char *cause) {
    assert_null(loaded);
    assert_non_null(SDL_strstr(SDL_GetError(), name));
    assert_non_null(SDL_strstr(SDL_GetError(), cause));
}

TEST(art_that_cannot_be_played_is_refused_with_its_cause) {
    assert_refused(load_with("stone_1.png", SHAPE_MAX_SIDE + 1, 9, 255), "stone_1", "400x400");
    assert_refused(load_with("ship.png", 9, SHIP_MAX_SIDE + 1, 255), "ship", "64x64");
    assert_refused(load_with("jaw_0.png", 100, 9, 255), "jaw_0", "12 frames");
    assert_refused(load_with("ship.png", 9, 9, 127), "ship", "no pixel");
}

static void play_and_draw(art *own) {
    assert_non_null(own);
    game_state *game = game_create(art_kit(own));
    world *inside = game_world(game);
    scene_reset(set.scene);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        inside->run.charge = PULSE_COST;
        game_tick(game, (command){.x = 4, .y = -3, .fire = tick % 50 == 0, .ghost = true});
        game_view view = game_view_of(game);
        scene_observe(set.scene, &view);
        if (tick % 40 == 0) {
            scene_draw(set.scene, set.frame, game,
                       &(scene_options){.hud = true, .debug = tick % 80 == 0});
        }
    }
    assert_true(inside->run.box_deaths > 0);
    game_destroy(game);
    art_destroy(own);
}

TEST(the_largest_art_can_be_played) {
    play_and_draw(load_with("pebble_0.png", SHAPE_MAX_SIDE, SHAPE_MAX_SIDE, 255));
    play_and_draw(load_with("ship.png", SHIP_MAX_SIDE, SHIP_MAX_SIDE, 255));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(soft_edged_art_is_drawn_exactly_where_it_hits),
        cmocka_unit_test(art_that_cannot_be_played_is_refused_with_its_cause),
        cmocka_unit_test(the_largest_art_can_be_played),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
