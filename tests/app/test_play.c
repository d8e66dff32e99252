#include "driver.h"
#include "store/script.h"

static command command_at(const driver *self, int32_t tick) {
    assert_true(tick < driver_session(self)->recording.run.ticks);
    return command_unpack(driver_session(self)->recording.commands[tick]);
}

/* Presses and releases keys at seeded moments, from under a millisecond to 150 ms apart. */
static run_summary fly_at(driver *self, uint64_t random, int frames_per_second,
                          bool watching_masks) {
    static const SDL_Scancode keys[] = {SDL_SCANCODE_UP,     SDL_SCANCODE_DOWN,
                                        SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,
                                        SDL_SCANCODE_LSHIFT, SDL_SCANCODE_SPACE};
    bool down[SDL_arraysize(keys)] = {false};
    input_release_all(&self->game->devices);
    driver_play(self);
    int64_t start = self->now;
    int64_t next_key = start;
    for (int frame = 1; driver_is_at(self, &SCREEN_PLAY); frame++) {
        int64_t frame_time = start + INT64_C(1000000) * frame / frames_per_second;
        for (; next_key <= frame_time; next_key += script_random(&random, 150000)) {
            uint32_t key = script_random(&random, SDL_arraysize(keys));
            self->now = next_key;
            driver_key(self, keys[key], down[key] = !down[key]);
        }
        app_advance(self->game, self->now = frame_time);
        if (watching_masks && frame % 40 == 0) {
            driver_tap(self, SDL_SCANCODE_F1);
            app_draw(self->game);
        }
    }
    return driver_session(self)->recording.run;
}

/* The seed of input that keeps the ship alive for a good while. */
static uint64_t lucky_input(driver *self) {
    uint64_t seed = 1;
    while (fly_at(self, seed, 30, false).ticks < 6 * TICKS_PER_SECOND) {
        assert_true(++seed < 100);
    }
    return seed;
}

static void the_same_input_gives_the_same_run_at_any_frame_rate(void **state) {
    static const int rates[] = {60, 144, 240};
    driver *self = *state;
    uint64_t seed = lucky_input(self);
    run_summary first = driver_session(self)->recording.run;
    for (size_t i = 0; i < SDL_arraysize(rates); i++) {
        run_summary other = fly_at(self, seed, rates[i], false);
        assert_int_equal(other.ticks, first.ticks);
        assert_int_equal(other.hash, first.hash);
    }
}

static void f1_changes_nothing(void **state) {
    driver *self = *state;
    uint64_t seed = lucky_input(self);
    run_summary plain = driver_session(self)->recording.run;
    run_summary watched = fly_at(self, seed, 60, true);
    assert_int_equal(watched.hash, plain.hash);
    assert_true(run_is_ranked(&watched));
}

static void a_tap_shorter_than_a_tick_counts_once(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_tap(self, SDL_SCANCODE_W);
    driver_wait(self, 25);
    assert_true(command_at(self, 0).y == -COMMAND_FULL_TILT && command_at(self, 1).y == 0);
    /* The Space that started the run is no Pulse, but two quick taps are two. */
    assert_false(command_at(self, 0).fire);
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_wait(self, 9);
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_wait(self, 30);
    assert_true(command_at(self, 3).fire && !command_at(self, 4).fire);
    assert_true(command_at(self, 5).fire && !command_at(self, 6).fire);
}

static void a_stall_is_not_made_up_for(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    app_advance(self->game, self->now += 5000000);
    int32_t after_stall = driver_view(self).tick;
    assert_in_range(after_stall, 0, 9);
    driver_wait(self, 1000);
    assert_int_equal(driver_view(self).tick, after_stall + TICKS_PER_SECOND);
}

static void losing_the_window_pauses_and_lets_go_of_the_keys(void **state) {
    static const SDL_WindowEventID losses[] = {SDL_WINDOWEVENT_FOCUS_LOST,
                                               SDL_WINDOWEVENT_MINIMIZED};
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    for (size_t i = 0; i < SDL_arraysize(losses); i++) {
        driver_key(self, SDL_SCANCODE_LEFT, true);
        driver_wait(self, 100);
        int32_t tick = driver_view(self).tick;
        driver_window(self, losses[i]);
        driver_wait(self, 500);
        driver_window(self, SDL_WINDOWEVENT_FOCUS_GAINED);
        driver_wait(self, 500);
        assert_screen(self, SCREEN_PAUSE);
        app_advance(self->game, self->now += 20000);
        assert_true(app_is_idle(self->game) && !self->game->needs_drawing);
        assert_int_equal(driver_view(self).tick, tick);
        driver_tap(self, SDL_SCANCODE_P);
        driver_count_in(self);
        driver_wait(self, 50);
        assert_int_equal(command_at(self, tick).x, 0);
    }
}

static void expect_unranked_end(driver *self) {
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_choose(self, "END RUN");
    assert_int_equal(self->game->data.tables.count, 0);
    assert_true(driver_session(self)->recording.run.assisted);
}

static void holding_and_stepping_keep_a_run_off_the_tables(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_tap(self, SDL_SCANCODE_F2);
    driver_wait(self, 1000);
    assert_true(driver_view(self).tick == TICKS_PER_SECOND &&
                !driver_session(self)->recording.run.assisted);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_tap(self, SDL_SCANCODE_F2);
    driver_wait(self, 1000);
    driver_tap(self, SDL_SCANCODE_F3);
    driver_tap(self, SDL_SCANCODE_F3);
    driver_wait(self, 1000);
    assert_true(driver_view(self).tick == TICKS_PER_SECOND + 2 && driver_view(self).score > 0);
    expect_unranked_end(self);
}

static void slow_motion_keeps_a_run_off_the_tables(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_tap(self, SDL_SCANCODE_F4);
    driver_tap(self, SDL_SCANCODE_F4);
    driver_wait(self, 4000);
    assert_int_equal(driver_view(self).tick, TICKS_PER_SECOND);
    expect_unranked_end(self);
}

static void a_ghost_flies_on_where_a_ship_crashes_and_scores_nothing(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_crash(self);
    int32_t crash_tick = driver_view(self).tick;
    scores_clear(&self->game->data.tables);
    assert_true(file_remove(scratch_path(&self->place, "scores.txt")));
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_tap(self, SDL_SCANCODE_F1);
    driver_tap(self, SDL_SCANCODE_G);
    driver_wait(self, crash_tick * 1000 / TICKS_PER_SECOND + 2000);
    assert_screen(self, SCREEN_PLAY);
    assert_int_equal(driver_view(self).score, 0);
    expect_unranked_end(self);
}

static void f1_shows_in_play_in_pause_and_after_the_crash(void **state) {
    driver *self = *state;
    size_t size = sizeof(uint32_t) * FRAME_WIDTH * FRAME_HEIGHT;
    uint32_t *plain = SDL_malloc(size);
    driver_tap(self, SDL_SCANCODE_RETURN);
    for (int place = 0; place < 3; place++) {
        driver_wait(self, 500);
        SDL_memcpy(plain, self->game->frame->pixels, size);
        driver_tap(self, SDL_SCANCODE_F1);
        driver_wait(self, 0);
        assert_true(SDL_memcmp(plain, self->game->frame->pixels, size) != 0);
        driver_tap(self, SDL_SCANCODE_F1);
        driver_wait(self, 0);
        assert_true(SDL_memcmp(plain, self->game->frame->pixels, size) == 0);
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        if (place == 1) {
            driver_crash(self);
        }
    }
    SDL_free(plain);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(the_same_input_gives_the_same_run_at_any_frame_rate),
        APP_TEST(f1_changes_nothing),
        APP_TEST(a_tap_shorter_than_a_tick_counts_once),
        APP_TEST(a_stall_is_not_made_up_for),
        APP_TEST(losing_the_window_pauses_and_lets_go_of_the_keys),
        APP_TEST(holding_and_stepping_keep_a_run_off_the_tables),
        APP_TEST(slow_motion_keeps_a_run_off_the_tables),
        APP_TEST(a_ghost_flies_on_where_a_ship_crashes_and_scores_nothing),
        APP_TEST(f1_shows_in_play_in_pause_and_after_the_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
