#include "driver.h"

static void options_are_remembered(void **state) {
    driver *self = *state;
    driver_choose(self, "OPTIONS");
    driver_choose(self, "SCALING");
    driver_choose(self, "SHAKE");
    driver_click(self, "HIGH CONTRAST");
    driver_go_to(self, "MUSIC");
    driver_tap(self, SDL_SCANCODE_LEFT);
    control effects = driver_find(self, "EFFECTS");
    hl_box bar = control_value_box(&effects);
    driver_click_at(self, (hl_point){bar.x + 25, box_center(bar).y}, SDL_BUTTON_LEFT);
    driver_tap(self, SDL_SCANCODE_F11);
    driver_restart(self);
    const settings *options = &self->game->data.options;
    assert_true(options->fullscreen && !options->fitted && !options->shake &&
                options->high_contrast);
    assert_true(options->music_volume == 50 && options->effects_volume == 30);
    assert_true(SDL_GetWindowFlags(self->game->display.handle) & SDL_WINDOW_FULLSCREEN);
}

static void alt_enter_is_fullscreen_and_not_a_choice(void **state) {
    driver *self = *state;
    driver_send(self,
                (SDL_Event){.key = {.type = SDL_KEYDOWN,
                                    .keysym = {SDL_SCANCODE_RETURN, SDLK_RETURN, KMOD_LALT, 0}}});
    assert_true(self->game->data.options.fullscreen);
    assert_screen(self, SCREEN_TITLE);
}

static void a_remapped_key_steers_by_its_position(void **state) {
    driver *self = *state;
    driver_choose(self, "OPTIONS");
    driver_choose(self, "CONTROLS");
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_tap(self, SDL_SCANCODE_F3);
    driver_tap(self, SDL_SCANCODE_I);
    assert_true(driver_is_on(self, "I"));
    driver_restart(self);
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_key(self, SDL_SCANCODE_UP, true);
    driver_wait(self, 20);
    assert_int_equal(driver_view(self).last_command.y, 0);
    /* As on a Dvorak keyboard. */
    driver_send(
        self, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {SDL_SCANCODE_I, SDLK_c, 0, 0}}});
    driver_wait(self, 20);
    assert_int_equal(driver_view(self).last_command.y, -COMMAND_FULL_TILT);
}

static void options_opened_from_the_pause_leave_the_run_alone(void **state) {
    driver *self = *state;
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 500);
    uint64_t hash = game_hash(driver_game(self));
    driver_tap(self, SDL_SCANCODE_P);
    driver_choose(self, "OPTIONS");
    driver_wait(self, 500);
    driver_choose(self, "CONTROLS");
    driver_wait(self, 500);
    for (int i = 0; i < 3; i++) {
        driver_tap(self, SDL_SCANCODE_ESCAPE);
    }
    assert_screen(self, SCREEN_PLAY);
    assert_int_equal(game_hash(driver_game(self)), hash);
}

static void a_bad_setting_is_shown_to_the_player(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "settings.ini", "shake = no\nmusic_volume = 0.5\n");
    driver_restart(self);
    assert_non_null(SDL_strstr(self->game->messages.texts[0], "line 2: music_volume = \"0.5\""));
    assert_false(self->game->data.options.shake);
}

static void options_are_reset_at_the_second_asking_and_keys_stay(void **state) {
    driver *self = *state;
    scratch_write(&self->place, "settings.ini", "shake = no\ndead_zone = 40\nkey_up = I\n");
    driver_restart(self);
    const settings *options = &self->game->data.options;
    driver_choose(self, "OPTIONS");
    driver_choose(self, "RESET");
    assert_false(options->shake);
    driver_choose(self, "ONCE MORE");
    assert_true(scratch_mentions(&self->place, "settings.ini",
                                 "shake = yes\ndead_zone = 20\nkey_up = I\n"));
}

static int count_ink(const driver *self, uint32_t ink) {
    int count = 0;
    for (int i = 0; i < FRAME_WIDTH * FRAME_HEIGHT; i++) {
        count += self->game->frame->pixels[i] == ink;
    }
    return count;
}

static void an_action_that_is_left_without_a_key_is_pointed_out(void **state) {
    driver *self = *state;
    driver_choose(self, "OPTIONS");
    driver_choose(self, "CONTROLS");
    assert_int_equal(count_ink(self, INK_ALARM), 0);
    driver_go_to(self, "SPACE");
    driver_tap(self, SDL_SCANCODE_DELETE);
    driver_wait(self, 0);
    assert_true(count_ink(self, INK_ALARM) > 100);
}

static void f1_does_nothing_while_a_key_is_being_bound(void **state) {
    driver *self = *state;
    driver_choose(self, "OPTIONS");
    driver_choose(self, "CONTROLS");
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_tap(self, SDL_SCANCODE_F1);
    assert_false(self->game->debug.shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        APP_TEST(options_are_remembered),
        APP_TEST(alt_enter_is_fullscreen_and_not_a_choice),
        APP_TEST(a_remapped_key_steers_by_its_position),
        APP_TEST(options_opened_from_the_pause_leave_the_run_alone),
        APP_TEST(a_bad_setting_is_shown_to_the_player),
        APP_TEST(options_are_reset_at_the_second_asking_and_keys_stay),
        APP_TEST(an_action_that_is_left_without_a_key_is_pointed_out),
        APP_TEST(f1_does_nothing_while_a_key_is_being_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
