/* Data folders and exports that a release wrote, opened by the real app. */
#include "app/play/career.h"
#include "app/play/sketchbook.h"
#include "driver.h"
#include "stages/kept.h"

static void copy_into(void *target, const char *folder, const char *name) {
    char from[PATH_SIZE];
    char to[PATH_SIZE];
    SDL_snprintf(from, sizeof from, "%s/%s", folder, name);
    SDL_snprintf(to, sizeof to, "%s/%s", (const char *)target, name);
    bytes file = {0};
    assert_true(folder_exists(from) ? folder_make(to) && folder_list(from, copy_into, to)
                                    : file_read(from, 1 << 20, &file) == READ_OK &&
                                          file_write(to, file.data, file.size));
    SDL_free(file.data);
}

static store *open_copy_of(driver *self, const char *folder) {
    assert_true(folder_list(folder, copy_into, self->place.folder));
    self->given.has_seed = false;
    driver_restart(self);
    assert_int_equal(self->game->messages.count, 0);
    return &self->game->data;
}

/* Returns the sum of their scores. */
static int64_t watch_every_score(driver *self) {
    const store *data = &self->game->data;
    int64_t sum = 0;
    for (int i = 0; i < data->tables.count; i++) {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(&data->tables.runs[i], name);
        assert_true(screen_push(self->game, &SCREEN_VIEWER,
                                &(viewing){.path = store_replay_path(data, name).text}));
        playback *watched = driver_playback(self);
        assert_true(run_is_same(&watched->recording->run, &data->tables.runs[i]));
        assert_true(replay_verify(watched->recording, watched->game));
        sum += game_view_of(watched->game).score;
        screen_pop(self->game);
    }
    return sum;
}

static void the_folder_of_release_1_0_opens_whole(void **state) {
    const store *data = open_copy_of(*state, FIXTURES "/data-1");
    const settings *read = &data->options;
    assert_true(!read->fullscreen && read->fitted && !read->shake && read->high_contrast &&
                !read->hints);
    assert_true(read->music_volume == 35 && read->effects_volume == 100);
    assert_true(
        bindings_match(&read->controls, DEVICE_KEYBOARD, ACTION_FIRE, SDL_SCANCODE_SEMICOLON));
    assert_true(bindings_match(&read->controls, DEVICE_PAD, ACTION_FOCUS, SDL_CONTROLLER_BUTTON_X));
    assert_true(data->tables.count == 3 && data->tables.classic_sector == 1);
    assert_true(data->tables.runs[2].ranking == RANKING_DAILY &&
                data->tables.runs[2].id.seed == 20261224);
    assert_int_equal(watch_every_score(*state), 90771 + 5627 + 19385);
}

static void expect_career_of_1_1(driver *self) {
    const store *data = &self->game->data;
    assert_int_equal(data->tables.count, 11);
    assert_int_equal(watch_every_score(self), 6815909);
    assert_int_equal(scratch_count(&self->place, REPLAYS_NAME), 13);
    assert_int_equal(career_trial_medals(data), 12);
    assert_int_equal(career_medal(data, "own-59ebcd72fde38a75"), 2);
    assert_true(career_worlds_open(data) == 3 && career_ships_open(data) == 2);
    assert_true(self->game->choices.ship == 1 && self->game->choices.level == 1);
    assert_int_equal(career_last_result(data, 1).score, 1331693);
    assert_false(career_is_newcomer(data));
    driver_choose(self, "MODES");
    driver_click(self, "YOUR PICTURES");
    driver_wait(self, 100);
    driver_find(self, "LOGO");
    driver_find(self, "MY CAVE");
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    driver_choose(self, "CONTINUE");
    assert_string_equal(driver_view(self).world.title, "The Wreck");
}

static void the_folder_of_release_1_1_opens_whole(void **state) {
    open_copy_of(*state, FIXTURES "/data-2");
    expect_career_of_1_1(*state);
}

static void the_export_of_release_1_1_imports_whole(void **state) {
    driver *self = *state;
    driver_drop(self, FIXTURES "/export-1.hlsave");
    self->given.has_seed = false;
    driver_restart(self);
    expect_career_of_1_1(self);
}

static void expect_career_of_1_2(driver *self) {
    const store *data = &self->game->data;
    assert_int_equal(data->tables.count, 5);
    assert_int_equal(watch_every_score(self), 229 + 1006048 + 822897 + 2358 + 2388);
    assert_int_equal(scratch_count(&self->place, REPLAYS_NAME), 7);
    assert_true(career_medal(data, "steer") == 1 && career_worlds_open(data) == 2);
    assert_string_equal(career_name(data).text, "ADA");
    assert_string_equal(stage_describe_kept(data, "own-862132977d79ef78").title, "Peak");

    assert_true(sketchbook_open(self->game, NULL));
    const sketchbook *draft = self->game->sketch;
    assert_true(draft->page->stroke_count == 4 && draft->page->undone == 1);
    sketchbook_undo(self->game, -1);
    assert_string_equal(painted_name(draft->stage), "own-f83710182de380c7");
    assert_int_equal(career_medal(data, painted_name(draft->stage)), MEDAL_COUNT);
}

static void the_folder_of_release_1_2_opens_whole(void **state) {
    assert_false(open_copy_of(*state, FIXTURES "/data-3")->options.shake);
    expect_career_of_1_2(*state);
}

static void the_export_of_release_1_2_imports_whole(void **state) {
    driver *self = *state;
    driver_drop(self, FIXTURES "/export-of-data-3.hlsave");
    driver_restart(self);
    expect_career_of_1_2(self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_folder_of_release_1_0_opens_whole),
        APP_TEST(the_folder_of_release_1_1_opens_whole),
        APP_TEST(the_export_of_release_1_1_imports_whole),
        APP_TEST(the_folder_of_release_1_2_opens_whole),
        APP_TEST(the_export_of_release_1_2_imports_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
