/* What files must do alike on every system. */
#include "base/stream.h"
#include "render/draw/text.h"
#include "sprites/asset.h"
#include "sprites/image.h"
#include "store/scratch.h"
#include "support/test.h"

#include <sys/stat.h>

#define TEN "0123456789"
#define HUNDRED TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN
#define DEEP HUNDRED "/" HUNDRED "/../" HUNDRED "/" HUNDRED

static void copy_built_in_font(const char *path) {
    size_t size = 0;
    void *data = SDL_LoadFile_RW(asset_open("font.ttf", NULL), &size, 1);
    assert_true(file_write(path, data, size));
    SDL_free(data);
}

TEST(art_is_saved_and_found_past_260_characters) {
    scratch place;
    scratch_create(&place);
    assert_true(folder_make(scratch_path(&place, DEEP)));
    SDL_Surface *image = image_create(3, 2);
    assert_true(image_save_png(image, scratch_path(&place, DEEP "/ship.png")));
    SDL_FreeSurface(image);
    copy_built_in_font(scratch_path(&place, DEEP "/font.ttf"));

    image = asset_load_image("ship", scratch_path(&place, DEEP), NULL);
    assert_non_null(image);
    assert_int_equal(image->w, 3);
    font *face = font_load(place.path);
    assert_non_null(face);
    font_destroy(face);
    SDL_FreeSurface(image);
    scratch_remove(&place);
}

TEST(a_data_folder_works_past_260_characters) {
    scratch place;
    transcript said;
    store data;
    scratch_create(&place);
    store_open(&data, scratch_path(&place, DEEP), transcript_listener(&said));
    replay run = made_up_run(RANKING_DAILY, 1, 1);
    store_save_run(&data, &run);
    store_close(&data);
    assert_string_equal(said.text, "");
    store_open(&data, scratch_path(&place, DEEP), (listener){0});
    assert_int_equal(scores_place(&data.tables, &run.run), 1);
    assert_int_equal(scratch_count(&place, DEEP "/replays"), 2);
    store_close(&data);
    scratch_remove(&place);
}

TEST(a_read_only_file_is_refused) {
    const char *name = "read-only.ini"; /* plain, for Windows' chmod() */
    chmod(name, 0644);
    assert_true(file_write(name, "old", 3));
    assert_int_equal(chmod(name, 0444), 0);
    assert_false(file_write(name, "newer", 5));
    assert_string_equal(SDL_GetError(), "it is read-only");
    bytes kept;
    assert_int_equal(file_read(name, 10, &kept), READ_OK);
    assert_int_equal(kept.size, 3);
    SDL_free(kept.data);
    assert_int_equal(chmod(name, 0644), 0);
    assert_true(file_remove(name));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(art_is_saved_and_found_past_260_characters),
        cmocka_unit_test(a_data_folder_works_past_260_characters),
        cmocka_unit_test(a_read_only_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
