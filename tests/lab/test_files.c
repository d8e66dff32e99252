/* The user's own files in the Lab: how they come in, are cut, and go out again. */
#include "support/test.h"

#include "lab/driver.h"
#include "sprites/mask_files.h"
#include "sprites/sample.h"

static const hl_point MIDDLE_OF_IMAGE_B = {116, 270};

static bool save(const char *path, int w, int h, uint32_t ground, SDL_Rect block, uint32_t ink) {
    SDL_Surface *image = image_create(w, h);
    SDL_FillRect(image, NULL, ground);
    SDL_FillRect(image, &block, ink);
    bool saved = image_save_png(image, path);
    SDL_FreeSurface(image);
    return saved;
}

static bool save_text(const char *path, const char *text) {
    return file_write(path, text, SDL_strlen(text));
}

static int save_files(void **state) {
    (void)state;
    const char listed[] =
        "{\"frames\": {\"one\": {\"frame\": {\"x\": 2, \"y\": 2, \"w\": 3, \"h\": 2}}},"
        "\"meta\": {\"image\": \"Ёжик.png\"}}";
    return !(save("Ёжик.png", 8, 8, 0, (SDL_Rect){2, 2, 4, 4}, 0xFF000000) &&
             save("spaced.png", 19, 7, 0xFF00FF00, (SDL_Rect){13, 1, 5, 5}, 0xFFFF0000) &&
             file_write("listed.json", listed, sizeof listed - 1));
}

static const actor *sprite_of(const driver *user, int who) {
    return &user->lab->sprites.actors[who];
}

TEST(a_second_drop_keeps_the_first_and_clears_an_old_error) {
    driver user = driver_start();
    driver_drop(&user, "absent.png");
    driver_drop(&user, "Ёжик.png");
    assert_string_equal(user.lab->notice, "");
    driver_drop(&user, "spaced.png");
    assert_string_equal(sprite_of(&user, ACTOR_A)->pose.art->name, "Ёжик.png");
    assert_string_equal(sprite_of(&user, ACTOR_B)->pose.art->name, "spaced.png");
    assert_int_equal(user.lab->sprites.selected, ACTOR_B);
    assert_true(font_covers(user.face, "Ёжик ЙЩЪЫЬЭЮЯ бвгджзийклмнптфцчшщъыьэюя ЄЇґ Ђљ"));
    driver_stop(&user);
}

TEST(a_sheet_is_cut_within_its_margin_and_remembers_how) {
    driver user = driver_start();
    driver_drop(&user, "spaced.png");
    driver_type(&user, "3ktfee,");
    const actor *sheet = sprite_of(&user, ACTOR_A);
    assert_memory_equal(&sheet->frame.area, (&(hl_box){13, 1, 5, 5}), sizeof(hl_box));
    driver_type(&user, "op,");
    assert_int_equal(hl_mask_count(sheet->mask), 25);
    driver_type(&user, "2no");
    assert_true(sheet->pose.solid.key == 0x00FF00 && sheet->pose.cut.grid.count.x == 3);
    driver_stop(&user);
}

TEST(neither_selecting_nor_a_clear_corner_makes_a_key) {
    driver user = driver_start();
    driver_drop(&user, "spaced.png");
    driver_drop(&user, "Ёжик.png");
    driver_type(&user, "3\t");
    driver_click(&user, MIDDLE_OF_IMAGE_B);
    driver_type(&user, "k");
    assert_int_equal(user.lab->sprites.selected, ACTOR_B);
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_B)->mask), 16);
    driver_click(&user, MIDDLE_OF_IMAGE_B);
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_B)->mask), 0);
    driver_stop(&user);
}

TEST(an_atlas_finds_its_image_in_any_order) {
    const char *const drops[][3] = {
        {"listed.json"}, {"listed.json", "Ёжик.png"}, {"Ёжик.png", "listed.json"}};
    for (size_t i = 0; i < SDL_arraysize(drops); i++) {
        driver user = driver_start();
        driver_drop_together(&user, drops[i]);
        assert_string_equal(sprite_of(&user, ACTOR_A)->frame.name, "one");
        assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_A)->mask), 6);
        assert_false(sprite_of(&user, ACTOR_B)->pose.art->path);
        driver_stop(&user);
    }
}

static void expect_file(const char *path, const char *part) {
    char *text = SDL_LoadFile(path, NULL);
    assert_true(text && SDL_strstr(text, part));
    SDL_free(text);
}

TEST(the_mask_is_taken_away_in_four_forms) {
    driver user = driver_start();
    driver_drop(&user, "Ёжик.png");
    driver_type(&user, "3gjvc");
    expect_file("Ёжик-mask.json", "[[2, 2], [6, 2], [6, 6], [2, 6]]");
    expect_file("Ёжик-mask.svg", "M2 2 L6 2 L6 6 L2 6 Z");
    expect_file("Ёжик-mask.c", "IMG_Load(\"\\320\\201\\320\\266\\320\\270\\320\\272.png\")");
    driver_drop(&user, "Ёжик-mask.png");
    assert_true(hl_mask_hash(sprite_of(&user, ACTOR_A)->mask) ==
                hl_mask_hash(sprite_of(&user, ACTOR_B)->mask));
    driver_stop(&user);
}

#define XML(image, width)                                                      \
    "<TextureAtlas " image "><SubTexture name='a' x='0' y='0' w='" #width "' " \
    "h='8'/></TextureAtlas>"

static int64_t solid_of_selected(const driver *user) {
    return hl_mask_count(lab_selected(user->lab)->mask);
}

/* The sheet and its frame both grow, so neither old file fits the other new one. */
static void edit_and_reopen(const char *atlas_path, bool is_atlas_first, bool is_one_drop) {
    driver user = driver_start();
    assert_true(save("edited.png", 8, 8, 0, (SDL_Rect){0, 0, 2, 2}, 0xFF000000) &&
                save_text(atlas_path, XML("imagePath='edited.png'", 8)));
    driver_drop_together(&user, (const char *[]){"edited.png", atlas_path, NULL});
    assert_int_equal(solid_of_selected(&user), 4);
    assert_true(save("edited.png", 20, 8, 0, (SDL_Rect){0, 0, 20, 3}, 0xFF000000) &&
                save_text(atlas_path, XML("imagePath='edited.png'", 10)));
    const char *paths[] = {is_atlas_first ? atlas_path : "edited.png",
                           is_atlas_first ? "edited.png" : atlas_path, NULL};
    if (is_one_drop) {
        driver_drop_together(&user, paths);
    } else {
        driver_drop(&user, paths[0]);
        driver_drop(&user, paths[1]);
    }
    assert_int_equal(solid_of_selected(&user), 30);
    assert_string_equal(user.lab->notice, "");
    assert_int_equal(user.lab->images.count, user.lab->images.built_in_count + 1);
    assert_null(sprite_of(&user, ACTOR_B)->pose.art->path);
    driver_stop(&user);
}

TEST(an_edited_sheet_takes_the_place_of_the_old_one) {
    assert_true(folder_make("apart"));
    for (int way = 0; way < 8; way++) {
        edit_and_reopen(way & 1 ? "apart/frames.xml" : "frames.xml", way & 2, way & 4);
    }
}

TEST(an_atlas_cuts_only_its_own_image_and_can_be_removed) {
    assert_true(folder_make("apart") &&
                save_text("apart/other.xml", XML("imagePath='Ёжик.png'", 3)) &&
                save_text("apart/nameless.xml", XML("", 4)) &&
                save_text("apart/Ёжик.txt", XML("imagePath='sheet.png'", 5)) &&
                save("whole.png", 8, 8, 0xFF000000, (SDL_Rect){0, 0, 1, 1}, 0));
    driver user = driver_start();
    driver_drop(&user, "whole.png");
    driver_drop(&user, "apart/nameless.xml");
    assert_string_equal(user.lab->notice,
                        "nameless.xml does not name its image. Open the two together.");
    driver_drop(&user, "apart/other.xml");
    assert_string_equal(user.lab->notice,
                        "other.xml is for Ёжик.png, which is not here. Open that next.");
    assert_int_equal(solid_of_selected(&user), 63);
    driver_drop(&user, "Ёжик.png");
    assert_int_equal(solid_of_selected(&user), 4);
    driver_drop(&user, "apart/Ёжик.txt");
    assert_int_equal(solid_of_selected(&user), 12);
    driver_drop_together(&user, (const char *[]){"apart/nameless.xml", "whole.png", NULL});
    assert_int_equal(solid_of_selected(&user), 31);
    driver_type(&user, "3u");
    assert_int_equal(solid_of_selected(&user), 63);
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_B)->mask), 12);
    driver_stop(&user);
}

TEST(a_multipack_dresses_both_sprites_and_an_empty_frame_does_no_harm) {
    assert_true(save_text(
        "both.atlas",
        "Ёжик.png\nsize:8,8\none\nbounds:2,2,3,1\n\nspaced.png\nsize:19,7\ngap\nbounds:0,0,0,0\n"));
    driver user = driver_start();
    driver_drop(&user, "both.atlas");
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_A)->mask), 3);
    assert_string_equal(sprite_of(&user, ACTOR_B)->frame.name, "gap");
    for (const char *key = "ew 3kjcg"; *key; key++) {
        driver_type(&user, (char[]){*key, '\0'});
        driver_wait(&user, 50);
        lab_draw(user.lab, user.frame);
    }
    assert_non_null(SDL_strstr(user.lab->notice, "This frame has no pixels"));
    expect_file("spaced-mask.c", "hl_mask_create(0, 0)");
    driver_stop(&user);
}

static void step_to(driver *user, const int *value, int wanted, const char *less,
                    const char *more) {
    for (int tries = 0; *value != wanted && tries < 200; tries++) {
        driver_type(user, *value > wanted ? less : more);
    }
}

/* Each has 6x4 solid frames of 16x16, and the four numbers are set in each rotation of their order.
 */
TEST(a_frame_size_cuts_a_sheet_that_does_not_divide) {
    const struct {
        int w, h, margin, spacing;
    } sheets[] = {{102, 68, 1, 1}, {128, 128, 2, 2}, {108, 72, 0, 2}};
    for (int i = 0; i < 4 * (int)SDL_arraysize(sheets); i++) {
        const sheet_grid right = {{6, 4}, {16, 16}, sheets[i / 4].margin, sheets[i / 4].spacing};
        SDL_Surface *image = image_create(sheets[i / 4].w, sheets[i / 4].h);
        for (int frame = 0; frame < 24; frame++) {
            hl_box area = sheet_grid_frame(&right, frame).area;
            SDL_FillRect(image, &(SDL_Rect){area.x, area.y, area.w, area.h}, 0xFF808080);
        }
        assert_true(image_save_png(image, "uneven.png"));
        SDL_FreeSurface(image);
        driver user = driver_start();
        driver_drop(&user, "uneven.png");
        driver_type(&user, "3");
        const sheet_grid *grid = &lab_selected(user.lab)->pose.cut.grid;
        const int *const values[] = {&grid->frame_size.x, &grid->frame_size.y, &grid->margin,
                                     &grid->spacing};
        const int wanted[] = {16, 16, right.margin, right.spacing};
        const char *const keys[][2] = {{"z", "x"}, {"n", "m"}, {"r", "t"}, {"d", "f"}};
        for (int k = i; k < i + 4; k++) {
            step_to(&user, values[k % 4], wanted[k % 4], keys[k % 4][0], keys[k % 4][1]);
        }
        assert_memory_equal(grid, &right, sizeof right);
        driver_type(&user, "q,");
        assert_true(lab_selected(user.lab)->pose.frame == 19 && solid_of_selected(&user) == 256);
        driver_type(&user, "E");
        assert_true(SDL_strstr(user.lab->notice, "No more frames") && grid->frame_size.x == 16);
        driver_type(&user, "u");
        assert_int_equal(solid_of_selected(&user), 24 * 256);
        const hl_box under_sheet = {0, PAGE_TOP + 145, SIDEBAR_LEFT / 2, 14};
        assert_int_equal(driver_count_pixels(&user, under_sheet, INK_GOLD), 0);
        driver_type(&user, "E");
        assert_true(driver_count_pixels(&user, under_sheet, INK_GOLD) > 0);
        driver_stop(&user);
    }
}

TEST(a_long_gif_is_laid_out_as_a_sheet) {
    assert_true(sample_save_long_gif("long.gif", 50, 64, 200));
    driver user = driver_start();
    driver_drop(&user, "long.gif");
    driver_type(&user, "3,");
    const actor *sprite = lab_selected(user.lab);
    assert_true(sprite->pose.frame == 199 && hl_mask_bounds(sprite->mask).x == 49);
    assert_in_range(100 * sprite->pose.art->pixels->w / sprite->pose.art->pixels->h, 80, 125);
    driver_stop(&user);
}

TEST(an_animation_is_never_cut_across_its_frames) {
    assert_true(save("run.gif", 8, 8, 0xFF000000, (SDL_Rect){0, 0, 1, 1}, 0));
    driver user = driver_start();
    driver_drop(&user, "run.gif");
    driver_type(&user, "3e");
    assert_true(sample_save_long_gif("run.gif", 10, 6, 5));
    driver_drop(&user, "run.gif");
    driver_type(&user, "ewxnt");
    const actor *sprite = lab_selected(user.lab);
    assert_int_equal(pose_frame_count(&sprite->pose), 5);
    assert_true(sprite->frame.size.x == 10 && sprite->frame.size.y == 6);
    driver_stop(&user);
}

static void open_sheet(driver *user, int w, int h, SDL_Rect drawn) {
    assert_true(save("walk.png", w, h, 0, drawn, 0xFF000000));
    driver_drop(user, "walk.png");
}

TEST(a_touch_up_keeps_the_frame_the_turn_the_place_and_the_view) {
    driver user = driver_start();
    open_sheet(&user, 32, 8, (SDL_Rect){0, 0, 32, 2});
    driver_type(&user, "3eee..2EEEEEE-");
    driver_key(&user, SDLK_UP);
    const actor *sprite = lab_selected(user.lab), before = *sprite;
    const double zoom = user.lab->arena.zoom;
    open_sheet(&user, 32, 8, (SDL_Rect){16, 0, 8, 3});
    assert_true(sprite->pose.frame == 2 && sprite->pose.degrees == 90);
    assert_true(sprite->at.x == before.at.x && sprite->at.y == before.at.y);
    assert_true(user.lab->arena.zoom == zoom);
    assert_int_equal(solid_of_selected(&user), 24);
    open_sheet(&user, 16, 8, (SDL_Rect){0, 0, 8, 1});
    assert_true(sprite->pose.frame == 0 && solid_of_selected(&user) == 8);
    driver_stop(&user);
}

static void expect_grid(const driver *user, hl_point count, int side) {
    const sheet_grid right = {.count = count, .frame_size = {side, side}};
    assert_memory_equal(&lab_selected(user->lab)->pose.cut.grid, &right, sizeof right);
}

TEST(a_grid_follows_a_sheet_that_is_grown_scaled_or_drawn_on) {
    driver user = driver_start();
    open_sheet(&user, 16, 8, (SDL_Rect){0, 0, 16, 8});
    driver_type(&user, "3e");
    open_sheet(&user, 24, 8, (SDL_Rect){0, 0, 24, 8});
    expect_grid(&user, (hl_point){3, 1}, 8);
    open_sheet(&user, 48, 16, (SDL_Rect){0, 0, 32, 8});
    expect_grid(&user, (hl_point){3, 1}, 16);
    driver_type(&user, "ZN");
    expect_grid(&user, (hl_point){4, 1}, 8);
    open_sheet(&user, 48, 16, (SDL_Rect){0, 0, 40, 16});
    expect_grid(&user, (hl_point){5, 2}, 8);
    driver_type(&user, "q");
    open_sheet(&user, 48, 16, (SDL_Rect){0, 0, 48, 16});
    expect_grid(&user, (hl_point){4, 2}, 8);
    open_sheet(&user, 4, 16, (SDL_Rect){0, 0, 4, 4});
    assert_int_equal(pose_frame_count(&lab_selected(user.lab)->pose), 1);
    driver_stop(&user);
}

TEST(an_atlas_that_an_edit_has_left_behind_is_named) {
    assert_true(save_text("walk.atlas", "walk.png\nsize:8,8\none\nbounds:0,0,8,8\n"));
    driver user = driver_start();
    open_sheet(&user, 8, 8, (SDL_Rect){0, 0, 2, 2});
    driver_drop(&user, "walk.atlas");
    assert_string_equal(user.lab->notice, "");
    open_sheet(&user, 12, 8, (SDL_Rect){0, 0, 2, 2});
    assert_string_equal(user.lab->notice,
                        "walk.atlas is for an image of 8×8, so it may be out of date.");
    open_sheet(&user, 6, 8, (SDL_Rect){0, 0, 2, 2});
    assert_string_equal(user.lab->notice, "walk.png no longer fits its atlas. Open the new one.");
    driver_stop(&user);
}

TEST(long_names_of_frames_are_told_apart) {
#define FOLDERS "персонажи/главный герой/в зимней одежде/идёт налево/медленно/"
    assert_true(save_text("named.atlas", "Ёжик.png\nsize:8,8\n" FOLDERS
                                         "7\nbounds:0,0,8,8\n" FOLDERS "8\nbounds:0,0,8,8\n"));
    const hl_box heading = {0, PAGE_TOP, SIDEBAR_LEFT, 17};
    driver user = driver_start();
    driver_drop(&user, "named.atlas");
    driver_type(&user, "3");
    const int first = driver_count_pixels(&user, heading, INK_DIM);
    driver_type(&user, ".");
    assert_true(driver_count_pixels(&user, heading, INK_DIM) > first);
    driver_stop(&user);
}

TEST(each_step_of_the_lesson_shows_and_selects_the_file_just_opened) {
    driver user = driver_start_at_lesson();
    for (int step = 0; user.lab->page == &PAGE_LESSON; step++, driver_type(&user, "n")) {
        const char *path = step % 2 ? "spaced.png" : "Ёжик.png";
        driver_drop(&user, path);
        assert_string_equal(lab_selected(user.lab)->pose.art->name, path);
        assert_int_equal(user.lab->lesson.step, step);
    }
    driver_stop(&user);
}

/* The mask's pane is enlarged by a whole number, and only it has white. */
static void expect_saved_as_shown(driver *user) {
    const hl_box pane = {SIDEBAR_LEFT / 2 + 18, PAGE_TOP + 18, 216, 140};
    driver_type(user, "3gjv");
    SDL_Surface *saved = image_load("Ёжик-mask.png");
    sheet_frame whole = {.area = {0, 0, saved->w, saved->h}, .size = {saved->w, saved->h}};
    hl_mask *mask = sheet_mask(saved, &whole, (cutout){KEY_ALPHA, 0, 0});
    int zoom = (int)view_fitted(pane, whole.area).zoom;
    assert_int_equal(hl_mask_count(mask), solid_of_selected(user));
    assert_int_equal(driver_count_pixels(user, pane, INK_WHITE), hl_mask_count(mask) * zoom * zoom);
    writer outlines = {0};
    mask_file_json(&outlines, mask, 0, "");
    expect_file("Ёжик-mask.json", (char *)writer_finish(&outlines).data);
    expect_file("Ёжик-mask.svg", label_of("viewBox=\"0 0 %d %d\"", saved->w, saved->h).text);
    SDL_free(outlines.text.data);
    hl_mask_destroy(mask);
    SDL_FreeSurface(saved);
}

TEST(what_is_saved_is_what_is_shown) {
    driver user = driver_start();
    driver_drop(&user, "Ёжик.png");
    driver_type(&user, "www");
    expect_saved_as_shown(&user);
    expect_file("Ёжик-mask.json", "{\"width\": 16, \"height\": 16");
    driver_type(&user, "2EEh");
    expect_saved_as_shown(&user);
    driver_type(&user, " ");
    driver_wait(&user, 600);
    expect_saved_as_shown(&user);
    driver_type(&user, "h");
    driver_wait(&user, 600);
    expect_saved_as_shown(&user);
    expect_file("Ёжик-mask.json", "[[2, 2], [6, 2], [6, 6], [2, 6]]");
    driver_stop(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_drop_keeps_the_first_and_clears_an_old_error),
        cmocka_unit_test(a_sheet_is_cut_within_its_margin_and_remembers_how),
        cmocka_unit_test(neither_selecting_nor_a_clear_corner_makes_a_key),
        cmocka_unit_test(an_atlas_finds_its_image_in_any_order),
        cmocka_unit_test(the_mask_is_taken_away_in_four_forms),
        cmocka_unit_test(an_edited_sheet_takes_the_place_of_the_old_one),
        cmocka_unit_test(an_atlas_cuts_only_its_own_image_and_can_be_removed),
        cmocka_unit_test(a_multipack_dresses_both_sprites_and_an_empty_frame_does_no_harm),
        cmocka_unit_test(a_frame_size_cuts_a_sheet_that_does_not_divide),
        cmocka_unit_test(a_long_gif_is_laid_out_as_a_sheet),
        cmocka_unit_test(an_animation_is_never_cut_across_its_frames),
        cmocka_unit_test(a_touch_up_keeps_the_frame_the_turn_the_place_and_the_view),
        cmocka_unit_test(a_grid_follows_a_sheet_that_is_grown_scaled_or_drawn_on),
        cmocka_unit_test(an_atlas_that_an_edit_has_left_behind_is_named),
        cmocka_unit_test(long_names_of_frames_are_told_apart),
        cmocka_unit_test(each_step_of_the_lesson_shows_and_selects_the_file_just_opened),
        cmocka_unit_test(what_is_saved_is_what_is_shown),
    };
    return cmocka_run_group_tests(tests, save_files, NULL);
}
