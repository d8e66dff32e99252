/* A player's own stages in the real app: what tells them apart, and what may not lose one. */
#include "app/play/career.h"
#include "app/sharing.h"
#include "driver.h"
#include "stages/easel.h"
#include "stages/kept.h"
#include "stages/merging.h"
#include "store/calendar.h"
#include "store/transfer.h"

#include <time.h>

static label fly(driver *self, const char *name, SDL_Surface *image) {
    assert_true(image_save_png(image, scratch_path(&self->place, name)));
    SDL_FreeSurface(image);
    driver_drop(self, scratch_path(&self->place, name));
    driver_choose(self, "FLY");
    driver_crash(self);
    return label_of("%s", driver_session(self)->recording.run.id.stage);
}

static SDL_Surface *card(uint32_t color) {
    SDL_Surface *image = easel_picture(120, 100, 0);
    easel_fill(image, (hl_box){20, 10, 60, 80}, OPAQUE | color);
    return image;
}

static SDL_Surface *cave(int rock_x) {
    SDL_Surface *map = easel_map(700);
    easel_paint(map, (hl_box){rock_x, 110, 60, 40}, PIGMENT_ROCK);
    return map;
}

static void open_pictures(driver *self) {
    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_GRID, OWN_PREFIX);
    driver_wait(self, 100);
}

static int count_tiles(driver *self) {
    menu controls;
    int count = 0;
    open_pictures(self);
    screen_lay_out(self->game->top, &controls);
    for (int i = 0; i < controls.count; i++) {
        count += controls.controls[i].kind == CONTROL_TILE;
    }
    return count;
}

static label export_all(driver *self) {
    bytes file = transfer_export(&self->game->data);
    assert_true(file_write(scratch_path(&self->place, "all.hlsave"), file.data, file.size));
    SDL_free(file.data);
    return label_of("%s", scratch_path(&self->place, "all.hlsave"));
}

static void two_pictures_of_one_shape_are_two_stages(void **state) {
    driver *self = *state;
    label red = fly(self, "card.png", card(0xC02020));
    label blue = fly(self, "card.png", card(0x2020C0));
    assert_int_equal(count_tiles(self), 2);
    assert_true(stage_is_kept_whole(&self->game->data, red.text));
    assert_true(stage_is_kept_whole(&self->game->data, blue.text));
}

static void edits_are_one_tile_and_one_page_under_their_title(void **state) {
    driver *self = *state;
    fly(self, "cave.png", cave(300));
    scratch_write(&self->place, "cave.ini", "title = Deep End\nspeed = 120\n");
    label titled = fly(self, "cave.png", cave(300));
    fly(self, "cave.png", cave(500));
    assert_int_equal(count_tiles(self), 1);
    driver_click(self, "VERSIONS");
    driver_choose(self, "DEEP END");
    driver_go_to(self, "3 OF 3");
    driver_tap(self, SDL_SCANCODE_LEFT);
    driver_choose(self, "FLY");
    assert_string_equal(driver_session(self)->mode.stage, titled.text);

    screen_switch(self->game, &SCREEN_TITLE, NULL);
    screen_push(self->game, &SCREEN_SCORES, NULL);
    driver_find(self, "DEEP END");
    menu controls;
    screen_lay_out(self->game->top, &controls);
    assert_int_equal(menu_find(&controls, 2)->id, 2);
    assert_non_null(
        SDL_strstr(sharing_line(self->game, &self->game->data.tables.runs[0], NULL).text,
                   " · normal · dart · "));

    scratch_write(&self->place, "cave.ini", "title = Another\n");
    fly(self, "cave.png", cave(400));
    assert_int_equal(count_tiles(self), 2);
}

static void a_copy_without_its_text_keeps_the_title_and_one_version_can_go(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "cave.ini", "title = Mine\n");
    label first = fly(self, "cave.png", cave(300));
    fly(self, "download.png", cave(300));
    fly(self, "cave.png", cave(400));
    assert_string_equal(stage_describe_kept(&self->game->data, first.text).title, "Mine");
    open_pictures(self);
    driver_click(self, "VERSIONS");
    driver_choose(self, "MINE");
    driver_choose(self, "REMOVE");
    driver_choose(self, "ONLY THIS");
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 2);
    assert_true(stage_is_kept_whole(&self->game->data, first.text));
}

static void a_picture_with_no_title_takes_the_new_name_of_its_file(void **state) {
    driver *self = *state;
    label kept = fly(self, "IMG_1.png", card(0xC02020));
    fly(self, "Door.png", card(0xC02020));
    assert_string_equal(stage_describe_kept(&self->game->data, kept.text).title, "Door");
    assert_int_equal(count_tiles(self), 1);
}

static void a_picture_that_replaces_another_in_the_preview_says_so(void **state) {
    driver *self = *state;
    fly(self, "red.png", card(0xC02020));
    fly(self, "blue.png", card(0x2020C0));
    driver_drop(self, scratch_path(&self->place, "red.png"));
    driver_drop(self, scratch_path(&self->place, "red.png"));
    assert_false(driver_was_told(self, "One picture"));
    driver_drop(self, scratch_path(&self->place, "blue.png"));
    assert_true(driver_was_told(self, "One picture"));
}

static void removing_asks_first_and_leaves_no_trace_in_any_copy(void **state) {
    driver *self = *state;
    fly(self, "cave.png", cave(300));
    label secret = fly(self, "secret.png", card(0xC02020));
    sharing_save_replay(self->game, &driver_session(self)->recording,
                        driver_session(self)->mode.painted);
    store other;
    store_open(&other, self->place.folder, (listener){0});
    open_pictures(self);
    driver_click(self, "REMOVE");
    driver_choose(self, "SECRET");
    driver_choose(self, "REMOVE");
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 4);
    driver_choose(self, "REMOVE");
    driver_choose(self, "YES");
    assert_false(scratch_mentions(&self->place, PROGRESS_NAME, secret.text));
    replay later = made_up_run(RANKING_TOP_TEN, 1, 5);
    assert_int_equal(scratch_count(&self->place, REPLAYS_NAME), 1);
    store_save_run(&other, &later);
    store_close(&other);
    assert_int_equal(count_tiles(self), 1);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 2);
    assert_false(scratch_mentions(&self->place, SCORES_NAME, secret.text));
    assert_int_equal(self->game->data.tables.count, 2);
}

static void damage_hides_no_stage_and_an_export_mends_it_at_once(void **state) {
    driver *self = *state;
    label name = fly(self, "card.png", card(0xC02020));
    label saved = export_all(self);
    scratch_write(&self->place, PROGRESS_NAME, "rubbish");
    driver_restart(self);
    assert_int_equal(count_tiles(self), 1);
    driver_find(self, "CARD");
    for (int i = 0; i < 2; i++) {
        scratch_write(&self->place, label_of("stages/%s.%s", name.text, i ? "ini" : "png").text,
                      "x");
        assert_false(stage_is_kept_whole(&self->game->data, name.text));
        open_pictures(self);
        driver_drop(self, saved.text);
        driver_wait(self, 100);
        driver_choose(self, "CARD");
        assert_string_equal(driver_session(self)->mode.stage, name.text);
    }
}

/* A folder stands where the picture belongs. */
static void a_score_is_not_saved_without_its_stage(void **state) {
    driver *self = *state;
    painted_stage *made = easel_stage(cave(300), "");
    label blocked = label_of("stages/%s.png" FILE_TEMPORARY_SUFFIX "/x", painted_name(made));
    painted_let_go(made);
    assert_true(folder_make(scratch_path(&self->place, blocked.text)));
    label name = fly(self, "cave.png", cave(300));
    assert_true(self->game->data.is_stuck && self->game->data.tables.count == 1);
    driver_restart(self);
    assert_false(scratch_mentions(&self->place, SCORES_NAME, name.text));
    assert_int_equal(scratch_count(&self->place, REPLAYS_NAME), 0);
}

static void flying_again_keeps_a_stage_that_another_copy_removed(void **state) {
    driver *self = *state;
    painted_stage *made = easel_stage(cave(300), "");
    store *data = &self->game->data;
    stage_keep(made, data, true, 1);
    store_save(data);
    store other;
    store_open(&other, self->place.folder, (listener){0});
    store_remove_stage(&other, painted_name(made));
    store_close(&other);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 0);
    store_refresh(data);
    stage_keep(made, data, true, 2);
    store_save(data);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 2);
    painted_let_go(made);
}

static bool import_part(void *into, bytes part) {
    store *data = into;
    data->tables.classic_sector++;
    assert_true(part.size < 6000 && transfer_import(data, part, stage_merge_file, &(arrivals){0}));
    SDL_free(part.data);
    return true;
}

static void an_export_that_is_too_large_comes_in_parts(void **state) {
    driver *self = *state;
    for (int i = 0; i < 4; i++) {
        fly(self, label_of("%d.png", i).text, cave(300 + 70 * i));
    }
    store there;
    store_open(&there, scratch_path(&self->place, "there"), (listener){0});
    assert_true(transfer_export_parts(&self->game->data, 6000, import_part, &there));
    assert_true(there.tables.classic_sector > 1);
    store_close(&there);
    assert_int_equal(scratch_count(&self->place, "there/stages"), 8);
    assert_int_equal(scratch_count(&self->place, "there/replays"), 5);
}

static void a_large_import_shows_its_progress_and_takes_effect_at_once(void **state) {
    driver *self = *state;
    store there = {0};
    for (int day = 1; day <= 400; day++) {
        replay run = made_up_run(RANKING_DAILY, (uint64_t)day, day);
        store_save_run(&there, &run);
    }
    store_set_progress(&there, "chosen", "level", 1, 1);
    bytes file = transfer_export(&there);
    assert_true(file_write(scratch_path(&self->place, "big.hlsave"), file.data, file.size));
    SDL_free(file.data);
    store_release(&there);
    screen_push(self->game, &SCREEN_REPLAYS, NULL);
    driver_drop(self, scratch_path(&self->place, "big.hlsave"));
    assert_true(self->game->top->kind->saves_for_itself);
    driver_await_work(self);
    driver_find(self, "PAGE 1 OF 41");
    assert_int_equal(self->game->choices.level, 1);
}

static void the_grid_shows_its_level_and_changes_it(void **state) {
    driver *self = *state;
    screen_push(self->game, &SCREEN_GRID, "");
    driver_click(self, "LEVEL: NORMAL");
    driver_find(self, "LEVEL: CALM");
    driver_wait(self, 200);
    driver_click(self, "THREAD");
    assert_int_equal(driver_view(self).pace, 70);
}

static void a_link_to_todays_daily_counts_and_fixes_no_seed(void **state) {
    driver *self = *state;
    self->given.stage = "daily";
    for (int days_ago = 0; days_ago < 2; days_ago++) {
        self->given.seed =
            date_seed(date_from_time((int64_t)time(NULL) - days_ago * INT64_C(86400)));
        driver_restart(self);
        assert_int_equal(run_is_ranked(&driver_session(self)->recording.run), days_ago == 0);
        assert_int_equal(self->game->choices.has_seed, days_ago > 0);
    }
}

static void hasty_clicks_on_remove_remove_nothing(void **state) {
    driver *self = *state;
    fly(self, "cave.png", cave(300));
    fly(self, "cave.png", cave(400));
    open_pictures(self);
    driver_click(self, "VERSIONS");
    driver_choose(self, "CAVE");
    const hl_point at = box_center(driver_find(self, "REMOVE").box);
    for (int click = 0; click < 5; click++) {
        driver_wait(self, 600);
        driver_click_at(self, at, SDL_BUTTON_LEFT);
    }
    const hl_point yes = box_center(driver_find(self, "YES, ALL").box);
    driver_click_at(self, yes, SDL_BUTTON_LEFT);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 4);
    driver_wait(self, 600);
    driver_click_at(self, yes, SDL_BUTTON_LEFT);
    assert_int_equal(scratch_count(&self->place, STAGES_NAME), 0);
}

static void a_stage_that_is_removed_during_its_run_comes_back_with_the_score(void **state) {
    driver *self = *state;
    const label name = fly(self, "cave.png", cave(300));
    driver_choose(self, "RETRY");
    driver_wait(self, 500);
    store other;
    store_open(&other, self->place.folder, (listener){0});
    store_remove_stage(&other, name.text);
    store_close(&other);
    driver_crash(self);
    driver_restart(self);
    assert_true(scratch_mentions(&self->place, SCORES_NAME, name.text));
    assert_true(stage_is_kept_whole(&self->game->data, name.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(two_pictures_of_one_shape_are_two_stages),
        APP_TEST(edits_are_one_tile_and_one_page_under_their_title),
        APP_TEST(removing_asks_first_and_leaves_no_trace_in_any_copy),
        APP_TEST(damage_hides_no_stage_and_an_export_mends_it_at_once),
        APP_TEST(a_score_is_not_saved_without_its_stage),
        APP_TEST(flying_again_keeps_a_stage_that_another_copy_removed),
        APP_TEST(an_export_that_is_too_large_comes_in_parts),
        APP_TEST(a_large_import_shows_its_progress_and_takes_effect_at_once),
        APP_TEST(the_grid_shows_its_level_and_changes_it),
        APP_TEST(a_link_to_todays_daily_counts_and_fixes_no_seed),
        APP_TEST(a_copy_without_its_text_keeps_the_title_and_one_version_can_go),
        APP_TEST(a_picture_with_no_title_takes_the_new_name_of_its_file),
        APP_TEST(a_picture_that_replaces_another_in_the_preview_says_so),
        APP_TEST(hasty_clicks_on_remove_remove_nothing),
        APP_TEST(a_stage_that_is_removed_during_its_run_comes_back_with_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, easel_put_away);
}
