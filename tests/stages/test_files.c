/* A stage's files: beside each other, in the data folder, and in the manual. */
#include "stages/easel.h"
#include "stages/kept.h"
#include "stages/keys.h"
#include "store/scratch.h"

static scratch place;

static int set_up(void **state) {
    (void)state;
    scratch_create(&place);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    scratch_remove(&place);
    return 0;
}

static painted_stage *saved_as(const char *name, SDL_Surface *image, int rock_x) {
    easel_paint(image, (hl_box){rock_x, 40, 50, 50}, PIGMENT_ROCK);
    assert_true(image_save_png(image, scratch_path(&place, name)));
    SDL_FreeSurface(image);
    return stage_load_file(scratch_path(&place, name), (listener){0});
}

TEST(either_file_finds_the_other_and_mistakes_name_theirs) {
    transcript heard = {0};
    painted_let_go(saved_as("my cave.png", easel_map(900), 90));
    scratch_write(&place, "my cave.ini.txt", "speed = 77\nwrold = reef\n");
    painted_stage *made =
        stage_load_file(scratch_path(&place, "my cave.ini.txt"), transcript_listener(&heard));
    assert_int_equal(made->text.plan.speed, 77);
    assert_string_equal(made->text.plan.title, "my cave");
    transcript_expect(&heard, "my cave.ini.txt, line 2: \"wrold\"");
    painted_let_go(made);
    scratch_write(&place, "lone.ini", "");
    easel_expect_refusal(stage_load_file(scratch_path(&place, "lone.ini"), (listener){0}),
                         "lone.ini: there is no picture of the same name beside it");
}

TEST(a_picture_that_is_loaded_literally_reaches_into_its_lanes_as_in_release_1_1) {
    SDL_Surface *image = easel_picture(300, 300, 0);
    painted_let_go(saved_as("block.png", image, 50));
    painted_stage *made = stage_load_literally(scratch_path(&place, "block.png"));
    assert_true(image_row(made->pixels, MAP_HEIGHT - 9)[500]);
    assert_true(image_row(made->pixels, 8)[900]);
    painted_let_go(made);
}

TEST(too_long_a_text_is_refused) {
    char *lines = test_calloc(STAGE_TEXT_MAX_SIZE + 2, 1);
    SDL_memset(lines, '\n', STAGE_TEXT_MAX_SIZE);
    scratch_write(&place, "a.ini", lines);
    painted_stage *made = saved_as("a.png", easel_map(900), 400);
    assert_non_null(made);
    painted_let_go(made);
    lines[STAGE_TEXT_MAX_SIZE] = '\n';
    scratch_write(&place, "a.ini", lines);
    easel_expect_refusal(saved_as("a.png", easel_map(900), 400), "a.ini: ");
    test_free(lines);
}

static void keep(store *data, painted_stage *made, char name[GAME_NAME_SIZE]) {
    SDL_strlcpy(name, painted_name(made), GAME_NAME_SIZE);
    stage_keep(made, data, true, 1000);
    store_save(data);
    painted_let_go(made);
}

TEST(what_is_kept_gives_the_same_stage_and_a_map_is_listed_once) {
    char names[3][GAME_NAME_SIZE];
    kept_list listed = {0};
    store data;
    store_open(&data, scratch_path(&place, "data"), (listener){0});
    keep(&data, saved_as("map.png", easel_map(900), 400), names[0]);
    keep(&data, saved_as("logo.png", easel_picture(200, 100, 0), 30), names[1]);
    keep(&data, saved_as("map.png", easel_map(900), 500), names[2]);
    store_close(&data);
    store_open(&data, scratch_path(&place, "data"), (listener){0});
    kept_list_read(&listed, &data);
    assert_true(listed.count == 3 && kept_list_family_end(&listed, 0) == 2);
    assert_string_equal(listed.stages[0].name, names[2]);
    assert_string_equal(listed.stages[2].name, names[1]);
    kept_list_clear(&listed);
    for (int i = 0; i < 3; i++) {
        painted_stage *again = stage_load_kept(&data, names[i]);
        assert_string_equal(painted_name(again), names[i]);
        assert_string_equal(map_file_name(again->map), i == 1 ? "logo.png" : "map.png");
        painted_let_go(again);
    }
    store_close(&data);
}

TEST(a_picture_that_fills_its_stage_is_kept_too) {
    char name[GAME_NAME_SIZE];
    SDL_Surface *image = easel_picture(2066, 346, OPAQUE | 0xFFFFFF);
    easel_fill(image, (hl_box){10, 10, 2046, 326}, OPAQUE);
    store data;
    store_open(&data, scratch_path(&place, "data"), (listener){0});
    keep(&data, easel_stage(image, "fit = full"), name);
    painted_stage *again = stage_load_kept(&data, name);
    assert_non_null(again);
    painted_let_go(again);
    store_close(&data);
}

TEST(the_template_is_sound_and_the_manual_has_every_paint_and_key) {
    painted_stage *made = stage_load_file(DOCS "/stages/template.png", (listener){0});
    easel_expect_note(&made->notes, NULL);
    assert_true(made->text.form == FORM_MAP && easel_fly(made, true).end == END_WON);
    painted_let_go(made);
    char *manual = SDL_LoadFile(DOCS "/stages.md", NULL);
    char *palette = SDL_LoadFile(DOCS "/stages/palette.gpl", NULL);
    char words[80];
    for (const legend_entry *each = LEGEND; each < LEGEND + PIGMENT_COUNT; each++) {
        unsigned paint = each->paint;
        SDL_snprintf(words, sizeof words, "| %s | `%06X` |", each->name, paint);
        assert_non_null(SDL_strstr(manual, words));
        SDL_snprintf(words, sizeof words, "%3u %3u %3u\t%s", paint >> 16, paint >> 8 & 255,
                     paint & 255, each->name);
        assert_non_null(SDL_strstr(palette, words));
    }
    for (int key = 0; key < STAGE_KEY_COUNT; key++) {
        SDL_snprintf(words, sizeof words, "| `%s` |", stage_key_name(key));
        assert_non_null(SDL_strstr(manual, words));
    }
    SDL_free(manual);
    SDL_free(palette);
}

#define FILE_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        FILE_TEST(either_file_finds_the_other_and_mistakes_name_theirs),
        FILE_TEST(a_picture_that_is_loaded_literally_reaches_into_its_lanes_as_in_release_1_1),
        FILE_TEST(too_long_a_text_is_refused),
        FILE_TEST(what_is_kept_gives_the_same_stage_and_a_map_is_listed_once),
        FILE_TEST(a_picture_that_fills_its_stage_is_kept_too),
        cmocka_unit_test(the_template_is_sound_and_the_manual_has_every_paint_and_key),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
