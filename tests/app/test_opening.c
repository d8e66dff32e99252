/* Files that are dropped or picked, and the samples. */
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "store/replays/replay_file.h"

static void save_map(driver *self, const char *name) {
    SDL_Surface *map = easel_map(700);
    assert_true(image_save_png(map, scratch_path(&self->place, name)));
    SDL_FreeSurface(map);
}

static void drop(driver *self, const char *name) {
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    driver_drop(self, scratch_path(&self->place, name));
}

static void a_dropped_file_is_known_by_its_contents(void **state) {
    static const char *const NAMES[] = {"a.jfif", "b", "c.hlr", "d.txt", "e.hlsave"};
    driver *self = *state;
    for (size_t i = 0; i < SDL_arraysize(NAMES); i++) {
        save_map(self, NAMES[i]);
        drop(self, NAMES[i]);
        assert_screen(self, SCREEN_PREVIEW);
    }
    replay run = easel_gold_run("steer");
    assert_true(replay_save(&run, scratch_path(&self->place, "run.png")));
    replay_clear(&run);
    drop(self, "run.png");
    assert_screen(self, SCREEN_VIEWER);
}

static void one_that_cannot_be_opened_is_called_what_it_is(void **state) {
    static const char *const FILES[][3] = {{"IMG_1", "....ftypheic", "a HEIC photo"},
                                           {"logo.svg", "<svg></svg>", "an SVG drawing"},
                                           {"letter.doc", "Dear", "not a picture, a replay or"}};
    driver *self = *state;
    for (size_t i = 0; i < SDL_arraysize(FILES); i++) {
        scratch_write(&self->place, FILES[i][0], FILES[i][1]);
        drop(self, FILES[i][0]);
        assert_true(driver_was_told(self, FILES[i][2]));
    }
}

static void open_your_pictures(driver *self) {
    driver_choose(self, "MODES");
    driver_click(self, "YOUR PICTURES");
}

/* The home folder holds art/, with 40 maps and a letter. */
static void open_picker(driver *self) {
    assert_true(folder_make(scratch_path(&self->place, "art")));
    for (int i = 1; i < 40; i++) {
        scratch_write(&self->place, label_of("art/map %d.png", i).text, "");
    }
    save_map(self, "art/map 40.png");
    scratch_write(&self->place, "art/z.doc", "Dear");
    open_your_pictures(self);
    driver_click(self, "OPEN A PICTURE");
}

static void a_picture_is_picked_by_the_keys_and_the_picker_opens_there_again(void **state) {
    driver *self = *state;
    open_picker(self);
    driver_choose(self, "art");
    driver_tap(self, SDL_SCANCODE_DOWN);
    assert_true(driver_is_on(self, "map 2.png"));
    for (int i = 0; i < 50; i++) {
        driver_tap(self, SDL_SCANCODE_DOWN);
    }
    assert_true(driver_is_on(self, "map 40.png"));
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 20);
    assert_screen(self, SCREEN_PREVIEW);
    driver_choose(self, "BACK");
    driver_click(self, "OPEN A PICTURE");
    assert_true(driver_is_on(self, "map 40.png"));
    driver_click(self, "◀ UP");
    assert_true(driver_is_on(self, "art"));
}

static void the_mouse_reaches_every_file(void **state) {
    driver *self = *state;
    open_picker(self);
    driver_click(self, "art");
    driver_click(self, "ALL FILES");
    driver_click(self, "PAGE DOWN");
    driver_click(self, "PAGE DOWN");
    driver_click(self, "z.doc");
    driver_wait(self, 20);
    assert_true(driver_was_told(self, "z.doc: it is not a picture"));
}

static int count_kept(const driver *self) {
    kept_list kept = {0};
    kept_list_read(&kept, &self->game->data);
    int count = kept.count;
    kept_list_clear(&kept);
    return count;
}

static void your_pictures_starts_with_three_samples_that_can_be_won_and_removed(void **state) {
    driver *self = *state;
    store *data = &self->game->data;
    kept_list kept = {0};
    open_your_pictures(self);
    kept_list_read(&kept, data);
    assert_int_equal(kept.count, 3);
    for (int i = 0; i < kept.count; i++) {
        painted_stage *sample = stage_load_kept(data, kept.stages[i].name);
        assert_true(sample && sample->is_kept);
        easel_expect_note(&sample->notes, NULL);
        assert_int_equal(easel_fly(sample, true).end, END_WON);
        painted_let_go(sample);
    }
    store_remove_stage(data, kept.stages[0].name);
    kept_list_clear(&kept);
    driver_restart(self);
    open_your_pictures(self);
    assert_int_equal(count_kept(self), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_dropped_file_is_known_by_its_contents),
        APP_TEST(one_that_cannot_be_opened_is_called_what_it_is),
        APP_TEST(a_picture_is_picked_by_the_keys_and_the_picker_opens_there_again),
        APP_TEST(the_mouse_reaches_every_file),
        APP_TEST(your_pictures_starts_with_three_samples_that_can_be_won_and_removed),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
