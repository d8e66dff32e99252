/* Maps as people save them: with soft brushes, as JPEG, in colours chosen by eye, and of any
 * height.
 */
#include "base/box.h"
#include "base/random.h"
#include "render/draw/canvas.h"
#include "stages/camera.h"
#include "stages/easel.h"
#include "stages/overview.h"

#include <string.h>

enum { WIDTH = 720, CELL = 110 };

/* Half of the paint is left at `radius`, and it fades over `softness` pixels. */
static void dab(SDL_Surface *map, hl_point middle, int radius, int softness, uint32_t color) {
    hl_box area =
        hl_box_intersection(hl_box_grown((hl_box){middle.x, middle.y, 1, 1}, radius + softness),
                            (hl_box){0, 0, map->w, map->h});
    for (int i = 0; i < area.w * area.h; i++) {
        hl_point at = {area.x + i % area.w, area.y + i / area.w};
        hl_point off = point_subtract(at, middle);
        int inward = 256 * radius - int_sqrt(65536 * (int64_t)(off.x * off.x + off.y * off.y));
        int cover = softness ? int_clamp(128 + inward / softness, 0, 256) : 256 * (inward >= 0);
        uint32_t *pixel = &image_row(map, at.y)[at.x];
        *pixel = OPAQUE | color_mix(*pixel, color, cover * cover * (768 - 2 * cover) / 65536);
    }
}

/* Hills, and a row of any matter above a row of any marks. One rock is rooted, and holds a gem. */
static SDL_Surface *paint_map(uint64_t seed, int softness) {
    static const pigment MATTER[] = {PIGMENT_GROUND,  PIGMENT_ROCK,  PIGMENT_ICE,
                                     PIGMENT_METAL,   PIGMENT_STRUT, PIGMENT_CORAL,
                                     PIGMENT_TUMBLER, PIGMENT_ROTOR, PIGMENT_FALLER};
    SDL_Surface *map = easel_picture(WIDTH, MAP_HEIGHT, OPAQUE | 0xFFFFFF);
    const int fine = int_min(softness, 5);
    dab(map, (hl_point){200, 420}, 150, softness, LEGEND[PIGMENT_GROUND].paint);
    dab(map, (hl_point){520, 420}, 150, softness, LEGEND[PIGMENT_GROUND].paint);
    dab(map, (hl_point){520, 262}, 34, softness, LEGEND[PIGMENT_ROCK].paint);
    dab(map, (hl_point){520, 258}, 4, fine, LEGEND[PIGMENT_GEM].paint);
    dab(map, (hl_point){random_between(&seed, 60, 90), 160}, 3, fine, LEGEND[PIGMENT_START].paint);
    for (int x = 160; x < WIDTH - CELL / 2; x += CELL) {
        int radius = random_between(&seed, 18, 34);
        pigment matter = MATTER[random_between(&seed, 0, SDL_arraysize(MATTER) - 1)];
        dab(map, (hl_point){x, 70}, radius, softness, LEGEND[matter].paint);
        int mark = random_between(&seed, PIGMENT_GEM, PIGMENT_COMET);
        int y = random_between(&seed, 160, 176);
        dab(map, (hl_point){x, y}, random_between(&seed, 3, 6), fine, LEGEND[mark].paint);
    }
    return map;
}

static hl_mask *layer_of(const painted_stage *map, int paint) {
    hl_mask *layer = hl_mask_create(WIDTH, MAP_HEIGHT);
    for (int i = 0; i < WIDTH * MAP_HEIGHT; i++) {
        if (map->pigments[i] == paint) {
            hl_mask_set(layer, i % WIDTH, i / WIDTH, true);
        }
    }
    return layer;
}

/* It has no mistake, and each paint has as many patches, which lie within that reach of the right
 * ones. It lets go of `made`. */
static void expect_alike(painted_stage *made, const painted_stage *right, int reach) {
    assert_true(made && made->text.form == FORM_MAP);
    easel_expect_note(&made->notes, NULL);
    for (int paint = PIGMENT_GROUND; paint < PIGMENT_COUNT; paint++) {
        hl_mask *got = layer_of(made, paint);
        hl_mask *wanted = layer_of(right, paint);
        int patches = hl_mask_parts(got, HL_CONNECT_8, NULL, 0);
        if (patches != hl_mask_parts(wanted, HL_CONNECT_8, NULL, 0)) {
            fail_msg("there are %d patches of %s", patches, LEGEND[paint].name);
        }
        hl_mask_grow(wanted, reach);
        hl_mask_erase(got, (hl_point){0, 0}, wanted, (hl_point){0, 0});
        if (hl_mask_count(got) > 0) {
            fail_msg("%s strays to column %d", LEGEND[paint].name, hl_mask_bounds(got).x);
        }
        hl_mask_destroy(got);
        hl_mask_destroy(wanted);
    }
    painted_let_go(made);
}

TEST(soft_brushes_and_jpeg_give_the_map_that_a_hard_brush_does) {
    static const int SOFTNESS[] = {2, 6, 14, 30};
    for (int seed = 0; seed < 8; seed++) {
        painted_stage *right = easel_stage(paint_map(seed, 0), "");
        int softness = SOFTNESS[seed % 4];
        expect_alike(easel_open(paint_map(seed, softness), ""), right, 2 + softness / 4);
        expect_alike(easel_open(camera_compress(paint_map(seed, seed % 3), 75 + seed % 5 * 5), ""),
                     right, 3);
        painted_let_go(right);
    }
}

static uint64_t hash_of(painted_stage *made) {
    uint64_t hash = map_hash(made->map);
    painted_let_go(made);
    return hash;
}

TEST(a_map_that_the_legend_reads_well_stays_the_stage_that_it_was) {
    for (int softness = 0; softness <= 2; softness += 2) {
        assert_true(hash_of(easel_open(paint_map(1, softness), "")) ==
                    hash_of(easel_stage(paint_map(1, softness), "")));
    }
}

/* A cave, with all lengths in tenths of `scale`. */
static SDL_Surface *cave(int height, int scale, uint32_t start) {
    static const hl_box PATCHES[] = {
        {0, 0, 900, 30}, {0, 296, 900, 400}, {400, 60, 50, 50}, {98, 158, 6, 6}};
    const uint32_t colors[] = {0x000000, 0x000000, LEGEND[PIGMENT_ROCK].paint, start};
    SDL_Surface *map = easel_picture(90 * scale, height, OPAQUE | 0xFFFFFF);
    for (size_t i = 0; i < SDL_arraysize(PATCHES); i++) {
        hl_box at = PATCHES[i];
        easel_fill(
            map,
            (hl_box){at.x * scale / 10, at.y * scale / 10, at.w * scale / 10, at.h * scale / 10},
            OPAQUE | colors[i]);
    }
    return map;
}

TEST(a_wrong_height_or_another_green_is_named_and_flown_as_the_same_map) {
    static const struct {
        int height, scale;
        uint32_t start;
        const char *note;
    } CASES[] = {{327, 10, 0x00CC00, "this one is 327; leaving out"},
                 {340, 10, 0x00CC00, "this one is 340; leaving out"},
                 {320, 10, 0x00CC00, "this one is 320; repeating"},
                 {652, 20, 0x00CC00, "this one is 652; scaling"},
                 {163, 5, 0x00CC00, "this one is 163; scaling"},
                 {326, 10, 0x02CA05, NULL},
                 {326, 10, 0x22B14C, "#22B14C is not in the palette; using start"},
                 {326, 10, 0x00FF00, "#00FF00 is not in the palette; using start"},
                 {326, 10, 0x008000, "#008000 is not in the palette; using start"}};
    const uint64_t right = hash_of(easel_stage(cave(MAP_HEIGHT, 10, 0x00CC00), ""));
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        painted_stage *made = easel_open(cave(CASES[i].height, CASES[i].scale, CASES[i].start), "");
        easel_expect_note(&made->notes, CASES[i].note);
        assert_true(hash_of(made) == right);
    }
}

TEST(what_is_nearly_a_map_says_so_and_a_green_logo_does_not_become_one) {
    SDL_Surface *images[] = {easel_picture(900, MAP_HEIGHT, OPAQUE | 0xFFFFFF),
                             cave(489, 15, 0x22B14C), easel_picture(700, 380, OPAQUE | 0xFFFFFF)};
    easel_paint(images[0], (hl_box){300, 296, 500, 30}, PIGMENT_GROUND);
    easel_fill(images[2], (hl_box){100, 100, 20, 20}, OPAQUE | 0x00CC00);
    easel_fill(images[2], (hl_box){100, 130, 20, 150}, OPAQUE | 0x00CC00);
    for (size_t i = 0; i < SDL_arraysize(images); i++) {
        painted_stage *made = easel_open(images[i], "");
        assert_int_equal(made->text.form, FORM_PICTURE);
        easel_expect_note(&made->notes, i < 2 ? "taken for a picture" : NULL);
        painted_let_go(made);
    }
}

TEST(a_strange_colour_is_still_named_once) {
    SDL_Surface *map = easel_map(WIDTH);
    dab(map, (hl_point){300, 80}, 30, 8, 0xB97A57);
    dab(map, (hl_point){500, 80}, 30, 0, 0xB97A57);
    painted_stage *made = easel_open(map, "");
    easel_expect_note(&made->notes, "is not in the palette; using rock");
    assert_int_equal(made->pigments[80 * WIDTH + 328], PIGMENT_ROCK);
    assert_int_equal(made->pigments[80 * WIDTH + 332], PIGMENT_OPEN);
    painted_let_go(made);
}

TEST(a_sky_that_is_filled_with_a_pale_colour_is_open) {
    static const uint32_t SKIES[] = {0x99D9EA, 0x87CEEB, 0xEFE4B0, 0xC8BFE7};
    for (size_t seed = 0; seed < SDL_arraysize(SKIES); seed++) {
        SDL_Surface *map = paint_map(seed, 0);
        for (int i = 0; i < WIDTH * MAP_HEIGHT; i++) {
            uint32_t *pixel = &image_row(map, i / WIDTH)[i % WIDTH];
            *pixel = *pixel == (OPAQUE | 0xFFFFFF) ? OPAQUE | SKIES[seed] : *pixel;
        }
        painted_stage *made = easel_open(map, "");
        easel_expect_note(&made->notes, "is not in the palette; using open");
        assert_true(hash_of(made) == hash_of(easel_stage(paint_map(seed, 0), "")));
    }
}

TEST(a_mark_that_is_far_more_than_a_dot_is_named) {
    for (int mark = PIGMENT_GEM; mark <= PIGMENT_COMET; mark++) {
        for (int width = 40; width <= 41; width++) {
            SDL_Surface *map = easel_map(WIDTH);
            easel_paint(map, (hl_box){500, 100, width, 21}, (pigment)mark);
            painted_stage *made = easel_open(map, "");
            easel_expect_note(&made->notes, width > 40 ? "(520, 110): this whole patch" : NULL);
            painted_let_go(made);
        }
    }
}

TEST(a_letter_a_stroke_or_dots_that_touch_are_named) {
    SDL_Surface *maps[] = {easel_map(WIDTH), easel_map(WIDTH), easel_map(WIDTH)};
    easel_paint(maps[0], (hl_box){500, 100, 24, 30}, PIGMENT_LAMP);
    easel_paint(maps[0], (hl_box){505, 100, 19, 25}, PIGMENT_OPEN);
    easel_paint(maps[1], (hl_box){500, 100, 5, 30}, PIGMENT_LAMP);
    dab(maps[2], (hl_point){500, 100}, 6, 0, LEGEND[PIGMENT_GEM].paint);
    dab(maps[2], (hl_point){512, 100}, 6, 0, LEGEND[PIGMENT_GEM].paint);
    for (size_t i = 0; i < SDL_arraysize(maps); i++) {
        painted_stage *made = easel_open(maps[i], "");
        easel_expect_note(&made->notes, "this whole patch is only one small");
        painted_let_go(made);
    }
}

TEST(the_start_dot_wins_over_other_green_which_is_ground) {
    static const struct {
        hl_box area;
        uint32_t color;
    } CASES[] = {{{0, 290, WIDTH, 36}, 0x22B14C},
                 {{0, 290, WIDTH, 36}, 0x00CC00},
                 {{30, 40, 30, 30}, 0x22B14C}};
    for (size_t i = 0; i < SDL_arraysize(CASES); i++) {
        SDL_Surface *green = easel_map(WIDTH);
        SDL_Surface *black = easel_map(WIDTH);
        easel_fill(green, CASES[i].area, OPAQUE | CASES[i].color);
        easel_paint(black, CASES[i].area, PIGMENT_GROUND);
        painted_stage *made = easel_open(green, "");
        easel_expect_note(&made->notes, "this patch is no start dot; using ground");
        assert_true(hash_of(made) == hash_of(easel_stage(black, "")));
    }
}

TEST(a_strange_colour_is_a_mark_as_a_dot_and_matter_as_a_patch) {
    for (int radius = 8; radius <= 40; radius += 32) {
        SDL_Surface *map = easel_map(WIDTH);
        dab(map, (hl_point){500, 100}, radius, 2, 0x99D9EA);
        painted_stage *made = easel_open(map, "");
        easel_expect_note(&made->notes, radius == 8 ? "using repair" : "using metal");
        assert_int_equal(made->pigments[100 * WIDTH + 500],
                         radius == 8 ? PIGMENT_REPAIR : PIGMENT_METAL);
        painted_let_go(made);
    }
}

TEST(a_large_mark_is_shown_as_the_one_small_thing_that_it_is) {
    SDL_Surface *map = easel_map(WIDTH);
    easel_paint(map, (hl_box){70, 130, 61, 61}, PIGMENT_START);
    easel_paint(map, (hl_box){400, 100, 101, 101}, PIGMENT_ROCK);
    easel_paint(map, (hl_box){435, 135, 31, 31}, PIGMENT_GEM);
    painted_stage *made = easel_open(map, "");
    SDL_Surface *shown = overview_create(made, 0, WIDTH, 1);
    assert_int_equal(image_row(shown, 160)[100], OPAQUE | LEGEND[PIGMENT_START].looks);
    assert_int_equal(image_row(shown, 160)[110], image_row(shown, 160)[200]);
    assert_int_equal(image_row(shown, 150)[450], OPAQUE | LEGEND[PIGMENT_GEM].looks);
    assert_int_equal(image_row(shown, 150)[460], OPAQUE | LEGEND[PIGMENT_ROCK].looks);
    SDL_FreeSurface(shown);
    painted_let_go(made);
}

TEST(a_cave_whose_start_was_erased_is_flown_as_a_map_and_says_so) {
    const uint64_t right = hash_of(easel_stage(cave(MAP_HEIGHT, 10, 0xFFFFFF), "kind = map"));
    for (int height = MAP_HEIGHT - 6; height <= MAP_HEIGHT + 6; height += 6) {
        painted_stage *made = easel_open(cave(height, 10, 0xFFFFFF), "");
        assert_non_null(SDL_strstr(made->notes.notes[made->notes.count - 1].text, "no start"));
        assert_true(hash_of(made) == right);
    }
}

TEST(a_white_logo_on_black_is_no_cave) {
    SDL_Surface *logo = easel_picture(900, MAP_HEIGHT, OPAQUE);
    for (int x = 40; x < 800; x += 170) {
        easel_fill(logo, (hl_box){x, 40, 140, 240}, OPAQUE | 0xFFFFFF);
    }
    painted_stage *literal = easel_stage(image_copy_argb(logo), "");
    assert_true(hash_of(easel_open(logo, "")) == hash_of(literal));
}

/* Six gems in each of the matters that hold them, at all places in a JPEG's blocks. */
static SDL_Surface *sealed_gems(uint64_t seed, int side) {
    static const pigment HOLDERS[] = {PIGMENT_ROCK, PIGMENT_ICE, PIGMENT_TUMBLER};
    SDL_Surface *map = easel_map(WIDTH);
    for (int i = 0; i < 18; i++) {
        const hl_box body = {200 + i / 3 * 80, 16 + i % 3 * 96, 64, 64};
        hl_box gem = {.w = side, .h = side};
        gem.x = body.x + random_between(&seed, 22, 37);
        gem.y = body.y + random_between(&seed, 22, 37);
        easel_paint(map, body, HOLDERS[i % 3]);
        easel_paint(map, gem, PIGMENT_GEM);
    }
    return map;
}

TEST(a_sealed_gem_outlasts_a_jpeg_of_quality_70) {
    for (int seed = 0; seed < 4; seed++) {
        painted_stage *right = easel_stage(sealed_gems(seed, 5), "");
        expect_alike(easel_open(camera_compress(sealed_gems(seed, 5), 70), ""), right, 3);
        painted_let_go(right);
    }
}

TEST(a_dot_that_a_jpeg_has_all_but_wiped_out_is_named) {
    SDL_Surface *map = easel_map(WIDTH);
    easel_paint(map, (hl_box){402, 102, 2, 2}, PIGMENT_GEM);
    painted_stage *made = easel_open(camera_compress(map, 70), "");
    /* Some builds of SDL2_image keep more of its colour, and leave it readable. */
    const bool is_read = memchr(made->pigments, PIGMENT_GEM, (size_t)WIDTH * MAP_HEIGHT) != NULL;
    easel_expect_note(&made->notes, is_read ? NULL : "this dot is too faint to read");
    painted_let_go(made);
}

TEST(a_dot_that_a_jpeg_has_left_only_its_brightness_is_no_speck_of_matter) {
    for (int side = 1; side <= 2; side++) {
        SDL_Surface *map = easel_map(WIDTH);
        easel_paint(map, (hl_box){403, 103, side, side}, PIGMENT_LAMP);
        painted_stage *made = easel_open(camera_compress(map, 70), "");
        const bool is_read =
            memchr(made->pigments, PIGMENT_LAMP, (size_t)WIDTH * MAP_HEIGHT) != NULL;
        easel_expect_note(&made->notes, is_read ? NULL : "this dot is too faint to read");
        painted_let_go(made);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(soft_brushes_and_jpeg_give_the_map_that_a_hard_brush_does),
        cmocka_unit_test(a_map_that_the_legend_reads_well_stays_the_stage_that_it_was),
        cmocka_unit_test(a_wrong_height_or_another_green_is_named_and_flown_as_the_same_map),
        cmocka_unit_test(what_is_nearly_a_map_says_so_and_a_green_logo_does_not_become_one),
        cmocka_unit_test(a_strange_colour_is_still_named_once),
        cmocka_unit_test(a_sky_that_is_filled_with_a_pale_colour_is_open),
        cmocka_unit_test(a_mark_that_is_far_more_than_a_dot_is_named),
        cmocka_unit_test(a_letter_a_stroke_or_dots_that_touch_are_named),
        cmocka_unit_test(the_start_dot_wins_over_other_green_which_is_ground),
        cmocka_unit_test(a_strange_colour_is_a_mark_as_a_dot_and_matter_as_a_patch),
        cmocka_unit_test(a_large_mark_is_shown_as_the_one_small_thing_that_it_is),
        cmocka_unit_test(a_cave_whose_start_was_erased_is_flown_as_a_map_and_says_so),
        cmocka_unit_test(a_white_logo_on_black_is_no_cave),
        cmocka_unit_test(a_sealed_gem_outlasts_a_jpeg_of_quality_70),
        cmocka_unit_test(a_dot_that_a_jpeg_has_all_but_wiped_out_is_named),
        cmocka_unit_test(a_dot_that_a_jpeg_has_left_only_its_brightness_is_no_speck_of_matter),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
