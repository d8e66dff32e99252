#include "app/play/flight.h"
#include "driver.h"
#include "store/replays/replay_file.h"

static run_summary fly_and_crash(driver *self) {
    driver_play(self);
    driver_crash(self);
    return driver_session(self)->recording.run;
}

static void assert_copies(driver *self, const run_summary *run) {
    char wanted[200];
    SDL_snprintf(
        wanted, sizeof wanted,
        "Hairline · Classic · chosen seed 3 · %s points · hairline --stage classic --seed 3",
        label_count(run->score).text);
    assert_int_equal(SDL_SetClipboardText(""), 0);
    assert_screen(self, SCREEN_SHARE);
    driver_choose(self, "COPY");
    char *copied = SDL_GetClipboardText();
    assert_string_equal(copied, wanted);
    SDL_free(copied);
    driver_choose(self, "BACK");
}

static void the_results_the_scores_and_the_viewer_share_one_line(void **state) {
    driver *self = *state;
    run_summary flown = fly_and_crash(self);
    driver_click(self, "SHARE");
    assert_copies(self, &flown);
    driver_click(self, "TITLE");
    driver_choose(self, "SCORES");
    driver_tap(self, SDL_SCANCODE_TAB);
    assert_copies(self, &flown);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_screen(self, SCREEN_VIEWER);
    driver_tap(self, SDL_SCANCODE_TAB);
    assert_copies(self, &flown);
}

static void what_the_bar_hides_does_not_show_behind_a_page(void **state) {
    driver *self = *state;
    fly_and_crash(self);
    driver_click(self, "SHARE");
    driver_wait(self, 1000);
    const uint32_t *pixels = self->game->frame->pixels;
    for (int i = 1; i < FIELD_TOP * FRAME_WIDTH; i++) {
        assert_int_equal(pixels[i], pixels[0]);
    }
}

static void assert_is_kept(driver *self, const run_summary *run) {
    char name[RUN_FILE_NAME_SIZE];
    replay saved = {0};
    run_kept_name(run, name);
    assert_int_equal(replay_load(&saved, store_replay_path(&self->game->data, name).text), READ_OK);
    assert_true(run_is_same(&saved.run, run));
    replay_clear(&saved);
}

static void a_saved_replay_is_named_to_the_player(void **state) {
    driver *self = *state;
    run_summary flown = fly_and_crash(self);
    driver_tap(self, SDL_SCANCODE_TAB);
    driver_choose(self, "SAVE THE REPLAY");
    assert_is_kept(self, &flown);
    assert_true(driver_was_told(self, "replays/kept-endless-"));
}

static void start_elsewhere(driver *self, char folder[PATH_SIZE]) {
    SDL_strlcpy(folder, scratch_path(&self->place, "elsewhere"), PATH_SIZE);
    self->given.data_dir = folder;
    driver_restart(self);
}

static void a_dropped_replay_is_kept_once_and_scores_nothing(void **state) {
    driver *self = *state;
    char folder[PATH_SIZE];
    run_summary flown = fly_and_crash(self);
    start_elsewhere(self, folder);
    driver_choose(self, "REPLAYS");
    for (int i = 0; i < 2; i++) {
        driver_drop(self, scratch_path(&self->place, "replays/last.hlr"));
    }
    assert_is_kept(self, &flown);
    assert_int_equal(scratch_count(&self->place, "elsewhere/replays"), 1);
    assert_int_equal(self->game->data.tables.count, 0);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_find(self, "SHARE");
}

static void type(driver *self, const char *digits) {
    for (; *digits; digits++) {
        driver_tap(self, *digits == '0' ? SDL_SCANCODE_0
                                        : (SDL_Scancode)(SDL_SCANCODE_1 + *digits - '1'));
    }
}

static void a_seed_is_typed_shown_and_left(void **state) {
    driver *self = *state;
    flight_words words;
    driver_choose(self, "MODES");
    driver_choose(self, "SEED");
    driver_tap(self, SDL_SCANCODE_BACKSPACE);
    type(self, "2059");
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_string_equal(flight_scene_options(self->game, driver_session(self), &words).badge,
                        "SEED 2059");
    assert_true(screen_switch(self->game, &SCREEN_TITLE, NULL));
    driver_choose(self, "LEAVE SEED 2059");
    driver_choose(self, "PLAY");
    assert_int_not_equal(game_setup_of(driver_game(self)).seed, 2059);
    assert_null(flight_scene_options(self->game, driver_session(self), &words).badge);
}

static void a_seed_that_is_too_large_is_refused(void **state) {
    driver *self = *state;
    assert_true(screen_push(self->game, &SCREEN_SEED, NULL));
    driver_tap(self, SDL_SCANCODE_BACKSPACE);
    type(self, "184467440737095516165");
    assert_true(driver_was_told(self, "No seed is larger"));
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_true(game_setup_of(driver_game(self)).seed == UINT64_MAX);
}

static void remember_name(void *path, const char *folder, const char *name) {
    SDL_snprintf(path, PATH_SIZE, "%s/%s", folder, name);
}

static void exported_progress_is_imported_by_dropping_it_even_under_another_name(void **state) {
    driver *self = *state;
    char folder[PATH_SIZE];
    char exported[PATH_SIZE];
    run_summary flown = fly_and_crash(self);
    assert_true(screen_push(self->game, &SCREEN_OPTIONS, NULL));
    driver_choose(self, "EXPORT");
    assert_true(folder_list(scratch_path(&self->place, "exports"), remember_name, exported));
    assert_true(file_move(exported, scratch_path(&self->place, "attachment.txt")));
    start_elsewhere(self, folder);
    driver_drop(self, scratch_path(&self->place, "attachment.txt"));
    assert_true(driver_was_told(self, "1 new score"));
    driver_choose(self, "SCORES");
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_true(run_is_same(&driver_playback(self)->recording->run, &flown));
}

static void a_run_can_be_saved_as_it_stands_and_go_on(void **state) {
    driver *self = *state;
    run_summary unbroken = fly_and_crash(self);
    store spare = {0};
    driver_play(self);
    driver_wait(self, 1000);
    app_save_as_if_closed(self->game, &spare);
    assert_true(spare.tables.count == 1 && spare.tables.runs[0].ticks == TICKS_PER_SECOND);
    store_release(&spare);
    driver_crash(self);
    assert_int_equal(driver_session(self)->recording.run.hash, unbroken.hash);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_results_the_scores_and_the_viewer_share_one_line),
        APP_TEST(what_the_bar_hides_does_not_show_behind_a_page),
        APP_TEST(a_saved_replay_is_named_to_the_player),
        APP_TEST(a_dropped_replay_is_kept_once_and_scores_nothing),
        APP_TEST(a_seed_is_typed_shown_and_left),
        APP_TEST(a_seed_that_is_too_large_is_refused),
        APP_TEST(exported_progress_is_imported_by_dropping_it_even_under_another_name),
        APP_TEST(a_run_can_be_saved_as_it_stands_and_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
