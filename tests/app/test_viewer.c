#include "driver.h"
#include "game/catalog.h"
#include "store/replays/replay_file.h"
#include "store/script.h"

enum { SECOND = TICKS_PER_SECOND };

/* The caller clears it. */
static replay record(driver *self, int32_t ticks) {
    replay made = {0};
    game_state *game =
        game_create(art_kit(art_shelf_get(&self->game->pictures, catalog_classic()->rules)));
    script_record(&made, game, 5, ticks, 25);
    game_destroy(game);
    return made;
}

static void drop(driver *self, replay made) {
    assert_true(replay_save(&made, scratch_path(&self->place, "a friend's.hlr")));
    replay_clear(&made);
    driver_drop(self, self->place.path);
    assert_screen(self, SCREEN_VIEWER);
}

static int32_t shown_tick(const driver *self) {
    return game_view_of(driver_playback(self)->game).tick;
}

static void seeking_anywhere_gives_the_state_that_playing_does(void **state) {
    enum { LENGTH = 65 * SECOND, STRIDE = 7 };
    driver *self = *state;
    uint64_t *hashes = SDL_calloc(LENGTH / STRIDE + 1, sizeof *hashes);
    drop(self, record(self, LENGTH));
    playback *playing = driver_playback(self);
    do {
        if (shown_tick(self) % STRIDE == 0) {
            hashes[shown_tick(self) / STRIDE] = game_hash(playing->game);
        }
    } while (playback_tick(playing));
    uint64_t random = 1;
    for (int i = 0, at = LENGTH / STRIDE; i < 60; i++) {
        int jump = i % 10 == 9 ? (int)script_random(&random, LENGTH / STRIDE) - at
                               : (int)script_random(&random, 50) - 40;
        at = int_clamp(at + jump, 0, LENGTH / STRIDE);
        playback_seek(playing, at * STRIDE);
        while (playback_is_seeking(playing)) {
            playback_catch_up(playing);
        }
        assert_int_equal(game_hash(playing->game), hashes[at]);
    }
    assert_int_equal(playing->first_mismatch, 0);
    SDL_free(hashes);
}

/* Returns how many ticks it had to play. */
static int32_t seek_past_the_first_mark(playback *playing, int32_t tick) {
    playback_seek(playing, tick);
    int32_t from = game_ticks(playing->game);
    assert_true(from > 0);
    while (playback_is_seeking(playing)) {
        playback_catch_up(playing);
    }
    assert_int_equal(game_ticks(playing->game), tick);
    return tick - from;
}

static void rewinding_never_plays_from_the_start_again(void **state) {
    enum { MARKS = SNAPSHOT_CAPACITY * 3 / 2, LENGTH = MARKS * SNAPSHOT_SPACING };
    driver *self = *state;
    drop(self, record(self, LENGTH));
    playback *playing = driver_playback(self);
    while (playback_tick(playing)) {
    }
    /* A tick back across each mark, from the end to the start. */
    int32_t played = 0;
    for (int mark = MARKS; mark > 1; mark--) {
        int32_t ticks = seek_past_the_first_mark(playing, mark * SNAPSHOT_SPACING - 1);
        assert_in_range(ticks, 0, (mark > MARKS - 4 ? 1 : 8) * SNAPSHOT_SPACING);
        played += ticks;
    }
    assert_in_range(played, 0, 2 * LENGTH);
    assert_int_equal(seek_past_the_first_mark(playing, SNAPSHOT_SPACING + 1), 1);
    /* Forwards too it starts from a mark, and not from where it stands. */
    assert_in_range(seek_past_the_first_mark(playing, LENGTH), 0, LENGTH - 2 * SNAPSHOT_SPACING);
    assert_int_equal(playing->first_mismatch, 0);
}

static void it_pauses_steps_speeds_up_and_seeks(void **state) {
    driver *self = *state;
    drop(self, record(self, 20 * SECOND));
    driver_wait(self, 1000);
    driver_tap(self, SDL_SCANCODE_UP);
    driver_wait(self, 1000);
    assert_int_equal(shown_tick(self), 3 * SECOND);
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_wait(self, 1000);
    assert_int_equal(shown_tick(self), 8 * SECOND);
    assert_true(app_is_idle(self->game));
    driver_tap(self, SDL_SCANCODE_LEFT);
    assert_int_equal(shown_tick(self), 8 * SECOND - 1);
    driver_tap(self, SDL_SCANCODE_RIGHT);
    driver_click(self, "TICK →");
    assert_int_equal(shown_tick(self), 8 * SECOND + 1);
    driver_click(self, "MASKS");
    assert_true(self->game->debug.shown);
    hl_box row = box_around(driver_find(self, "← TICK").box, driver_find(self, "BACK").box);
    driver_click_at(self, (hl_point){box_center(row).x, row.y - 11}, SDL_BUTTON_LEFT);
    driver_wait(self, 100);
    assert_int_equal(shown_tick(self), 10 * SECOND);
    driver_tap(self, SDL_SCANCODE_HOME);
    assert_int_equal(shown_tick(self), 0);
}

static void the_death_screen_scrubs_through_the_last_seconds(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_crash(self);
    int32_t end = driver_view(self).tick;
    driver_key(self, SDL_SCANCODE_LEFT, true);
    driver_wait(self, 1500);
    driver_key(self, SDL_SCANCODE_LEFT, false);
    assert_screen(self, SCREEN_VIEWER);
    assert_in_range(shown_tick(self), end - 2 * SECOND, end - SECOND / 2);
    driver_key(self, SDL_SCANCODE_RIGHT, true);
    driver_wait(self, 3000);
    assert_int_equal(game_hash(driver_playback(self)->game), game_hash(driver_game(self)));
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_screen(self, SCREEN_RESULTS);
    driver_tap(self, SDL_SCANCODE_RETURN);
    assert_screen(self, SCREEN_PLAY);
}

static void a_dropped_file_interrupts_a_run_and_loses_nothing(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 500);
    uint64_t hash = game_hash(driver_game(self));
    for (int i = 0; i < 12; i++) {
        drop(self, record(self, i));
        driver_wait(self, 200);
    }
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_screen(self, SCREEN_PAUSE);
    scratch_write(&self->place, "cut.hlr", "HLREPLAY");
    driver_drop(self, self->place.path);
    assert_non_null(SDL_strstr(self->game->messages.texts[0], "cut.hlr: it is cut short"));
    assert_screen(self, SCREEN_PAUSE);
    assert_true(driver_session(self)->is_live && game_hash(driver_game(self)) == hash);
}

static void a_replay_that_differs_says_from_when(void **state) {
    driver *self = *state;
    replay forged = record(self, 4 * SECOND);
    forged.checksums[1]++;
    drop(self, forged);
    driver_wait(self, 5000);
    assert_int_equal(driver_playback(self)->first_mismatch, 2 * SECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(seeking_anywhere_gives_the_state_that_playing_does),
        APP_TEST(rewinding_never_plays_from_the_start_again),
        APP_TEST(it_pauses_steps_speeds_up_and_seeks),
        APP_TEST(the_death_screen_scrubs_through_the_last_seconds),
        APP_TEST(a_dropped_file_interrupts_a_run_and_loses_nothing),
        APP_TEST(a_replay_that_differs_says_from_when),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
