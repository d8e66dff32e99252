#include "app/play/demo.h"
#include "app/play/flight.h"
#include "driver.h"
#include "sprites/asset.h"
#include "sprites/image.h"
#include "store/calendar.h"

#include <time.h>

static void watch_to_the_end(driver *self, const run_summary *wanted) {
    assert_screen(self, SCREEN_VIEWER);
    driver_wait(self, wanted->ticks * 1000 / TICKS_PER_SECOND + 100);
    const playback *playing = driver_playback(self);
    assert_int_equal(game_hash(playing->game), wanted->hash);
    assert_int_equal(game_view_of(playing->game).score, wanted->score);
    assert_int_equal(playing->first_mismatch, 0);
}

static void the_keyboard_gets_from_the_title_to_a_watched_score(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_screen(self, SCREEN_PLAY);
    driver_key(self, SDL_SCANCODE_D, true);
    driver_wait(self, 500);
    driver_key(self, SDL_SCANCODE_D, false);
    driver_crash(self);
    run_summary flown = driver_session(self)->recording.run;
    assert_true(flown.end == END_CRASHED && flown.score > 0);
    driver_restart(self);
    assert_int_equal(scores_place(&self->game->data.tables, &flown), 1);
    driver_choose(self, "SCORES");
    driver_tap(self, SDL_SCANCODE_RETURN);
    watch_to_the_end(self, &flown);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_screen(self, SCREEN_SCORES);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_false(self->game->done);
#ifndef __EMSCRIPTEN__ /* a page has nothing to quit */
    assert_true(driver_is_on(self, "QUIT"));
#endif
}

static void the_mouse_gets_from_the_title_to_a_watched_replay(void **state) {
    driver *self = *state;
    SDL_SetWindowSize(self->game->display.handle, 1500, 900);
    driver_wait(self, 0);
    driver_click(self, "PLAY");
    driver_wait(self, 1500);
    driver_click_at(self, (hl_point){5, 5}, SDL_BUTTON_RIGHT);
    driver_click(self, "END RUN");
    run_summary flown = driver_session(self)->recording.run;
    driver_click(self, "TITLE");
    driver_click(self, "REPLAYS");
    assert_int_equal(scratch_count(&self->place, "replays"), 2);
    driver_click(self, "");
    watch_to_the_end(self, &flown);
    driver_click(self, "BACK");
    driver_click_at(self, (hl_point){5, 5}, SDL_BUTTON_RIGHT);
    assert_screen(self, SCREEN_TITLE);
#ifndef __EMSCRIPTEN__
    driver_click(self, "QUIT");
    assert_true(self->game->done);
#endif
}

static void a_resting_mouse_selects_nothing_and_a_moving_one_does(void **state) {
    driver *self = *state;
    SDL_SetWindowSize(self->game->display.handle, FRAME_WIDTH, FRAME_HEIGHT);
    driver_wait(self, 1000);
    hl_point at = box_center(driver_find(self, "OPTIONS").box);
    SDL_Event over = {.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}};
    driver_window(self, SDL_WINDOWEVENT_ENTER);
    driver_send(self, over);
    assert_true(driver_is_on(self, "PLAY"));
    driver_wait(self, 300);
    driver_send(self, over);
    assert_true(driver_is_on(self, "OPTIONS"));
}

static void the_autopilot_flies_behind_the_title(void **state) {
    driver *self = *state;
    const demo *flying = self->game->top->state;
    int32_t tick = game_ticks(flying->game);
    driver_wait(self, 500);
    assert_int_equal(game_ticks(flying->game), tick + TICKS_PER_SECOND / 2);
    assert_false(app_is_idle(self->game));
    driver_window(self, SDL_WINDOWEVENT_MINIMIZED);
    assert_true(app_is_idle(self->game));
    driver_restart(self);
    assert_int_equal(self->game->data.tables.count, 0);
}

static void no_way_out_throws_a_run_away(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 1000);
    for (int i = 0; i < 7; i++) {
        driver_tap(self, SDL_SCANCODE_ESCAPE);
    }
    assert_screen(self, SCREEN_PAUSE);
    assert_true(driver_session(self)->is_live && driver_view(self).tick == TICKS_PER_SECOND);
    driver_choose(self, "RESTART");
    driver_wait(self, 2000);
    driver_send(self, (SDL_Event){.type = SDL_QUIT});
    assert_true(self->game->done);
    driver_restart(self);
    assert_int_equal(self->game->data.tables.count, 2);
}

static void enter_retries_at_once_and_flying_keys_do_not(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    while (driver_is_at(self, &SCREEN_PLAY)) {
        app_advance(self->game, self->now += 10000);
    }
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_tap(self, SDL_SCANCODE_LEFT);
    driver_tap(self, SDL_SCANCODE_DOWN);
    assert_screen(self, SCREEN_RESULTS);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_screen(self, SCREEN_PLAY);
    assert_int_equal(driver_view(self).tick, 0);
}

static void the_daily_flies_beside_its_best(void **state) {
    driver *self = *state;
    driver_choose(self, "MODES");
    driver_choose(self, "DAILY");
    driver_choose(self, "FLY");
    uint64_t day = game_setup_of(driver_game(self)).seed;
    assert_in_range(day, 20000101, date_seed(date_from_time(time(NULL))));
    assert_null(session_rival(driver_session(self)));
    driver_key(self, SDL_SCANCODE_UP, true);
    driver_wait(self, 300);
    driver_key(self, SDL_SCANCODE_UP, false);
    uint64_t hash = game_hash(driver_game(self));
    driver_crash(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 300);
    if (game_setup_of(driver_game(self)).seed != day) {
        skip(); /* Midnight came between the two. */
    }
    assert_int_equal(game_hash(session_rival(driver_session(self))), hash);
    assert_int_not_equal(game_hash(driver_game(self)), hash);
}

static void practice_starts_in_a_reached_sector_slowly_and_scores_nothing(void **state) {
    driver *self = *state;
    store_raise_progress(&self->game->data, "reached", "classic", 2);
    driver_restart(self);
    driver_choose(self, "MODES");
    driver_choose(self, "PRACTICE");
    driver_go_to(self, "FROM SECTOR");
    driver_tap(self, SDL_SCANCODE_LEFT);
    driver_go_to(self, "SPEED");
    for (int i = 0; i < 9; i++) {
        driver_tap(self, SDL_SCANCODE_LEFT);
    }
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 1000);
    assert_int_equal(driver_view(self).field.sector, 2);
    assert_int_equal(driver_view(self).tick, TICKS_PER_SECOND / 2);
    driver_crash(self);
    assert_true(driver_view(self).score > 0 && self->game->data.tables.count == 0);
}

static void replaced_art_says_so_and_stays_off_the_tables(void **state) {
    driver *self = *state;
    char folder[PATH_SIZE];
    SDL_strlcpy(folder, scratch_path(&self->place, "art"), sizeof folder);
    assert_true(folder_make(folder));
    SDL_Surface *other = asset_load_image("stone_0", NULL, NULL);
    assert_true(image_save_png(other, scratch_path(&self->place, "art/stone_1.png")));
    SDL_FreeSurface(other);
    self->given.assets = folder;
    driver_restart(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_string_equal(
        flight_scene_options(self->game, driver_session(self), &(flight_words){0}).badge,
        "REPLACED ART");
    driver_crash(self);
    assert_true(driver_view(self).score > 0 && self->game->data.tables.count == 0);
}

static void without_a_folder_it_plays_and_says_so(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "a file", "in the way");
    self->given.data_dir = self->place.path;
    driver_restart(self);
    assert_non_null(SDL_strstr(self->game->messages.texts[0], "Cannot save"));
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_crash(self);
    assert_int_equal(driver_session(self)->place, 1);
    driver_choose(self, "WATCH");
    watch_to_the_end(self, &driver_session(self)->recording.run);
}

static void the_lab_opens_and_closes(void **state) {
    driver *self = *state;
    driver_choose(self, "LAB");
    assert_screen(self, SCREEN_LAB);
    driver_wait(self, 100);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_screen(self, SCREEN_TITLE);
}

static void f12_saves_the_frame_and_overwrites_nothing(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_F12);
    driver_tap(self, SDL_SCANCODE_F12);
    assert_int_equal(scratch_count(&self->place, "screenshots"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_keyboard_gets_from_the_title_to_a_watched_score),
        APP_TEST(the_mouse_gets_from_the_title_to_a_watched_replay),
        APP_TEST(a_resting_mouse_selects_nothing_and_a_moving_one_does),
        APP_TEST(the_autopilot_flies_behind_the_title),
        APP_TEST(no_way_out_throws_a_run_away),
        APP_TEST(enter_retries_at_once_and_flying_keys_do_not),
        APP_TEST(the_daily_flies_beside_its_best),
        APP_TEST(practice_starts_in_a_reached_sector_slowly_and_scores_nothing),
        APP_TEST(replaced_art_says_so_and_stays_off_the_tables),
        APP_TEST(without_a_folder_it_plays_and_says_so),
        APP_TEST(the_lab_opens_and_closes),
        APP_TEST(f12_saves_the_frame_and_overwrites_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
