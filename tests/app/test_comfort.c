#include "app/play/demo.h"
#include "app/play/flight.h"
#include "app/screens/run_labels.h"
#include "driver.h"
#include "render/debug/legend.h"

static void of_two_opposite_keys_the_later_wins(void **state) {
    static const struct {
        SDL_Scancode key;
        bool down;
        int x;
    } steps[] = {{SDL_SCANCODE_LEFT, true, -1},  {SDL_SCANCODE_RIGHT, true, 1},
                 {SDL_SCANCODE_A, true, -1},     {SDL_SCANCODE_A, false, -1},
                 {SDL_SCANCODE_LEFT, false, 1},  {SDL_SCANCODE_LEFT, true, -1},
                 {SDL_SCANCODE_RIGHT, false, -1}};
    driver *self = *state;
    driver_play(self);
    for (size_t i = 0; i < SDL_arraysize(steps); i++) {
        driver_key(self, steps[i].key, steps[i].down);
        driver_wait(self, 30);
        assert_int_equal(driver_view(self).last_command.x, steps[i].x * COMMAND_FULL_TILT);
    }
}

static void a_resumed_run_waits_for_a_count_and_forgets_taps_meanwhile(void **state) {
    driver *self = *state;
    driver_play(self);
    driver_wait(self, 500);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    driver_tap(self, SDL_SCANCODE_SPACE);
    driver_count_in(self);
    assert_int_equal(driver_view(self).tick, TICKS_PER_SECOND / 2);
    driver_wait(self, 9);
    assert_int_equal(driver_view(self).tick, TICKS_PER_SECOND / 2 + 1);
    assert_false(driver_view(self).last_command.fire);
}

static void assert_pause_leaves_in_view(driver *self) {
    game_view view = driver_view(self);
    menu controls;
    screen_lay_out(self->game->top, &controls);
    hl_box panel = {0};
    for (int i = 0; i < controls.count; i++) {
        panel = box_around(panel, controls.controls[i].box);
    }
    assert_false(hl_boxes_overlap(hl_box_grown(panel, self->game->debug.shown ? 0 : 40),
                                  figure_bounds(&view.ship.hull)));
    assert_false(self->game->debug.shown && (hl_boxes_overlap(panel, legend_box(&view, true)) ||
                                             hl_boxes_overlap(panel, legend_box(&view, false))));
}

static void the_pause_hides_neither_the_ship_nor_the_legend(void **state) {
    static const hl_point places[] = {{150, 170}, {315, 170}, {325, 25}, {480, 170}, {320, 350}};
    driver *self = *state;
    driver_play(self);
    driver_session(self)->ghost = true;
    for (size_t i = 0; i < SDL_arraysize(places); i++) {
        driver_point_at(self, places[i]);
        driver_wait(self, 2500);
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        for (int with_masks = 0; with_masks < 2; with_masks++) {
            assert_pause_leaves_in_view(self);
            driver_tap(self, SDL_SCANCODE_F1);
        }
        driver_tap(self, SDL_SCANCODE_ESCAPE);
    }
}

static void a_hint_does_not_hide_that_the_ship_is_a_ghost(void **state) {
    driver *self = *state;
    driver_play(self);
    driver_session(self)->ghost = true;
    driver_wait(self, 100);
    int gold = 0;
    for (int i = 0; i < FRAME_WIDTH * (FIELD_TOP + 14); i++) {
        gold += self->game->frame->pixels[i] == INK_GOLD;
    }
    assert_true(self->game->data.options.hints && gold > 40);
}

static void hints_stay_until_they_have_been_followed(void **state) {
    driver *self = *state;
    self->given.seed = 2059;
    driver_restart(self);
    driver_play(self);
    driver_crash(self);
    assert_true(driver_view(self).tick > 15 * TICKS_PER_SECOND && self->game->data.options.hints);

    driver_play(self);
    game_view doing_it_all = driver_view(self);
    doing_it_all.last_command = (command){.x = 1, .focus = true};
    doing_it_all.closest.gap = doing_it_all.charge.fired = 1;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        scene_observe(self->game->scene, &doing_it_all);
    }
    driver_crash(self);
    assert_true(scratch_mentions(&self->place, "settings.ini", "hints = no"));
}

static void the_ghost_key_is_a_letter_that_is_free(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "settings.ini", "key_up = G\nkey_down = H\n");
    driver_restart(self);
    driver_play(self);
    driver_tap(self, SDL_SCANCODE_F1);
    flight_words words;
    assert_memory_equal(flight_scene_options(self->game, driver_session(self), &words).debug_keys,
                        "I ghost", 7);
    driver_tap(self, SDL_SCANCODE_I);
    assert_true(driver_session(self)->ghost);
    driver_tap(self, SDL_SCANCODE_I);
    assert_false(driver_session(self)->ghost);
}

static void the_title_rests_without_the_focus(void **state) {
    driver *self = *state;
    const demo *flying = self->game->top->state;
    driver_window(self, SDL_WINDOWEVENT_FOCUS_LOST);
    int32_t tick = game_ticks(flying->game);
    driver_wait(self, 500);
    app_advance(self->game, self->now += 20000);
    assert_true(app_is_idle(self->game) && !self->game->needs_drawing);
    assert_int_equal(game_ticks(flying->game), tick);
    driver_window(self, SDL_WINDOWEVENT_FOCUS_GAINED);
    assert_false(app_is_idle(self->game));
}

static bool may_sleep(driver *self) {
    driver_wait(self, 20);
    return SDL_IsScreenSaverEnabled();
}

static void only_a_run_or_a_replay_in_motion_keeps_the_screensaver_away(void **state) {
    driver *self = *state;
    assert_true(may_sleep(self));
    driver_play(self);
    driver_wait(self, 500);
    assert_false(may_sleep(self));
    driver_tap(self, SDL_SCANCODE_ESCAPE);
    assert_true(may_sleep(self));
    driver_choose(self, "END RUN");
    driver_choose(self, "WATCH");
    assert_false(may_sleep(self));
    driver_tap(self, SDL_SCANCODE_SPACE);
    assert_true(may_sleep(self));
}

static void leaving_fullscreen_pauses(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_F11);
    driver_play(self);
    driver_tap(self, SDL_SCANCODE_F11);
    assert_screen(self, SCREEN_PAUSE);
}

TEST(dates_and_the_dailys_change_follow_the_players_clock) {
#if defined(_WIN32) || defined(__EMSCRIPTEN__)
    skip(); /* There a running program cannot choose its zone. */
#else
    static const char *const cases[][3] = {
        {"UTC0", "2027-01-31", "Changes at 00:00, in 90 min"},
        {"EAST-5:45", "2027-02-01", "Changes at 05:45, in 90 min"},
        {"WEST8", "2027-01-31", "Changes at 16:00, in 90 min"}};
    const int64_t late_on_january_31 = 1801434600;
    for (size_t i = 0; i < SDL_arraysize(cases); i++) {
        SDL_setenv("TZ", cases[i][0], 1);
        assert_string_equal(label_day_of(late_on_january_31).text, cases[i][1]);
        assert_string_equal(label_next_daily(late_on_january_31).text, cases[i][2]);
    }
    assert_string_equal(label_day_of(late_on_january_31 + 7200).text, "2027-01-31");
#endif
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(of_two_opposite_keys_the_later_wins),
        APP_TEST(a_resumed_run_waits_for_a_count_and_forgets_taps_meanwhile),
        APP_TEST(the_pause_hides_neither_the_ship_nor_the_legend),
        APP_TEST(a_hint_does_not_hide_that_the_ship_is_a_ghost),
        APP_TEST(hints_stay_until_they_have_been_followed),
        APP_TEST(the_ghost_key_is_a_letter_that_is_free),
        APP_TEST(the_title_rests_without_the_focus),
        APP_TEST(only_a_run_or_a_replay_in_motion_keeps_the_screensaver_away),
        APP_TEST(leaving_fullscreen_pauses),
        cmocka_unit_test(dates_and_the_dailys_change_follow_the_players_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
