#include "support/test.h"

#include "lab/cards.h"
#include "lab/driver.h"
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
    assert_int_equal(hl_mask_bounds(claw->mask).x, claw->frame_area.w - upright.x - upright.w);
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
    driver_type(&user, "o2");
    for (int threshold = 0; threshold <= 255; threshold++) {
        int above = 0;
        for (int alpha = threshold + 1; alpha < 256; alpha++) {
            above += flare->pose.art->alpha_counts[alpha];
        }
        assert_int_equal(hl_mask_count(flare->mask), above);
        driver_key(&user, SDLK_RIGHT);
    }
    assert_true(flare->pose.art->alpha_counts[100] + flare->pose.art->alpha_counts[101] > 0);
    driver_type(&user, "1");
    assert_false(user.lab->sprites.touching || user.lab->sprites.apart);
    assert_int_equal(driver_count_pixels(&user, VERDICT_ROW, INK_GOLD), 0);
    driver_stop(&user);
}

TEST(a_dropped_sheet_is_keyed_by_a_click_and_cut_into_frames) {
    driver user = driver_start();
    const actor *sheet = &user.lab->sprites.actors[ACTOR_A];
    driver_drop(&user, "sheet.png");
    assert_non_null(strstr(user.lab->notice, "sheet.png has no transparent pixel"));
    driver_type(&user, "2");
    driver_click(&user, MIDDLE_OF_IMAGE_A);
    assert_int_equal(sheet->pose.solid.key_rgb, 0x00FF00);
    assert_int_equal(hl_mask_count(sheet->mask), 3 * 16);
    driver_type(&user, "ee,");
    assert_memory_equal(&sheet->frame_area, (&(hl_box){16, 0, 8, 8}), sizeof(hl_box));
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
    driver_drop(&user, "sheet.png");
    driver_drop(&user, "sheet.png");
    const artwork *kept = actors[ACTOR_B].pose.art;
    const SDL_Surface *kept_pixels = kept->pixels;
    assert_string_equal(kept->name, "sheet.png");
    for (int i = 0; i < 2 * GALLERY_ROOM; i++) {
        driver_send(&user, &(SDL_Event){.type = SDL_DROPBEGIN});
        driver_drop(&user, "sheet.png");
        assert_ptr_not_equal(actors[ACTOR_A].pose.art, kept);
        assert_ptr_equal(kept->pixels, kept_pixels);
    }
    assert_null(
        lab_create(user.face, user.devices, (const char *[]){"sheet.png", "absent.png"}, NULL));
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
    assert_ptr_equal(user.lab->page, &PAGE_SWARM);
    driver_pad_button(&user, SDL_CONTROLLER_BUTTON_B, true);
    assert_true(lab_wants_to_leave(user.lab));
    driver_stop(&user);
}

static bool does_not_fit(const tool *each, const font *face) {
    return !font_covers(face, each->hint) || text_width(face, each->hint, 1) > FRAME_WIDTH - 12;
}

TEST(every_hint_fits_its_line) {
    driver user = driver_start();
    for (int i = 0; i < 3; i++) {
        lab_turn_page(user.lab, 1);
        for (int index = 0; lab_tool_at(user.lab, index); index++) {
            assert_false(does_not_fit(lab_tool_at(user.lab, index), user.face));
        }
        for (int x = 0; x < FRAME_WIDTH; x += 64) {
            driver_point(&user, (hl_point){x, x < FRAME_WIDTH - 64 ? CARDS_TOP + 9 : 170});
            assert_false(does_not_fit(&(tool){.hint = user.lab->page->hint(user.lab)}, user.face));
        }
    }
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
    static const char KEYS[] = "1112\t op,.qeQEswhv-+++fmxcbnk";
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
        cmocka_unit_test(every_hint_fits_its_line),
        cmocka_unit_test(random_events_leave_the_measures_true),
    };
    return cmocka_run_group_tests(tests, save_sheet, NULL);
}
