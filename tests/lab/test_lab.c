#include "support/test.h"

#include "lab/driver.h"
#include "lab/widgets/cards.h"
#include "sprites/image.h"

#include <string.h>

static const hl_box VERDICT_ROW = {0, PAGE_BOTTOM - 14, FRAME_WIDTH, 12};
static const hl_point MIDDLE_OF_IMAGE_A = {116, 107};

/* An opaque sheet of 24x8: green, with a red square of 4x4 in each of its three frames. */
static int save_sheet(void **state) {
    (void)state;
    SDL_Surface *image = image_create(24, 8);
    SDL_FillRect(image, NULL, 0xFF00FF00);
    SDL_FillRects(image, (SDL_Rect[]){{0, 0, 4, 4}, {8, 0, 4, 4}, {20, 4, 4, 4}}, 3, 0xFFFF0000);
    bool saved = image_save_png(image, "sheet.png");
    for (int i = 0; i < 2 * GALLERY_ROOM; i++) {
        saved = saved && image_save_png(image, label_of("sheet-%d.png", i).text);
    }
    SDL_FreeSurface(image);
    return !saved;
}

static hl_point on_screen(const driver *user, int who) {
    return view_to_frame(&user->lab->arena, actor_center(&user->lab->sprites.actors[who]));
}

TEST(nudging_by_one_pixel_turns_a_false_hit_into_a_hit) {
    driver user = driver_start();
    const bench *sprites = &user.lab->sprites;
    assert_false(lab_is_animating(user.lab));
    assert_true(driver_count_pixels(&user, VERDICT_ROW, INK_ALARM) > 4000);
    while (sprites->apart) {
        int x = sprites->actors[ACTOR_A].at.x;
        driver_key(&user, SDLK_LEFT);
        assert_int_equal(sprites->actors[ACTOR_A].at.x, x - 1);
    }
    assert_true(sprites->contact.normal.x > 0);
    assert_int_equal(driver_count_pixels(&user, VERDICT_ROW, INK_ALARM), 0);
    driver_key(&user, SDLK_RIGHT);
    assert_int_equal(sprites->gap.squared, 1);
    driver_stop(&user);
}

TEST(the_mouse_drags_turns_pans_and_zooms) {
    driver user = driver_start();
    const actor *ship = &user.lab->sprites.actors[ACTOR_A];
    hl_point before = ship->at, hold = on_screen(&user, ACTOR_A);
    int zoom = (int)user.lab->arena.zoom;
    driver_type(&user, "\t");
    driver_drag(&user, SDL_BUTTON_LEFT, hold, (hl_point){hold.x + 7 * zoom, hold.y - 3 * zoom});
    assert_int_equal(ship->at.x, before.x + 7);
    assert_int_equal(ship->at.y, before.y - 3);
    hold = on_screen(&user, ACTOR_A);
    driver_drag(&user, SDL_BUTTON_RIGHT, (hl_point){hold.x + 4, hold.y},
                (hl_point){hold.x, hold.y + 50});
    assert_int_equal(ship->pose.degrees, 90);
    driver_drag(&user, SDL_BUTTON_LEFT, (hl_point){20, 100}, (hl_point){30, 100});
    assert_int_equal(on_screen(&user, ACTOR_A).x, hold.x + 10);
    driver_wheel(&user, 1);
    assert_true(user.lab->arena.zoom > zoom);
    driver_click(&user, (hl_point){FRAME_WIDTH / 2, CARDS_TOP + 30});
    assert_int_equal(user.lab->shown, METHOD_CIRCLE);
    driver_click(&user, (hl_point){FRAME_WIDTH - 30, 8});
    assert_true(lab_wants_to_leave(user.lab));
    driver_stop(&user);
}

TEST(keys_turn_scale_flip_and_animate) {
    driver user = driver_start();
    const actor *claw = &user.lab->sprites.actors[ACTOR_B];
    int64_t count = hl_mask_count(claw->mask);
    hl_box upright = hl_mask_bounds(claw->mask);
    driver_type(&user, "\th");
    assert_int_equal(hl_mask_bounds(claw->mask).x, claw->frame.size.x - upright.x - upright.w);
    driver_type(&user, "hEEEEEEeq");
    assert_int_equal(hl_mask_bounds(claw->mask).w, upright.h);
    driver_type(&user, "www");
    assert_int_equal(hl_mask_count(claw->mask), 4 * count);
    driver_type(&user, " ");
    assert_true(lab_is_animating(user.lab));
    driver_wait(&user, 300);
    assert_int_equal(claw->pose.degrees, 100);
    driver_stop(&user);
}

TEST(the_threshold_decides_how_much_of_a_soft_edge_is_solid) {
    driver user = driver_start();
    const actor *flare = &user.lab->sprites.actors[ACTOR_A];
    driver_type(&user, "o3");
    for (int i = 0; i < 60; i++) {
        driver_key(&user, SDLK_LEFT);
    }
    for (int threshold = 0; threshold <= 255; threshold++) {
        int above = 0;
        for (int alpha = threshold + 1; alpha < 256; alpha++) {
            above += flare->pose.art->alpha_counts[alpha];
        }
        assert_int_equal(hl_mask_count(flare->mask), above);
        driver_key(&user, SDLK_RIGHT);
    }
    assert_true(flare->pose.art->alpha_counts[100] + flare->pose.art->alpha_counts[101] > 0);
    driver_type(&user, "2");
    assert_false(user.lab->sprites.touching || user.lab->sprites.apart);
    assert_int_equal(driver_count_pixels(&user, VERDICT_ROW, INK_GOLD), 0);
    driver_stop(&user);
}

TEST(a_dropped_sheet_is_keyed_by_a_click_and_cut_into_frames) {
    driver user = driver_start();
    const actor *sheet = &user.lab->sprites.actors[ACTOR_A];
    driver_drop(&user, "sheet.png");
    assert_non_null(strstr(user.lab->notice, "sheet.png has no transparent pixel"));
    driver_type(&user, "3");
    driver_click(&user, MIDDLE_OF_IMAGE_A);
    assert_int_equal(sheet->pose.solid.key, 0x00FF00);
    assert_int_equal(hl_mask_count(sheet->mask), 3 * 16);
    driver_type(&user, "ee,");
    assert_memory_equal(&sheet->frame.area, (&(hl_box){16, 0, 8, 8}), sizeof(hl_box));
    assert_true(hl_mask_get(sheet->mask, 7, 7));
    driver_type(&user, "k");
    assert_int_equal(hl_mask_count(sheet->mask), 64);
    driver_stop(&user);
}

TEST(files_go_to_both_sprites_and_a_bad_one_changes_nothing) {
    driver user = driver_start();
    const actor *actors = user.lab->sprites.actors;
    driver_drop(&user, "absent.png");
    assert_non_null(strstr(user.lab->notice, "absent.png: No such file"));
    assert_string_equal(actors[ACTOR_A].pose.art->name, "ship");
    driver_drop_together(&user, (const char *[]){"sheet-0.png", "absent.png", "sheet.png", NULL});
    assert_non_null(strstr(user.lab->notice, "absent.png: No such file"));
    driver_type(&user, "\t");
    const artwork *kept = actors[ACTOR_B].pose.art;
    const SDL_Surface *kept_pixels = kept->pixels;
    assert_string_equal(kept->name, "sheet.png");
    for (int i = 0; i < 2 * GALLERY_ROOM; i++) {
        driver_drop(&user, label_of("sheet-%d.png", i).text);
        assert_string_equal(actors[ACTOR_A].pose.art->name, label_of("sheet-%d.png", i).text);
        assert_ptr_equal(kept->pixels, kept_pixels);
    }
    assert_null(lab_create(user.face, user.devices, (lab_host){0},
                           (const char *[]){"sheet.png", "absent.png"}, NULL));
    assert_non_null(strstr(SDL_GetError(), "absent.png: No such file"));
    driver_stop(&user);
}

TEST(the_pad_nudges_points_and_leaves) {
    driver user = driver_start();
    const actor *ship = &user.lab->sprites.actors[ACTOR_A];
    int y = ship->at.y;
    driver_pad_button(&user, SDL_CONTROLLER_BUTTON_DPAD_DOWN, true);
    driver_wait(&user, 300);
    assert_int_equal(ship->at.y, y + 1);
    driver_wait(&user, 300);
    assert_true(ship->at.y > y + 3);
    lab_let_go(user.lab);
    assert_false(lab_is_animating(user.lab));
    driver_pad_axis(&user, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX);
    driver_wait(&user, 600);
    driver_pad_button(&user, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(user.lab->shown, METHOD_TRIMMED_BOX);
    driver_pad_button(&user, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    assert_ptr_equal(user.lab->page, &PAGE_LESSON);
    driver_pad_button(&user, SDL_CONTROLLER_BUTTON_B, true);
    assert_true(lab_wants_to_leave(user.lab));
    driver_stop(&user);
}

static void expect_explanations_to_fit(driver *user) {
    const char *last = NULL;
    for (hl_point at = {2, 8}; at.y < PAGE_BOTTOM; at.y += 6) {
        for (at.x = 2; at.x < FRAME_WIDTH; at.x += 30) {
            driver_point(user, at);
            const char *words = lab_explanation(user->lab);
            if (words != last && (!font_covers(user->face, words) ||
                                  text_width(user->face, words, 1) > FRAME_WIDTH - 12)) {
                fail_msg("does not fit: %s", words);
            }
            last = words;
        }
    }
}

TEST(every_explanation_fits_its_line) {
    driver user = driver_start_at_lesson();
    for (const char *key = "nnnnnnnnnnn3451"; *key; key++) {
        expect_explanations_to_fit(&user);
        driver_type(&user, (char[]){*key, '\0'});
    }
    driver_stop(&user);
}

TEST(a_flip_swaps_what_is_seen_however_it_is_turned) {
    driver user = driver_start();
    const actor *ship = &user.lab->sprites.actors[ACTOR_A];
    driver_type(&user, "EEEEEE");
    hl_mask *before = hl_mask_copy(ship->mask);
    driver_type(&user, "v");
    hl_box box = hl_mask_bounds(before);
    for (int i = 0; i < box.w * box.h; i++) {
        assert_int_equal(hl_mask_get(ship->mask, box.x + i % box.w, box.y + i / box.w),
                         hl_mask_get(before, box.x + i % box.w, box.y + box.h - 1 - i / box.w));
    }
    hl_mask_destroy(before);
    driver_stop(&user);
}

TEST(a_click_on_a_rows_name_changes_nothing) {
    driver user = driver_start();
    driver_click(&user, (hl_point){SIDEBAR_LEFT + 12, PAGE_TOP + 24});
    assert_string_equal(lab_selected(user.lab)->pose.art->name, "ship");
    driver_click(&user, (hl_point){FRAME_WIDTH - 12, PAGE_TOP + 24});
    assert_string_equal(lab_selected(user.lab)->pose.art->name, "claw_0");
    driver_stop(&user);
}

TEST(a_notice_covers_nothing_of_the_page) {
    driver user = driver_start();
    const hl_box whole_page = {0, 0, FRAME_WIDTH, PAGE_BOTTOM};
    int before = driver_count_pixels(&user, whole_page, INK_PANEL);
    driver_drop(&user, "absent.png");
    assert_int_equal(driver_count_pixels(&user, whole_page, INK_PANEL), before);
    assert_true(driver_count_pixels(&user, (hl_box){0, PAGE_BOTTOM, FRAME_WIDTH, 15}, INK_ALARM) >
                0);
    driver_stop(&user);
}

static int random_below(uint32_t *state, int bound) {
    *state = *state * 1664525 + 1013904223;
    return (int)(*state >> 8) % bound;
}

static hl_point random_point(uint32_t *state) {
    int x = random_below(state, FRAME_WIDTH + 40) - 20;
    return (hl_point){x, random_below(state, FRAME_HEIGHT + 40) - 20};
}

static void act_at_random(driver *user, uint32_t *random) {
    static const char KEYS[] = "1222335\t op,.qeQEswhv-+++fmxcbnnkrtdazZu";
    hl_point from = random_point(random), to = random_point(random);
    int number = random_below(random, 65536);
    switch (random_below(random, 12)) {
    case 0:
    case 1:
        driver_drag(user, 1 + number % 3, from, to);
        break;
    case 2:
        driver_wheel(user, number % 19 - 9);
        break;
    case 3:
        driver_pad_button(user, number % 24, number & 1024);
        break;
    case 4:
        driver_pad_axis(user, number % 7, number % 3 ? 0 : number - 32768);
        break;
    case 5:
        driver_drop(user, number % 8 ? "absent.png" : "sheet.png");
        break;
    default:
        driver_type(user, (char[]){KEYS[number % (sizeof KEYS - 1)], '\0'});
    }
}

TEST(random_events_leave_the_measures_true) {
    driver user = driver_start();
    const actor *a = &user.lab->sprites.actors[ACTOR_A], *b = a + 1;
    uint32_t random = 1;
    for (int i = 0; i < 4000; i++) {
        act_at_random(&user, &random);
        lab_update(user.lab, i % 40);
        if (i % 16 == 0) {
            lab_draw(user.lab, user.frame);
        }
        assert_int_equal(user.lab->sprites.touching, hl_overlaps(a->mask, a->at, b->mask, b->at));
    }
    driver_stop(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nudging_by_one_pixel_turns_a_false_hit_into_a_hit),
        cmocka_unit_test(the_mouse_drags_turns_pans_and_zooms),
        cmocka_unit_test(keys_turn_scale_flip_and_animate),
        cmocka_unit_test(the_threshold_decides_how_much_of_a_soft_edge_is_solid),
        cmocka_unit_test(a_dropped_sheet_is_keyed_by_a_click_and_cut_into_frames),
        cmocka_unit_test(files_go_to_both_sprites_and_a_bad_one_changes_nothing),
        cmocka_unit_test(the_pad_nudges_points_and_leaves),
        cmocka_unit_test(every_explanation_fits_its_line),
        cmocka_unit_test(a_flip_swaps_what_is_seen_however_it_is_turned),
        cmocka_unit_test(a_click_on_a_rows_name_changes_nothing),
        cmocka_unit_test(a_notice_covers_nothing_of_the_page),
        cmocka_unit_test(random_events_leave_the_measures_true),
    };
    return cmocka_run_group_tests(tests, save_sheet, NULL);
}
