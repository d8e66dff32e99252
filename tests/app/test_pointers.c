#include "app/play/career.h"
#include "app/play/flight_buttons.h"
#include "app/screens/hints.h"
#include "driver.h"
#include "lab/tools/tools.h"
#include "store/script.h"

static hl_point ship_at(const driver *self) {
    game_view seen = driver_view(self);
    return box_center(figure_bounds(&seen.ship.hull));
}

static void assert_ship_at(const driver *self, hl_point wanted) {
    assert_int_equal(ship_at(self).x, wanted.x);
    assert_int_equal(ship_at(self).y, wanted.y);
}

/* As a ghost, so that no rock ends the test. */
static void take_off(driver *self) {
    driver_play(self);
    driver_session(self)->ghost = true;
}

static bool has_fired_since(const driver *self, int32_t tick) {
    const replay *recording = &driver_session(self)->recording;
    bool fired = false;
    for (; tick < recording->run.ticks; tick++) {
        fired |= command_unpack(recording->commands[tick]).fire;
    }
    return fired;
}

static hl_point find_button(const driver *self, flight_button wanted) {
    input_event finger = input_event_of(INPUT_POINTER_DOWN, DEVICE_FINGER);
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i += 7) {
        finger.at = (hl_point){i % FRAME_WIDTH, i / FRAME_WIDTH};
        if (flight_button_at(self->game, &finger) == wanted) {
            return finger.at;
        }
    }
    fail_msg("there is no button %d", wanted);
    return finger.at;
}

static void a_slow_drag_moves_the_ship_pixel_for_pixel(void **state) {
    driver *self = *state;
    take_off(self);
    hl_point start = ship_at(self);
    hl_point landed = {400, 300};
    driver_touch(self, SDL_FINGERDOWN, 0, landed);
    driver_wait(self, 200);
    assert_ship_at(self, start);
    for (int step = 1; step <= 12; step++) {
        hl_point way = {step, -step / 2};
        driver_touch(self, SDL_FINGERMOTION, 0, point_add(landed, way));
        driver_wait(self, 100);
        assert_ship_at(self, point_add(start, way));
    }
}

static void a_swipe_is_flown_out_and_an_edge_takes_up_no_slack(void **state) {
    driver *self = *state;
    take_off(self);
    hl_point start = ship_at(self);
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){300, 200});
    driver_touch(self, SDL_FINGERUP, 0, (hl_point){400, 150});
    driver_wait(self, 1000);
    assert_ship_at(self, point_add(start, (hl_point){100, -50}));

    driver_touch(self, SDL_FINGERDOWN, 1, (hl_point){500, 200});
    driver_touch(self, SDL_FINGERMOTION, 1, (hl_point){10, 200});
    driver_wait(self, 2000);
    hl_point at_edge = ship_at(self);
    assert_in_range(at_edge.x, 0, 10);
    driver_touch(self, SDL_FINGERMOTION, 1, (hl_point){15, 200});
    driver_wait(self, 300);
    assert_ship_at(self, point_add(at_edge, (hl_point){5, 0}));
}

static void a_second_finger_and_the_button_fire_and_do_not_steer(void **state) {
    driver *self = *state;
    take_off(self);
    hl_point start = ship_at(self);
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){100, 300});
    driver_wait(self, 100);
    assert_false(has_fired_since(self, 0));
    driver_touch(self, SDL_FINGERDOWN, 1, (hl_point){300, 100});
    driver_touch(self, SDL_FINGERUP, 0, (hl_point){100, 300});
    driver_touch(self, SDL_FINGERMOTION, 1, (hl_point){350, 150});
    driver_touch(self, SDL_FINGERUP, 1, (hl_point){350, 150});
    driver_wait(self, 100);
    assert_true(has_fired_since(self, 0));
    assert_false(driver_view(self).last_command.fire);
    int32_t tick = driver_view(self).tick;
    driver_touch_at(self, find_button(self, BUTTON_FIRE));
    driver_wait(self, 100);
    assert_true(has_fired_since(self, tick));
    assert_ship_at(self, start);
}

static int count_on_button(const driver *self, flight_button button, uint32_t color) {
    input_event finger = input_event_of(INPUT_POINTER_DOWN, DEVICE_FINGER);
    int count = 0;
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        finger.at = (hl_point){i % FRAME_WIDTH, i / FRAME_WIDTH};
        count += flight_button_at(self->game, &finger) == button &&
                 (self->game->frame->pixels[i] & 0xFFFFFF) == color;
    }
    return count;
}

static void the_buttons_show_on_rock_of_their_colour_and_hide_little_of_it(void **state) {
    driver *self = *state;
    canvas *frame = self->game->frame;
    take_off(self);
    driver_touch_at(self, (hl_point){100, 300});
    game_view seen = driver_view(self);
    canvas_fill(frame, frame->clip, INK_DIM);
    flight_buttons_draw(self->game, (ui_context){frame, self->game->face}, &seen);
    for (flight_button each = BUTTON_PAUSE; each < NO_BUTTON; each++) {
        assert_true(count_on_button(self, each, INK_NIGHT) >= 50);
        assert_true(count_on_button(self, each, INK_DIM) >= THUMB_HEIGHT * THUMB_HEIGHT * 3 / 4);
    }
}

static void the_ship_flies_to_the_mouse_and_never_past_it(void **state) {
    driver *self = *state;
    driver_wait(self, 300); /* the window settles */
    uint64_t random = 5;
    take_off(self);
    for (int trip = 0; trip < 25; trip++) {
        hl_point from = ship_at(self);
        hl_point to = {20 + (int)script_random(&random, 250),
                       40 + (int)script_random(&random, 300)};
        hl_box between = box_around((hl_box){from.x, from.y, 1, 1}, (hl_box){to.x, to.y, 1, 1});
        driver_point_at(self, to);
        for (int step = 0; step < 250; step++) {
            app_advance(self->game, self->now += 8000);
            assert_true(box_holds(between, ship_at(self)));
        }
        assert_ship_at(self, to);
    }
    assert_false(has_fired_since(self, 0));
    driver_click_at(self, ship_at(self), SDL_BUTTON_LEFT);
    driver_wait(self, 20);
    assert_true(has_fired_since(self, 0));
}

static void a_knocked_mouse_leaves_the_ship_to_the_keys(void **state) {
    driver *self = *state;
    driver_point_at(self, (hl_point){500, 100});
    take_off(self);
    hl_point start = ship_at(self);
    driver_point_at(self, (hl_point){503, 98});
    driver_wait(self, 300);
    assert_ship_at(self, start);
    driver_point_at(self, (hl_point){400, 100});
    driver_wait(self, 100);
    driver_tap(self, SDL_SCANCODE_DOWN);
    driver_wait(self, 200);
    hl_point stopped = ship_at(self);
    driver_point_at(self, (hl_point){402, 100});
    driver_wait(self, 300);
    assert_true(stopped.x > start.x);
    assert_ship_at(self, stopped);
}

static void a_run_flown_by_finger_replays(void **state) {
    driver *self = *state;
    driver_touch_on(self, "PLAY");
    driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){100, 300});
    driver_touch(self, SDL_FINGERMOTION, 0, (hl_point){190, 230});
    driver_crash(self);
    /* It was flying, and chooses nothing as it lifts. */
    driver_touch(self, SDL_FINGERUP, 0, box_center(driver_find(self, "RETRY").box));
    assert_screen(self, SCREEN_RESULTS);
    const replay *recording = &driver_session(self)->recording;
    game_state *again = playback_create_game(recording, &self->game->pictures, NULL);
    assert_true(run_is_ranked(&recording->run) && replay_verify(recording, again));
    game_destroy(again);
}

/* With its slack, each is as high and as wide as this, and lies on the screen and on no other. */
static void assert_fit_for_thumbs(const menu *controls) {
    enum { LEAST = 28 };
    assert_true(controls->count > 0);
    for (const control *each = controls->controls; each < controls->controls + controls->count;
         each++) {
        hl_point middle = box_center(each->box);
        hl_point hit = {0, 0};
        for (int i = 0; i < FRAME_WIDTH; i++) {
            hit.x += menu_control_at(controls, (hl_point){i, middle.y}) == each;
            hit.y += i < FRAME_HEIGHT && menu_control_at(controls, (hl_point){middle.x, i}) == each;
        }
        if (hit.x < LEAST || hit.y < LEAST) {
            fail_msg("\"%s\" is %d by %d", each->name.text, hit.x, hit.y);
        }
    }
}

static void touch_into(driver *self, const char *words, const screen_kind *opened) {
    menu controls;
    driver_touch_on(self, words);
    assert_true(driver_is_at(self, opened));
    screen_lay_out(self->game->top, &controls);
    assert_fit_for_thumbs(&controls);
}

static void fly_a_moment_by_finger(driver *self) {
    driver_wait(self, 1000);
    driver_touch_at(self, find_button(self, BUTTON_MASKS));
    assert_true(self->game->debug.shown);
    driver_touch_at(self, find_button(self, BUTTON_PAUSE));
    touch_into(self, "OPTIONS", &SCREEN_OPTIONS);
    touch_into(self, "CONTROLS", &SCREEN_CONTROLS);
    touch_into(self, "BACK", &SCREEN_OPTIONS);
    touch_into(self, "BACK", &SCREEN_PAUSE);
    touch_into(self, "MASKS", &SCREEN_PAUSE);
    touch_into(self, "END RUN", &SCREEN_RESULTS);
}

static void a_thumb_gets_to_every_screen_and_back(void **state) {
    driver *self = *state;
    touch_into(self, "MODES", &SCREEN_MODES);
    assert_string_equal(hint_for_confirm(self->game).text, "TAP");
    touch_into(self, "SEED", &SCREEN_SEED);
    touch_into(self, "7", &SCREEN_SEED);
    driver_touch_on(self, "FLY");
    assert_int_equal(game_setup_of(driver_game(self)).seed, 37);
    fly_a_moment_by_finger(self);
    touch_into(self, "WATCH", &SCREEN_VIEWER);
    touch_into(self, "SHARE", &SCREEN_SHARE);
    touch_into(self, "BACK", &SCREEN_VIEWER);
    touch_into(self, "BACK", &SCREEN_RESULTS);
    touch_into(self, "TITLE", &SCREEN_TITLE);
    touch_into(self, "SCORES", &SCREEN_SCORES);
    touch_into(self, "SHARE", &SCREEN_SHARE);
    touch_into(self, "BACK", &SCREEN_SCORES);
    touch_into(self, "BACK", &SCREEN_TITLE);
    touch_into(self, "REPLAYS", &SCREEN_REPLAYS);
    touch_into(self, "BACK", &SCREEN_TITLE);
    driver_tap(self, SDL_SCANCODE_DOWN);
    driver_wait(self, 1);
    assert_int_equal(driver_find(self, "PLAY").box.h, ROW_HEIGHT);
}

static void a_thumb_may_slide_to_what_it_meant_or_off_it(void **state) {
    driver *self = *state;
    driver_touch(self, SDL_FINGERDOWN, 0, box_center(driver_find(self, "PLAY").box));
    driver_touch(self, SDL_FINGERUP, 0, (hl_point){5, 5});
    driver_wait(self, 1);
    assert_screen(self, SCREEN_TITLE);
    driver_touch(self, SDL_FINGERDOWN, 0, box_center(driver_find(self, "PLAY").box));
    driver_touch(self, SDL_FINGERUP, 0, box_center(driver_find(self, "SCORES").box));
    assert_screen(self, SCREEN_SCORES);
}

/* Returns a bit for each tool that some sheet shows. */
static uint64_t leaf_through(driver *self, const lab *shown) {
    uint64_t seen = 0;
    do {
        menu controls;
        lab_lay_out(shown, &controls);
        assert_fit_for_thumbs(&controls);
        for (int i = 0; i < controls.count; i++) {
            seen |= UINT64_C(1) << controls.controls[i].id;
        }
        hl_box last = controls.controls[controls.count - 1].box;
        driver_touch_at(self, (hl_point){last.x + last.w - 5, last.y + 5});
    } while (shown->sheet != 0);
    return seen;
}

static void a_thumb_reaches_every_tool_of_the_lab(void **state) {
    driver *self = *state;
    driver_touch_on(self, "LAB");
    const lab *shown = self->game->lab;
    for (int tab = 0; lab_tool_at(shown, tab)->is_on; tab++) {
        driver_touch_at(self,
                        point_add(box_center(lab_tool_at(shown, tab)->box), (hl_point){0, 14}));
        assert_true(lab_tool_at(shown, tab)->is_on(shown));
        int count = 0;
        while (lab_tool_at(shown, count)) {
            count++;
        }
        assert_int_equal(leaf_through(self, shown), (UINT64_C(1) << count) - 1);
    }
}

static void a_window_that_opens_under_the_mouse_does_not_steer(void **state) {
    driver *self = *state;
    take_off(self);
    const hl_point start = ship_at(self);
    driver_window(self, SDL_WINDOWEVENT_ENTER);
    driver_point_at(self, (hl_point){450, 100});
    driver_wait(self, 500);
    driver_point_at(self, (hl_point){452, 100});
    driver_wait(self, 500);
    assert_ship_at(self, start);
    driver_point_at(self, (hl_point){430, 100});
    driver_wait(self, 2500);
    assert_ship_at(self, (hl_point){430, 100});
}

static void a_double_click_that_starts_a_run_does_not_fire(void **state) {
    driver *self = *state;
    const hl_point at = box_center(driver_find(self, "PLAY").box);
    career_end_lessons(&self->game->data);
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    driver_wait(self, 150);
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    driver_wait(self, 500);
    assert_false(has_fired_since(self, 0));
    driver_click_at(self, at, SDL_BUTTON_LEFT);
    driver_wait(self, 100);
    assert_true(has_fired_since(self, 0));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(a_slow_drag_moves_the_ship_pixel_for_pixel),
        APP_TEST(a_swipe_is_flown_out_and_an_edge_takes_up_no_slack),
        APP_TEST(a_second_finger_and_the_button_fire_and_do_not_steer),
        APP_TEST(the_buttons_show_on_rock_of_their_colour_and_hide_little_of_it),
        APP_TEST(the_ship_flies_to_the_mouse_and_never_past_it),
        APP_TEST(a_knocked_mouse_leaves_the_ship_to_the_keys),
        APP_TEST(a_run_flown_by_finger_replays),
        APP_TEST(a_thumb_gets_to_every_screen_and_back),
        APP_TEST(a_thumb_may_slide_to_what_it_meant_or_off_it),
        APP_TEST(a_thumb_reaches_every_tool_of_the_lab),
        APP_TEST(a_window_that_opens_under_the_mouse_does_not_steer),
        APP_TEST(a_double_click_that_starts_a_run_does_not_fire),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
