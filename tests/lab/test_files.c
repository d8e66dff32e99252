/* The user's own files in the Lab: how they come in, are cut, and go out again. */
#include "support/test.h"

#include "lab/driver.h"

static const hl_point MIDDLE_OF_IMAGE_B = {116, 270};

static bool save(const char *path, int w, int h, uint32_t ground, SDL_Rect block, uint32_t ink) {
    SDL_Surface *image = image_create(w, h);
    SDL_FillRect(image, NULL, ground);
    SDL_FillRect(image, &block, ink);
    bool saved = image_save_png(image, path);
    SDL_FreeSurface(image);
    return saved;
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
    driver_drop_alone(&user, "absent.png");
    driver_drop_alone(&user, "Ёжик.png");
    assert_string_equal(user.lab->notice, "");
    driver_drop_alone(&user, "spaced.png");
    assert_string_equal(sprite_of(&user, ACTOR_A)->pose.art->name, "Ёжик.png");
    assert_string_equal(sprite_of(&user, ACTOR_B)->pose.art->name, "spaced.png");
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
    assert_true(sheet->pose.solid.key == 0x00FF00 && sheet->pose.grid.count.x == 3);
    driver_stop(&user);
}

TEST(neither_selecting_nor_a_clear_corner_makes_a_key) {
    driver user = driver_start();
    driver_drop(&user, "spaced.png");
    driver_drop(&user, "Ёжик.png");
    driver_type(&user, "3");
    driver_click(&user, MIDDLE_OF_IMAGE_B);
    driver_type(&user, "k");
    assert_int_equal(user.lab->sprites.selected, ACTOR_B);
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_B)->mask), 16);
    driver_click(&user, MIDDLE_OF_IMAGE_B);
    assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_B)->mask), 0);
    driver_stop(&user);
}

TEST(an_atlas_finds_its_image_in_any_order) {
    const char *const drops[][2] = {
        {"listed.json", NULL}, {"listed.json", "Ёжик.png"}, {"Ёжик.png", "listed.json"}};
    for (size_t i = 0; i < SDL_arraysize(drops); i++) {
        driver user = driver_start();
        for (int k = 0; k < 2 && drops[i][k]; k++) {
            driver_drop(&user, drops[i][k]);
        }
        assert_string_equal(sprite_of(&user, ACTOR_A)->frame.name, "one");
        assert_int_equal(hl_mask_count(sprite_of(&user, ACTOR_A)->mask), 6);
        assert_false(sprite_of(&user, ACTOR_B)->pose.art->is_own);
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
    expect_file("Ёжик-mask.c", "IMG_Load(\"Ёжик.png\")");
    driver_drop(&user, "Ёжик-mask.png");
    assert_true(hl_mask_hash(sprite_of(&user, ACTOR_A)->mask) ==
                hl_mask_hash(sprite_of(&user, ACTOR_B)->mask));
    driver_stop(&user);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_second_drop_keeps_the_first_and_clears_an_old_error),
        cmocka_unit_test(a_sheet_is_cut_within_its_margin_and_remembers_how),
        cmocka_unit_test(neither_selecting_nor_a_clear_corner_makes_a_key),
        cmocka_unit_test(an_atlas_finds_its_image_in_any_order),
        cmocka_unit_test(the_mask_is_taken_away_in_four_forms),
    };
    return cmocka_run_group_tests(tests, save_files, NULL);
}
