/* Aiming a Cut, with every device. */
#include "app/play/flight.h"
#include "app/screens/hints.h"
#include "driver.h"
#include "input/steering.h"
#include "render/debug/overlay.h"
#include "store/script.h"

static driver *take_off(void **state) {
    driver_fly(*state, "belt");
    driver_session(*state)->ghost = true;
    driver_wait(*state, 50);
    return *state;
}

static hl_point core_of(const driver *self) {
    return driver_view(self).ship.hull.center;
}

static int sign_of(int value) {
    return (value > 0) - (value < 0);
}

static void assert_cuts(const driver *self, int count, int x, int y) {
    game_view view = driver_view(self);
    assert_int_equal(view.charge.fired, count);
    assert_int_equal(sign_of(view.ship.cut->to.x - view.ship.cut->from.x), x);
    assert_int_equal(sign_of(view.ship.cut->to.y - view.ship.cut->from.y), y);
}

/* Without drawing. */
static void pass(driver *self, int milliseconds) {
    for (; milliseconds > 0; milliseconds -= 10) {
        app_advance(self->game, self->now += 10000);
    }
}

static void await_charge(driver *self) {
    for (game_view view = driver_view(self); charges_held(&view.charge) == 0;
         view = driver_view(self)) {
        pass(self, 100);
    }
    pass(self, 400);
}

static void tilt(driver *self, SDL_GameControllerAxis axis, int value) {
    driver_send(self, (SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                            .axis = (Uint8)axis,
                                            .value = (Sint16)value}});
}

static void while_cut_is_down_the_run_stands_still_and_the_keys_aim(void **state) {
    driver *self = take_off(state);
    uint64_t before = game_hash(driver_game(self));
    hl_point from = core_of(self);
    driver_key(self, SDL_SCANCODE_SPACE, true);
    pass(self, 200);
    driver_tap(self, SDL_SCANCODE_LEFT);
    pass(self, 100);
    driver_tap(self, SDL_SCANCODE_UP);
    pass(self, 300);
    assert_true(game_hash(driver_game(self)) == before);
    driver_key(self, SDL_SCANCODE_SPACE, false);
    pass(self, 10);
    assert_cuts(self, 1, 0, -1);
    assert_int_equal(driver_view(self).ship.cut->from.y, from.y);
}

static void a_diagonal_survives_keys_that_come_up_unevenly(void **state) {
    driver *self = take_off(state);
    for (int lingers = 0; lingers < 2; lingers++) {
        await_charge(self);
        driver_key(self, SDL_SCANCODE_SPACE, true);
        driver_key(self, SDL_SCANCODE_RIGHT, true);
        driver_key(self, SDL_SCANCODE_UP, true);
        pass(self, 200);
        driver_key(self, SDL_SCANCODE_UP, false);
        pass(self, lingers ? 150 : 40);
        driver_key(self, SDL_SCANCODE_RIGHT, false);
        driver_key(self, SDL_SCANCODE_SPACE, false);
        pass(self, 10);
        assert_cuts(self, 1 + lingers, 1, lingers ? 0 : -1);
    }
}

static void holding_ends_in_one_cut_and_an_empty_ship_cannot_hold(void **state) {
    driver *self = take_off(state);
    int32_t tick = driver_view(self).tick;
    driver_key(self, SDL_SCANCODE_SPACE, true);
    pass(self, 690);
    assert_int_equal(driver_view(self).tick, tick);
    pass(self, 10);
    assert_cuts(self, 1, 1, 0);
    pass(self, 1500);
    assert_cuts(self, 1, 1, 0);
    driver_key(self, SDL_SCANCODE_SPACE, false);
    for (game_view view = driver_view(self); charges_held(&view.charge) > 0;
         view = driver_view(self)) {
        driver_tap(self, SDL_SCANCODE_SPACE);
        pass(self, 400);
    }
    tick = driver_view(self).tick;
    driver_key(self, SDL_SCANCODE_SPACE, true);
    pass(self, 100);
    assert_int_equal(driver_view(self).tick, tick + TICKS_PER_SECOND / 10);
}

static void no_interruption_gives_the_charge_back(void **state) {
    for (int way = 0; way < 3; way++) {
        driver *self = take_off(state);
        driver_key(self, SDL_SCANCODE_SPACE, true);
        driver_tap(self, SDL_SCANCODE_UP);
        pass(self, 300);
        if (way == 0) {
            driver_tap(self, SDL_SCANCODE_ESCAPE);
        } else if (way == 1) {
            driver_window(self, SDL_WINDOWEVENT_FOCUS_LOST);
        } else {
            driver_click_at(self, (hl_point){0, 0}, SDL_BUTTON_RIGHT);
        }
        assert_screen(self, SCREEN_PAUSE);
        assert_cuts(self, 1, 0, -1);
    }
}

static void pulse_fires_as_it_goes_down(void **state) {
    driver *self = *state;
    driver_play(self);
    driver_key(self, SDL_SCANCODE_SPACE, true);
    pass(self, 100);
    assert_int_equal(driver_view(self).tick, TICKS_PER_SECOND / 10);
    assert_true(command_unpack(driver_session(self)->recording.commands[0]).fire);
}

static void the_right_stick_aims_while_the_left_one_steers(void **state) {
    driver *self = take_off(state);
    tilt(self, SDL_CONTROLLER_AXIS_LEFTY, 32767);
    tilt(self, SDL_CONTROLLER_AXIS_RIGHTY, -32767);
    tilt(self, SDL_CONTROLLER_AXIS_RIGHTX, 16000);
    pass(self, 50);
    assert_int_equal(driver_view(self).last_command.y, COMMAND_FULL_TILT);
    tilt(self, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    tilt(self, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    pass(self, 10);
    assert_cuts(self, 1, 1, -1);
}

static void a_swipe_is_a_slice(void **state) {
    driver *self = take_off(state);
    hl_point at = core_of(self);
    driver_point_at(self, at);
    driver_press_at(self, at, SDL_BUTTON_LEFT, true);
    pass(self, 200);
    driver_point_at(self, point_add(at, (hl_point){0, -40}));
    pass(self, 300);
    assert_int_equal(core_of(self).y, at.y);
    driver_press_at(self, point_add(at, (hl_point){0, -40}), SDL_BUTTON_LEFT, false);
    pass(self, 400);
    assert_cuts(self, 1, 0, -1);
    assert_int_equal(core_of(self).y, driver_view(self).ship.cut->landing.at.y);
    for (int swiping = 0; swiping < 2; swiping++) {
        self = take_off(state);
        driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){100, 200});
        driver_touch(self, SDL_FINGERDOWN, 1, (hl_point){400, 200});
        driver_touch(self, SDL_FINGERMOTION, swiping, (hl_point){70 + 300 * swiping, 230});
        pass(self, 100);
        driver_touch(self, SDL_FINGERUP, 1, (hl_point){400 - 30 * swiping, 200 + 30 * swiping});
        pass(self, 10);
        assert_cuts(self, 1, -1, 1);
    }
}

static void a_tap_keeps_the_way_of_a_slow_drag_that_has_just_ended(void **state) {
    for (int is_late = 0; is_late < 2; is_late++) {
        driver *self = take_off(state);
        driver_touch(self, SDL_FINGERDOWN, 0, (hl_point){100, 200});
        for (int step = 1; step <= 12; step++) {
            driver_touch(self, SDL_FINGERMOTION, 0, (hl_point){100, 200 - step});
            pass(self, 30);
        }
        pass(self, is_late ? 300 : 120);
        driver_touch(self, SDL_FINGERDOWN, 1, (hl_point){400, 200});
        driver_touch(self, SDL_FINGERUP, 1, (hl_point){403, 204});
        pass(self, 10);
        assert_cuts(self, 1, is_late, is_late - 1);
    }
}

static void after_any_cuts_the_mouse_reaches_every_corner(void **state) {
    static const hl_point CORNERS[] = {{0, 0}, {639, 359}, {0, 359}, {639, 0}};
    driver *self = take_off(state);
    steered_ship ship = {{0, 0, 21, 15}, {0, 34, FIELD_WIDTH, FIELD_HEIGHT - 34}};
    input_event mouse = input_event_of(INPUT_POINTER_MOVE, DEVICE_MOUSE);
    pointer_target *target = &self->game->devices.target;
    uint64_t random = 7;
    for (int round = 0; round < 400; round++) {
        hl_point corner = CORNERS[round % 4];
        hl_point from = {20 + (int)script_random(&random, 600),
                         50 + (int)script_random(&random, 290)};
        hl_point landing = {(int)script_random(&random, 640), (int)script_random(&random, 360)};
        int steps = 1 + (int)script_random(&random, 500);
        target->follows_mouse = true;
        target_follow_jump(target, landing, from);
        for (int step = 1; step <= steps; step++) {
            mouse.at = (hl_point){from.x + (corner.x - from.x) * step / steps,
                                  from.y + (corner.y - from.y) * step / steps};
            target_take(target, &mouse, ship, false);
        }
        assert_int_equal(target->goal.x, corner.x ? 629 : 10);
        assert_int_equal(target->goal.y, corner.y ? 352 : 41);
    }
}

/* Whatever is pressed, each standstill ends in a Cut, and that is the one which was last shown. */
static void the_guide_shows_just_what_will_happen(void **state) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_LSHIFT};
    driver *self = take_off(state);
    uint64_t random = 11;
    for (int cuts = 1; cuts <= 8; cuts++) {
        await_charge(self);
        driver_key(self, SDL_SCANCODE_SPACE, true);
        for (int move = 0; move < 6; move++) {
            driver_key(self, KEYS[script_random(&random, 5)], script_random(&random, 2));
            driver_point_at(self, (hl_point){(int)script_random(&random, 640),
                                             (int)script_random(&random, 360)});
            pass(self, 10 + 10 * (int)script_random(&random, 9));
        }
        cut_view shown = game_guide(
            driver_game(self),
            steering_aimed_command(&self->game->devices, &self->game->data.options.controls));
        driver_wait(self, 0);
        canvas *frame = self->game->frame;
        hl_point ahead = point_subtract(shown.to, shown.from);
        int length = int_max(int_sqrt(ahead.x * ahead.x + ahead.y * ahead.y), 1);
        hl_point dot = {shown.from.x + ahead.x * 14 / length, shown.from.y + ahead.y * 14 / length};
        assert_true(length < 28 || (frame->pixels[dot.y * frame->w + dot.x] >> 8 & 0xFF) > 160);
        driver_key(self, SDL_SCANCODE_SPACE, false);
        pass(self, 10);
        assert_int_equal(driver_view(self).charge.fired, cuts);
        assert_memory_equal(&driver_view(self).ship.cut->landing, &shown.landing,
                            sizeof shown.landing);
    }
}

static int count_ink(const driver *self, uint32_t ink) {
    int count = 0;
    for (int i = 0; i < FRAME_WIDTH * (FRAME_HEIGHT - 60); i++) {
        count += (self->game->frame->pixels[i] & 0xFFFFFF) == ink;
    }
    return count;
}

static void the_collision_view_forecasts_nothing_while_a_cut_is_aimed(void **state) {
    driver *self = take_off(state);
    driver_tap(self, SDL_SCANCODE_F1);
    for (int frames = 0; count_ink(self, INK_SWEEP) == 0; frames++) {
        assert_true(frames < 200);
        driver_wait(self, 200);
    }
    driver_key(self, SDL_SCANCODE_SPACE, true);
    driver_wait(self, 200);
    assert_int_equal(count_ink(self, INK_SWEEP) + count_ink(self, INK_NEAREST), 0);
    assert_true(count_ink(self, INK_MASK) > 0);
}

static void hints_name_the_device_that_flies(void **state) {
    driver *self = take_off(state);
    driver_wait(self, 300); /* the window settles */
    driver_point_at(self, (hl_point){300, 200});
    driver_tap(self, SDL_SCANCODE_F1);
    driver_tap(self, SDL_SCANCODE_SPACE);
    assert_string_equal(hint_for_aiming(self->game), "drag to aim");
    driver_tap(self, SDL_SCANCODE_UP);
    driver_point_at(self, (hl_point){303, 198});
    assert_string_equal(hint_for_action(self->game, ACTION_FIRE).text, "SPACE");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(while_cut_is_down_the_run_stands_still_and_the_keys_aim),
        APP_TEST(a_diagonal_survives_keys_that_come_up_unevenly),
        APP_TEST(holding_ends_in_one_cut_and_an_empty_ship_cannot_hold),
        APP_TEST(no_interruption_gives_the_charge_back),
        APP_TEST(pulse_fires_as_it_goes_down),
        APP_TEST(the_right_stick_aims_while_the_left_one_steers),
        APP_TEST(a_swipe_is_a_slice),
        APP_TEST(a_tap_keeps_the_way_of_a_slow_drag_that_has_just_ended),
        APP_TEST(after_any_cuts_the_mouse_reaches_every_corner),
        APP_TEST(the_guide_shows_just_what_will_happen),
        APP_TEST(the_collision_view_forecasts_nothing_while_a_cut_is_aimed),
        APP_TEST(hints_name_the_device_that_flies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
