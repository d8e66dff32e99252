#include "app/play/sketchbook.h"
#include "app/screens/hints.h"
#include "driver.h"
#include "input/steering.h"
#include "sprites/surface.h"

#if SDL_VERSION_ATLEAST(2, 24, 0)

typedef struct virtual_pad {
    driver *host;
    SDL_Joystick *joystick;
    int strongest_rumble;
} virtual_pad;

static int SDLCALL feel(void *context, Uint16 heavy, Uint16 light) {
    virtual_pad *pad = context;
    pad->strongest_rumble = int_max(pad->strongest_rumble, int_max(heavy, light));
    return 0;
}

static void tilt(virtual_pad *pad, SDL_GameControllerAxis axis, int value) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad->joystick, axis, (Sint16)value), 0);
    driver_wait(pad->host, 20);
}

/* Under Emscripten SDL would give any pad, even this one, the browser's numbering. */
static void map_in_sdl_order(SDL_Joystick *joystick) {
    char mapping[1024];
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(joystick);
    guid.data[2] = guid.data[3] = 0; /* the name's checksum, which a mapping leaves out */
    SDL_JoystickGetGUIDString(guid, mapping, sizeof mapping);
    SDL_strlcat(mapping,
                ",Virtual,a:b0,b:b1,x:b2,y:b3,back:b4,guide:b5,start:b6,leftstick:b7,"
                "rightstick:b8,leftshoulder:b9,rightshoulder:b10,dpup:b11,dpdown:b12,dpleft:b13,"
                "dpright:b14,leftx:a0,lefty:a1,rightx:a2,righty:a3,lefttrigger:a4,righttrigger:a5",
                sizeof mapping);
    assert_true(SDL_GameControllerAddMapping(mapping) >= 0);
}

static void plug_in(virtual_pad *pad, driver *host) {
    *pad = (virtual_pad){.host = host};
    pads_start(&host->game->gamepads);
    SDL_VirtualJoystickDesc description = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                           .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                           .naxes = SDL_CONTROLLER_AXIS_MAX,
                                           .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                           .userdata = pad,
                                           .Rumble = feel};
    pad->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    assert_non_null(pad->joystick);
    map_in_sdl_order(pad->joystick);
    SDL_JoystickSetVirtualAxis(pad->joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768);
    tilt(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768);
}

static void pull_out(virtual_pad *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad->joystick)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_JoystickClose(pad->joystick);
    driver_wait(pad->host, 20);
}

static void push(virtual_pad *pad, SDL_GameControllerButton button) {
    for (int down = 1; down >= 0; down--) {
        assert_int_equal(SDL_JoystickSetVirtualButton(pad->joystick, button, (Uint8)down), 0);
        driver_wait(pad->host, 20);
    }
}

static void choose(virtual_pad *pad, const char *words) {
    for (int presses = 0; !driver_is_on(pad->host, words); presses++) {
        assert_true(presses < MENU_CAPACITY);
        tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 30000);
        tilt(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    push(pad, SDL_CONTROLLER_BUTTON_A);
}

static command last_command(const driver *self) {
    return driver_view(self).last_command;
}

static void a_pad_turns_a_picture(void **state) {
    driver *self = *state;
    virtual_pad pad;
    SDL_Surface *image = image_create(100, 100);
    SDL_FillRect(image, &(SDL_Rect){30, 30, 20, 40}, 0xFFC02020);
    assert_true(image_save_png(image, scratch_path(&self->place, "logo.png")));
    SDL_FreeSurface(image);
    plug_in(&pad, self);
    driver_drop(self, scratch_path(&self->place, "logo.png"));
    choose(&pad, "TURN");
    push(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_string_equal(driver_find(self, "TURN").value.text, "UPSIDE DOWN");
    pull_out(&pad);
}

static void a_pad_gets_from_the_title_to_a_watched_score(void **state) {
    driver *self = *state;
    virtual_pad pad;
    plug_in(&pad, self);
    push(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(self, SCREEN_PLAY);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 19000);
    tilt(&pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 32767);
    assert_true(last_command(self).x == 8 && last_command(self).focus && !last_command(self).fire);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    push(&pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(self, SCREEN_PAUSE);
    push(&pad, SDL_CONTROLLER_BUTTON_START);
    driver_crash(self);
    assert_int_equal(pad.strongest_rumble, 0xFFFF);
    run_summary flown = driver_session(self)->recording.run;
    assert_true(scratch_mentions(&self->place, "scores.txt", "runs=1"));
    push(&pad, SDL_CONTROLLER_BUTTON_B);
    choose(&pad, "SCORES");
    push(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_screen(self, SCREEN_VIEWER);
    push(&pad, SDL_CONTROLLER_BUTTON_BACK);
    assert_true(self->game->debug.shown);
    driver_wait(self, flown.ticks * 1000 / TICKS_PER_SECOND + 100);
    assert_int_equal(game_hash(driver_playback(self)->game), flown.hash);
    pull_out(&pad);
}

static void a_pad_may_come_and_go_in_mid_run(void **state) {
    driver *self = *state;
    virtual_pad pad;
    driver_tap(self, SDL_SCANCODE_RETURN);
    for (int round = 0; round < 2; round++) {
        plug_in(&pad, self);
        assert_screen(self, SCREEN_PLAY);
        tilt(&pad, SDL_CONTROLLER_AXIS_LEFTY, -32768);
        assert_int_equal(last_command(self).y, -COMMAND_FULL_TILT);
        pull_out(&pad);
        assert_screen(self, SCREEN_PAUSE);
        driver_tap(self, SDL_SCANCODE_ESCAPE);
        driver_count_in(self);
        driver_wait(self, 20);
        assert_int_equal(last_command(self).y, 0);
    }
}

static void a_pad_picks_the_file_to_import(void **state) {
    driver *self = *state;
    virtual_pad pad;
    bytes exported;
    assert_int_equal(file_read(FIXTURES "/export-1.hlsave", SIZE_MAX / 2, &exported), READ_OK);
    assert_true(folder_make(scratch_path(&self->place, "archive")));
    assert_true(file_write(scratch_path(&self->place, "archive/mine.hlsave"), exported.data,
                           exported.size));
    SDL_free(exported.data);
    plug_in(&pad, self);
    driver_choose(self, "OPTIONS");
    driver_go_to(self, "IMPORT");
    for (int presses = 0; presses < 3; presses++) {
        push(&pad, SDL_CONTROLLER_BUTTON_A);
    }
    driver_wait(self, 500);
    assert_int_equal(self->game->data.tables.count, 11);
    pull_out(&pad);
}

static void a_pad_can_remap_itself(void **state) {
    driver *self = *state;
    virtual_pad pad;
    plug_in(&pad, self);
    choose(&pad, "OPTIONS");
    choose(&pad, "CONTROLS");
    push(&pad, SDL_CONTROLLER_BUTTON_A);
    push(&pad, SDL_CONTROLLER_BUTTON_B);
    assert_true(driver_is_at(self, &SCREEN_CONTROLS) && driver_is_on(self, "↑"));
    push(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    choose(&pad, "LB");
    push(&pad, SDL_CONTROLLER_BUTTON_Y);
    assert_true(scratch_mentions(&self->place, "settings.ini", "pad_focus = y, lefttrigger\n"));
    pull_out(&pad);
}

static void a_wider_dead_zone_stills_a_worn_stick_and_rumble_can_be_off(void **state) {
    driver *self = *state;
    virtual_pad pad;
    plug_in(&pad, self);
    push(&pad, SDL_CONTROLLER_BUTTON_A);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 8500);
    assert_int_equal(last_command(self).x, 1);
    push(&pad, SDL_CONTROLLER_BUTTON_START);
    choose(&pad, "OPTIONS");
    choose(&pad, "RUMBLE");
    choose(&pad, "DEAD ZONE");
    push(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    push(&pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_true(scratch_mentions(&self->place, "settings.ini", "dead_zone = 30\n"));
    push(&pad, SDL_CONTROLLER_BUTTON_B);
    push(&pad, SDL_CONTROLLER_BUTTON_B);
    pad.strongest_rumble = 0;
    driver_crash(self);
    assert_true(last_command(self).x == 0 && pad.strongest_rumble == 0);
    pull_out(&pad);
}

static void a_joystick_with_no_mapping_steers_fires_and_can_be_bound(void **state) {
    driver *self = *state;
    pads_start(&self->game->gamepads);
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_FLIGHT_STICK, 3, 6, 1);
    bool is_unmapped = !SDL_IsGameController(index); /* a browser maps everything */
    virtual_pad pad = {.host = self, .joystick = SDL_JoystickOpen(index)};
    driver_wait(self, 20);
    assert_int_equal(driver_was_told(self, "Joystick"), is_unmapped);
    if (is_unmapped) {
        choose(&pad, "OPTIONS");
        choose(&pad, "CONTROLS");
        driver_click(self, "B1");
        push(&pad, SDL_CONTROLLER_BUTTON_Y);
        driver_play(self);
        assert_string_equal(hint_for_action(self->game, ACTION_FIRE).text, "B4");
        SDL_JoystickSetVirtualHat(pad.joystick, 0, SDL_HAT_UP);
        SDL_JoystickSetVirtualButton(pad.joystick, 3, 1);
        driver_wait(self, 20);
        assert_true(last_command(self).y == -COMMAND_FULL_TILT && last_command(self).fire);
        SDL_JoystickSetVirtualHat(pad.joystick, 0, SDL_HAT_CENTERED);
        tilt(&pad, SDL_CONTROLLER_AXIS_LEFTX, 32767);
        assert_int_equal(last_command(self).x, COMMAND_FULL_TILT);
    }
    pull_out(&pad);
}

#endif

TEST(the_dead_zone_is_round) {
    for (int degrees = 0; degrees < 360; degrees += 5) {
        double x = SDL_cos(degrees * 3.14159265 / 180);
        double y = SDL_sin(degrees * 3.14159265 / 180);
        hl_point resting = steering_stick_tilt((hl_point){(int)(6900 * x), (int)(6900 * y)}, 7000);
        hl_point leaning = steering_stick_tilt((hl_point){(int)(8800 * x), (int)(8800 * y)}, 7000);
        hl_point full = steering_stick_tilt((hl_point){(int)(32767 * x), (int)(32767 * y)}, 7000);
        assert_true(resting.x == 0 && resting.y == 0);
        assert_in_range(leaning.x * leaning.x + leaning.y * leaning.y, 1, 2);
        assert_true(SDL_fabs(full.x - 15 * x) < 0.51 && SDL_fabs(full.y - 15 * y) < 0.51);
    }
}

static void a_pad_draws_undoes_flies_and_returns(void **state) {
    driver *self = *state;
    virtual_pad pad;
    plug_in(&pad, self);
    choose(&pad, "DRAW");
    driver_wait(self, 600); /* or it would be a double press */
    const drawing *page = self->game->sketch->page;
    const int before = page->stroke_count;
    SDL_JoystickSetVirtualButton(pad.joystick, SDL_CONTROLLER_BUTTON_A, 1);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTY, -32000);
    driver_wait(self, 300);
    tilt(&pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    push(&pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(page->stroke_count, before + 1);
    assert_true(page->points[page->point_count - 1].y <
                page->points[page->strokes[before].first].y - 40);
    push(&pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(page->stroke_count, before);
    push(&pad, SDL_CONTROLLER_BUTTON_Y);
    assert_screen(self, SCREEN_PLAY);
    push(&pad, SDL_CONTROLLER_BUTTON_START);
    assert_screen(self, SCREEN_DRAW);
    pull_out(&pad);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_dead_zone_is_round),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        APP_TEST(a_pad_turns_a_picture),
        APP_TEST(a_pad_gets_from_the_title_to_a_watched_score),
        APP_TEST(a_pad_may_come_and_go_in_mid_run),
        APP_TEST(a_pad_picks_the_file_to_import),
        APP_TEST(a_pad_can_remap_itself),
        APP_TEST(a_wider_dead_zone_stills_a_worn_stick_and_rumble_can_be_off),
        APP_TEST(a_joystick_with_no_mapping_steers_fires_and_can_be_bound),
#endif
        APP_TEST(a_pad_draws_undoes_flies_and_returns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
