/* A player's own pictures in the real app: the preview, reloading, keeping and replays. */
#include "app/sharing.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "stages/parcel.h"
#include "store/replays/replay_file.h"

static const char *save(driver *self, const char *name, SDL_Surface *image) {
    const char *path = scratch_path(&self->place, name);
    assert_true(image_save_png(image, path));
    SDL_FreeSurface(image);
    return path;
}

static SDL_Surface *logo(int height) {
    SDL_Surface *image = easel_picture(300, 100, OPAQUE | 0xFFFFFF);
    easel_fill(image, (hl_box){20, 10, 60, height}, OPAQUE | 0xC02020);
    easel_fill(image, (hl_box){200, 40, 60, 50}, OPAQUE | 0x2020C0);
    return image;
}

static void open_logo(driver *self) {
    driver_drop(self, save(self, "logo.png", logo(60)));
}

static void fly_logo(driver *self) {
    open_logo(self);
    assert_screen(self, SCREEN_PREVIEW);
    driver_choose(self, "FLY");
    driver_crash(self);
}

static void a_dropped_picture_is_flown_and_kept_with_its_best(void **state) {
    driver *self = *state;
    fly_logo(self);
    run_id flown = driver_session(self)->recording.run.id;
    assert_string_equal(flown.picture, "logo.png");
    assert_true(file_remove(scratch_path(&self->place, "logo.png")));
    driver_restart(self);
    driver_choose(self, "MODES");
    driver_click(self, "YOUR PICTURES");
    driver_wait(self, 100);
    driver_choose(self, "LOGO");
    assert_string_equal(driver_session(self)->recording.run.id.stage, flown.stage);
    assert_non_null(driver_session(self)->rival);
}

static void one_that_is_all_clear_offers_more_ink(void **state) {
    driver *self = *state;
    SDL_Surface *image = easel_picture(100, 100, OPAQUE | 0xFFFFFF);
    easel_fill(image, (hl_box){30, 30, 40, 40}, OPAQUE | 0xF0F0F0);
    driver_drop(self, save(self, "pale.png", image));
    assert_true(driver_is_on(self, "INK"));
    driver_choose(self, "FLY");
    assert_screen(self, SCREEN_PREVIEW);
    driver_go_to(self, "INK");
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_choose(self, "FLY");
    assert_screen(self, SCREEN_PLAY);
}

static void a_click_on_the_picture_picks_the_key(void **state) {
    driver *self = *state;
    open_logo(self);
    assert_string_equal(driver_find(self, "BACKGROUND").value.text, "#FFFFFF");
    driver_click_at(self, (hl_point){275, 112}, SDL_BUTTON_LEFT);
    assert_string_equal(driver_find(self, "BACKGROUND").value.text, "#C02020");
}

/* Of the stage that the preview gives. */
static bool flies_color(driver *self, uint32_t color) {
    driver_choose(self, "FLY");
    const SDL_Surface *pixels = driver_session(self)->mode.painted->pixels;
    bool found = false;
    for (int i = 0; i < pixels->w * pixels->h; i++) {
        found |= image_row(pixels, i / pixels->w)[i % pixels->w] == (OPAQUE | color);
    }
    return found;
}

static void a_picture_is_cropped_by_a_drag_or_by_the_keys(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){330, 96});
    driver_touch(self, SDL_FINGERMOTION, 0, (hl_point){400, 140});
    driver_touch(self, SDL_FINGERUP, 0, (hl_point){460, 170});
    driver_find(self, "UNDO THE CROP");
    assert_false(flies_color(self, 0xC02020));
    open_logo(self);
    driver_choose(self, "UNDO THE CROP");
    driver_choose(self, "CROP");
    driver_tap(self, SDL_SCANCODE_RETURN);
    for (int i = 0; i < 16; i++) {
        driver_tap(self, SDL_SCANCODE_LEFT);
    }
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_false(flies_color(self, 0x2020C0));
}

/* Of the stage that the preview gives: the colour that the ship meets first. */
static uint32_t first_color_flown(driver *self) {
    driver_choose(self, "FLY");
    const SDL_Surface *pixels = driver_session(self)->mode.painted->pixels;
    uint32_t found = 0;
    for (int i = 0; !found && i < pixels->w * pixels->h; i++) {
        found = image_row(pixels, i % pixels->h)[i / pixels->h];
    }
    return found & 0xFFFFFF;
}

static void a_picture_is_turned_by_keys_mouse_or_finger_and_stays_so(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_go_to(self, "TURN");
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_string_equal(driver_find(self, "TURN").value.text, "LEFT");
    const hl_box row = driver_find(self, "TURN").box;
    const hl_point arrow = {row.x + row.w - 12, row.y + row.h / 2};
    driver_click_at(self, arrow, SDL_BUTTON_LEFT);
    driver_touch_at(self, arrow);
    driver_choose(self, "TURN");
    assert_int_equal(first_color_flown(self), 0x2020C0);
    open_logo(self);
    assert_string_equal(driver_find(self, "TURN").value.text, "UPSIDE DOWN");
    driver_restart(self);
    open_logo(self);
    assert_int_equal(first_color_flown(self), 0x2020C0);
}

static void a_map_can_be_flown_as_a_picture(void **state) {
    driver *self = *state;
    driver_drop(self, save(self, "map.png", easel_map(700)));
    driver_click(self, "USE AS A PICTURE");
    driver_find(self, "USE AS A MAP");
    driver_choose(self, "FLY");
    assert_int_equal(driver_session(self)->mode.painted->text.form, FORM_PICTURE);
}

static void a_stage_is_reloaded_when_either_file_changes(void **state) {
    driver *self = *state;
    driver_drop(self, save(self, "map.png", easel_map(2000)));
    driver_choose(self, "FLY");
    driver_wait(self, 1000);
    assert_screen(self, SCREEN_PLAY);
    scratch_write(&self->place, "map.ini", "world = reef");
    driver_wait(self, 1000);
    driver_choose(self, "FLY");
    assert_string_equal(driver_view(self).world.theme->name, "reef");
    scratch_write(&self->place, "map.png", "half written");
    driver_wait(self, 1000);
    assert_true(driver_was_told(self, "map.png is "));
    save(self, "map.png", easel_map(3000));
    driver_wait(self, 1000);
    assert_false(driver_was_told(self, "map.png"));
    save(self, "map.png", easel_map(4000));
    driver_wait(self, 1000);
    assert_ptr_equal(self->game->top->below->kind, &SCREEN_PAUSE);
    driver_choose(self, "FLY");
    assert_int_equal(driver_view(self).world.progress.whole, 4000);
}

static void a_picture_that_was_only_previewed_interrupts_no_run(void **state) {
    driver *self = *state;
    driver_play(self);
    driver_drop(self, save(self, "map.png", easel_map(2000)));
    driver_choose(self, "BACK");
    save(self, "map.png", easel_map(3000));
    driver_wait(self, 1000);
    assert_screen(self, SCREEN_PAUSE);
}

static void a_replay_names_the_picture_that_it_needs(void **state) {
    driver *self = *state;
    driver *other = NULL;
    fly_logo(self);
    label shared = label_of("%s", scratch_path(&self->place, "run.hlr"));
    assert_true(replay_save(&driver_session(self)->recording, shared.text));
    driver_set_up((void **)&other);
    driver_drop(other, shared.text);
    assert_true(driver_was_told(other, "needs the picture logo.png"));
    driver_drop(other, save(other, "logo.png", logo(70)));
    driver_drop(other, shared.text);
    assert_screen(other, SCREEN_PREVIEW);
    driver_drop(other, save(other, "logo.png", logo(60)));
    driver_drop(other, shared.text);
    assert_screen(other, SCREEN_VIEWER);
    driver_tear_down((void **)&other);
}

static void leaving_the_lab_keeps_its_images_and_it_saves_to_the_data_folder(void **state) {
    driver *self = *state;
    driver_choose(self, "LAB");
    open_logo(self);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_choose(self, "LAB");
    driver_tap(self, SDL_SCANCODE_3);
    driver_tap(self, SDL_SCANCODE_J);
    assert_screen(self, SCREEN_LAB);
    assert_true(scratch_mentions(&self->place, "exports/logo-mask-001.json", "\"width\": 300"));
}

static void no_command_is_copied_for_a_picture_of_any_name(void **state) {
    driver *self = *state;
    driver_drop(self, save(self, "# 1.png", logo(60)));
    driver_choose(self, "FLY");
    driver_crash(self);
    run_summary flown = driver_session(self)->recording.run;
    assert_string_equal(flown.id.picture, "1.png");
    flown.id.picture[0] = '\0'; /* as a stored score may have it */
    sharing_copy_line(self->game, &flown, NULL);
    char *copied = SDL_GetClipboardText();
    assert_true(SDL_strstr(copied, "points") && !SDL_strstr(copied, "--stage"));
    SDL_free(copied);
}

static void a_picture_that_is_opened_again_is_corrected_as_it_was_last_flown(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){330, 96});
    driver_touch(self, SDL_FINGERUP, 0, (hl_point){460, 170});
    driver_go_to(self, "FIT");
    driver_tap(self, SDL_SCANCODE_LEFT);
    driver_choose(self, "FLY");
    const run_id corrected = driver_session(self)->recording.run.id;
    driver_crash(self);
    driver_restart(self);
    open_logo(self);
    assert_true(driver_was_told(self, "corrected as it was last time"));
    driver_choose(self, "FLY");
    assert_string_equal(driver_session(self)->recording.run.id.stage, corrected.stage);
    open_logo(self);
    driver_choose(self, "UNDO THE CROP");
    assert_true(flies_color(self, 0xC02020));
    open_logo(self);
    assert_true(flies_color(self, 0xC02020));
}

static void a_picture_whose_text_has_changed_tells_of_its_other_version(void **state) {
    driver *self = *state;
    fly_logo(self);
    open_logo(self);
    assert_false(driver_was_told(self, "kept in Your pictures"));
    driver_restart(self);
    scratch_write(&self->place, "logo.ini", "crop = 0, 0, 150, 100");
    open_logo(self);
    assert_true(driver_was_told(self, "kept in Your pictures"));
}

static kept_stage fly_on(driver *self) {
    driver_choose(self, "FLY");
    return stage_describe_kept(&self->game->data, driver_session(self)->mode.stage);
}

static void a_typed_title_is_sent_and_outlasts_a_restart_and_a_correction(void **state) {
    driver *self = *state;
    fly_logo(self);
    assert_string_equal(parcel_title(driver_session(self)->mode.painted), "A picture");
    const run_id first = driver_session(self)->recording.run.id;
    open_logo(self);
    driver_give_title(self, "q ");
    assert_string_equal(fly_on(self).name, first.stage);
    assert_string_equal(parcel_title(driver_session(self)->mode.painted), "Q");
    driver_restart(self);
    assert_string_equal(stage_describe_kept(&self->game->data, first.stage).title, "Q");
    open_logo(self);
    driver_choose(self, "TURN");
    driver_choose(self, "FLY");
    assert_string_not_equal(driver_session(self)->recording.run.id.stage, first.stage);
    assert_string_equal(parcel_title(driver_session(self)->mode.painted), "Q");
}

static void a_title_takes_any_letter_of_the_font_and_says_what_it_refuses(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_choose(self, "TITLE");
    driver_write(self, "zoë's");
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_write(self, " & ёжé");
    driver_tap(self, SDL_SCANCODE_BACKSPACE);
    driver_touch_on(self, ",");
    assert_int_equal(self->game->messages.count, 0);
    driver_write(self, "#");
    driver_write(self, "猫");
    assert_true(driver_was_told(self, "cannot be used"));
    driver_write(self, "12345678901");
    assert_true(driver_was_told(self, "no room"));
    driver_choose(self, "DONE");
    assert_false(SDL_IsTextInputActive());
    assert_string_equal(fly_on(self).title, "ZOË'S & ЁЖ,");
}

static void a_title_in_a_text_is_not_typed_over(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "logo.ini", "title = Zoë");
    open_logo(self);
    driver_choose(self, "TITLE");
    assert_screen(self, SCREEN_PREVIEW);
    assert_true(driver_was_told(self, "Its title is in logo.ini"));
}

static void a_picture_that_is_named_is_kept_unflown_and_as_it_is_left(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_give_title(self, "q8");
    driver_choose(self, "TURN");
    driver_restart(self);
    screen_push(self->game, &SCREEN_GRID, OWN_PREFIX);
    driver_wait(self, 100);
    driver_choose(self, "Q8");
    const label kept = label_of("%s", driver_session(self)->mode.stage);
    open_logo(self);
    driver_find(self, "RIGHT");
    assert_string_equal(fly_on(self).name, kept.text);
    open_logo(self);
    driver_choose(self, "TURN");
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_restart(self);
    open_logo(self);
    driver_find(self, "UPSIDE DOWN");
}

static void each_version_keeps_the_title_that_it_was_given(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_give_title(self, "first");
    fly_on(self);
    open_logo(self);
    driver_choose(self, "TURN");
    driver_give_title(self, "second");
    fly_on(self);
    open_logo(self);
    driver_go_to(self, "TURN");
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_string_equal(fly_on(self).title, "FIRST");
    open_logo(self);
    driver_choose(self, "TURN");
    assert_string_equal(fly_on(self).title, "SECOND");
}

static void going_back_to_a_version_does_not_give_it_the_title_just_typed(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_give_title(self, "first");
    driver_choose(self, "TURN");
    driver_give_title(self, "second");
    driver_go_to(self, "TURN");
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_string_equal(fly_on(self).title, "FIRST");
}

static void an_edit_of_a_named_picture_is_a_version_with_its_title(void **state) {
    driver *self = *state;
    open_logo(self);
    driver_give_title(self, "anna");
    const kept_stage first = fly_on(self);
    SDL_Surface *edited = logo(60);
    easel_fill(edited, (hl_box){edited->w / 2, edited->h / 2, 6, 6}, OPAQUE | 0x2020C0);
    driver_drop(self, save(self, "logo.png", edited));
    const kept_stage second = fly_on(self);
    assert_string_not_equal(second.name, first.name);
    assert_string_equal(second.family, first.family);
    assert_string_equal(second.title, "ANNA");
}

static void after_a_flight_the_preview_leads_back_to_your_pictures(void **state) {
    driver *self = *state;
    fly_logo(self);
    driver_choose(self, "PREVIEW");
    driver_give_title(self, "q8");
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_screen(self, SCREEN_GRID);
    driver_wait(self, 100);
    assert_true(driver_is_on(self, "Q8"));
    driver_find(self, "CRAYON SEA");
}

static void a_crash_is_not_sent_and_points_to_the_runs_that_can_be(void **state) {
    driver *self = *state;
    fly_logo(self);
    driver_choose(self, "SHARE");
    driver_choose(self, "SEND");
    assert_true(driver_was_told(self, "whole stage. Other runs are in Scores."));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_dropped_picture_is_flown_and_kept_with_its_best),
        APP_TEST(no_command_is_copied_for_a_picture_of_any_name),
        APP_TEST(one_that_is_all_clear_offers_more_ink),
        APP_TEST(a_click_on_the_picture_picks_the_key),
        APP_TEST(a_picture_is_cropped_by_a_drag_or_by_the_keys),
        APP_TEST(a_picture_is_turned_by_keys_mouse_or_finger_and_stays_so),
        APP_TEST(a_map_can_be_flown_as_a_picture),
        APP_TEST(a_stage_is_reloaded_when_either_file_changes),
        APP_TEST(a_picture_that_was_only_previewed_interrupts_no_run),
        APP_TEST(a_replay_names_the_picture_that_it_needs),
        APP_TEST(leaving_the_lab_keeps_its_images_and_it_saves_to_the_data_folder),
        APP_TEST(a_picture_that_is_opened_again_is_corrected_as_it_was_last_flown),
        APP_TEST(a_picture_whose_text_has_changed_tells_of_its_other_version),
        APP_TEST(a_typed_title_is_sent_and_outlasts_a_restart_and_a_correction),
        APP_TEST(a_title_takes_any_letter_of_the_font_and_says_what_it_refuses),
        APP_TEST(a_title_in_a_text_is_not_typed_over),
        APP_TEST(a_picture_that_is_named_is_kept_unflown_and_as_it_is_left),
        APP_TEST(each_version_keeps_the_title_that_it_was_given),
        APP_TEST(going_back_to_a_version_does_not_give_it_the_title_just_typed),
        APP_TEST(an_edit_of_a_named_picture_is_a_version_with_its_title),
        APP_TEST(after_a_flight_the_preview_leads_back_to_your_pictures),
        APP_TEST(a_crash_is_not_sent_and_points_to_the_runs_that_can_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
