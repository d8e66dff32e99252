#include "support/test.h"

#include "sprites/asset.h"
#include "sprites/embedded.h"
#include "sprites/sample.h"

#include <string.h>

static const char FOLDER[] = "replacements";

static int fill_folder(void **state) {
    (void)state;
    sample gif, qoi, text = {0};
    sample_gif(&gif, (SDL_Rect){0, 0, 4, 4}, false);
    sample_qoi(&qoi);
    sample_text(&text, "not a picture");
    return !(sample_save(&qoi, "replacements/Ship.QOI") &&
             sample_save(&gif, "replacements/ship.gif") &&
             sample_save(&gif, "replacements/sprites/claw_0.gif") &&
             sample_save(&gif, "replacements/sprites/shipp.gif") &&
             sample_save(&text, "replacements/bar_0.png") &&
             sample_save(&text, "replacements/font.ttf"));
}

TEST(every_built_in_image_loads) {
    int count = 0;
    for (const embedded_file *asset = embedded_files; asset->name; asset++) {
        if (strstr(asset->name, ".png")) {
            SDL_Surface *image = image_load_memory(asset->bytes, asset->size, asset->name);
            assert_non_null(image);
            SDL_FreeSurface(image);
            count++;
        }
    }
    assert_true(count > 10);
    assert_null(asset_load_image("font", NULL, NULL));
    assert_null(asset_load_image("shi", NULL, NULL));
}

TEST(the_ship_has_a_colorkey_and_no_alpha) {
    SDL_Surface *ship = asset_load_image("ship", NULL, NULL);
    assert_true(SDL_HasColorKey(ship));
    assert_int_equal(ship->format->Amask, 0);
    SDL_FreeSurface(ship);
}

static bool is_replaced(const char *name) {
    bool replaced = false;
    SDL_Surface *image = asset_load_image(name, FOLDER, &replaced);
    assert_non_null(image);
    assert_int_equal(image->w == SAMPLE_W && image->h == SAMPLE_H, replaced);
    SDL_FreeSurface(image);
    return replaced;
}

TEST(a_folder_replaces_assets_file_by_file) {
    assert_true(is_replaced("ship"));
    assert_true(is_replaced("claw_0"));
    assert_false(is_replaced("giant_0"));
    SDL_RWops *font = asset_open("font.ttf", FOLDER);
    assert_int_equal(SDL_RWsize(font), strlen("not a picture"));
    SDL_RWclose(font);
}

TEST(a_bad_replacement_or_a_missing_folder_is_an_error) {
    assert_null(asset_load_image("bar_0", FOLDER, NULL));
    assert_non_null(strstr(SDL_GetError(), "replacements/bar_0.png is not a PNG"));
    assert_null(asset_load_image("ship", "absent", NULL));
    assert_null(asset_open("font.ttf", "absent"));
    assert_false(asset_check_folder("absent", NULL, NULL));
    assert_non_null(strstr(SDL_GetError(), "absent: No such file"));
}

static void note_unused(const char *path, void *context) {
    int *seen = context;
    seen[strcmp(path, "replacements/ship.gif") == 0            ? 0
         : strcmp(path, "replacements/sprites/shipp.gif") == 0 ? 1
                                                               : 2]++;
}

TEST(misspelt_and_outranked_files_are_reported) {
    int seen[3] = {0};
    assert_true(asset_check_folder(FOLDER, note_unused, seen));
    assert_memory_equal(seen, ((int[]){1, 1, 0}), sizeof seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_built_in_image_loads),
        cmocka_unit_test(the_ship_has_a_colorkey_and_no_alpha),
        cmocka_unit_test(a_folder_replaces_assets_file_by_file),
        cmocka_unit_test(a_bad_replacement_or_a_missing_folder_is_an_error),
        cmocka_unit_test(misspelt_and_outranked_files_are_reported),
    };
    return cmocka_run_group_tests(tests, fill_folder, NULL);
}
