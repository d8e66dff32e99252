#include "driver.h"

#include "app/play/flight.h"
#include "app/screens/draw/toolbar.h"
#include "game/catalog.h"
#include "game/pilot.h"

enum { STEP_MS = 20, SEED = 3 };

int driver_set_up(void **state) {
    driver *self = *state = SDL_calloc(1, sizeof *self);
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    scratch_create(&self->place);
    /* The file picker opens there, and not among anyone's own files. */
    SDL_setenv("HOME", self->place.folder, 1);
    SDL_setenv("USERPROFILE", self->place.folder, 1);
    self->given = (arguments){.data_dir = self->place.folder, .has_seed = true, .seed = SEED};
    driver_restart(self);
    return 0;
}

int driver_tear_down(void **state) {
    driver *self = *state;
    app_destroy(self->game);
    SDL_Quit();
    scratch_remove(&self->place);
    SDL_free(self);
    return 0;
}

void driver_restart(driver *self) {
    app_destroy(self->game);
    self->game = app_create(&self->given);
    if (!self->game) {
        fail_msg("%s", SDL_GetError());
        return;
    }
    self->game->dice = (uint64_t)self->now;
    if (self->given.has_seed && !self->given.stage && !self->plays_voyage &&
        !self->game->top->below) {
        self->game->choices.play = mode_of_stage(catalog_classic());
        screen_switch(self->game, &SCREEN_TITLE, NULL);
    }
    SDL_PumpEvents();
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    app_advance(self->game, self->now);
}

void driver_wait(driver *self, int milliseconds) {
    for (SDL_Event queued; window_poll(&queued);) {
        driver_send(self, queued);
        if (queued.type == SDL_DROPFILE) {
            SDL_free(queued.drop.file);
        }
    }
    for (; milliseconds > 0; milliseconds -= STEP_MS) {
        self->now += INT64_C(1000) * int_min(milliseconds, STEP_MS);
        app_advance(self->game, self->now);
    }
    app_draw(self->game);
}

void driver_send(driver *self, SDL_Event sent) {
    app_handle(self->game, &sent, self->now);
}

void driver_key(driver *self, SDL_Scancode key, bool down) {
    driver_send(self, (SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                          .state = down,
                                          .keysym = {key, SDL_GetKeyFromScancode(key), 0, 0}}});
}

void driver_tap(driver *self, SDL_Scancode key) {
    driver_key(self, key, true);
    driver_key(self, key, false);
}

void driver_write(driver *self, const char *text) {
    SDL_Event sent = {.type = SDL_TEXTINPUT};
    assert_true(SDL_IsTextInputActive());
    SDL_strlcpy(sent.text.text, text, sizeof sent.text.text);
    driver_send(self, sent);
}

void driver_window(driver *self, SDL_WindowEventID what) {
    driver_send(self, (SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
}

void driver_drop(driver *self, const char *path) {
    char *copy = SDL_strdup(path);
    driver_send(self, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = copy}});
    SDL_free(copy);
}

static hl_point in_window(const driver *self, hl_point at) {
    hl_box placed = window_viewport(&self->game->display).picture;
    return (hl_point){placed.x + (2 * at.x + 1) * placed.w / (2 * FRAME_WIDTH),
                      placed.y + (2 * at.y + 1) * placed.h / (2 * FRAME_HEIGHT)};
}

void driver_point_at(driver *self, hl_point at) {
    at = in_window(self, at);
    driver_send(self, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = at.x, .y = at.y}});
}

void driver_press_at(driver *self, hl_point at, Uint8 button, bool down) {
    at = in_window(self, at);
    driver_send(self, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                             .button = button,
                                             .x = at.x,
                                             .y = at.y}});
}

void driver_click_at(driver *self, hl_point at, Uint8 button) {
    driver_point_at(self, at);
    driver_press_at(self, at, button, true);
    driver_press_at(self, at, button, false);
}

void driver_touch(driver *self, SDL_EventType type, int finger, hl_point at) {
    hl_point size = window_viewport(&self->game->display).drawable;
    at = in_window(self, at);
    driver_send(self, (SDL_Event){.tfinger = {.type = type,
                                              .fingerId = 100 + finger,
                                              .x = ((float)at.x + 0.5F) / (float)size.x,
                                              .y = ((float)at.y + 0.5F) / (float)size.y}});
}

void driver_touch_at(driver *self, hl_point at) {
    driver_touch(self, SDL_FINGERDOWN, 0, at);
    driver_touch(self, SDL_FINGERUP, 0, at);
    driver_wait(self, 1);
}

control driver_find(driver *self, const char *words) {
    menu items;
    screen_lay_out(self->game->top, &items);
    for (int i = 0; i < items.count; i++) {
        if (SDL_strstr(items.controls[i].name.text, words) ||
            SDL_strstr(items.controls[i].value.text, words)) {
            return items.controls[i];
        }
    }
    fail_msg("the screen has no item \"%s\"", words);
    return (control){0};
}

bool driver_is_on(driver *self, const char *words) {
    menu items;
    screen_lay_out(self->game->top, &items);
    return driver_find(self, words).id == menu_find(&items, self->game->top->selected)->id;
}

static SDL_Scancode key_towards(driver *self, const char *words) {
    menu items;
    screen_lay_out(self->game->top, &items);
    hl_box from = menu_find(&items, self->game->top->selected)->box;
    hl_box to = driver_find(self, words).box;
    return to.y != from.y  ? SDL_SCANCODE_DOWN
           : to.x > from.x ? SDL_SCANCODE_RIGHT
                           : SDL_SCANCODE_LEFT;
}

void driver_go_to(driver *self, const char *words) {
    for (int presses = 0; !driver_is_on(self, words); presses++) {
        assert_true(presses < MENU_CAPACITY);
        driver_tap(self, key_towards(self, words));
    }
}

/* A person reads a warning before they agree to it. */
static control find_and_read(driver *self, const char *words) {
    if (driver_find(self, words).is_final) {
        driver_wait(self, 600);
    }
    return driver_find(self, words);
}

void driver_choose(driver *self, const char *words) {
    find_and_read(self, words);
    driver_go_to(self, words);
    driver_tap(self, SDL_SCANCODE_RETURN);
    driver_wait(self, 0);
}

void driver_click(driver *self, const char *words) {
    driver_click_at(self, box_center(find_and_read(self, words).box), SDL_BUTTON_LEFT);
    driver_wait(self, 0);
}

void driver_touch_on(driver *self, const char *words) {
    driver_touch_at(self, box_center(find_and_read(self, words).box));
}

void driver_await_work(driver *self) {
    while (self->game->top->kind->saves_for_itself) {
        driver_wait(self, 1);
    }
}

void driver_count_in(driver *self) {
    driver_wait(self, COUNT_IN_STEPS * COUNT_IN_STEP_MS);
}

bool driver_was_told(const driver *self, const char *words) {
    bool told = false;
    for (int i = 0; i < self->game->messages.count; i++) {
        told |= SDL_strstr(self->game->messages.texts[i], words) != NULL;
    }
    return told;
}

void driver_crash(driver *self) {
    for (int steps = 0; driver_is_at(self, &SCREEN_PLAY); steps++) {
        assert_true(steps < 600000 / STEP_MS);
        self->now += INT64_C(1000) * STEP_MS;
        app_advance(self->game, self->now);
    }
    assert_screen(self, SCREEN_RESULTS);
    driver_wait(self, 1000);
}

void driver_fly_well(driver *self) {
    session *run = driver_session(self);
    pilot *flier = pilot_create(game_kit_of(run->game), PILOT_EXPERT);
    /* A copy goes a tick ahead, so that the last one is left to the screen, which ends the run. */
    game_state *ahead = game_create(game_kit_of(run->game));
    game_copy(ahead, run->game);
    while (!game_is_over(ahead)) {
        const command next = pilot_command(flier, ahead);
        game_tick(ahead, next);
        if (!game_is_over(ahead)) {
            session_tick(run, next, &self->game->data);
        }
    }
    game_destroy(ahead);
    pilot_destroy(flier);
    driver_crash(self);
}

void driver_give_title(driver *self, const char *title) {
    driver_choose(self, "TITLE");
    for (int i = 0; i < MAP_TITLE_SIZE; i++) {
        driver_tap(self, SDL_SCANCODE_BACKSPACE);
    }
    driver_write(self, title);
    driver_choose(self, "DONE");
}

void driver_use_tool(driver *self, int tool) {
    menu tools = {.count = 0};
    toolbar_lay_out(&tools);
    assert_screen(self, SCREEN_DRAW);
    driver_touch_at(self, box_center(menu_find(&tools, tool)->box));
    driver_wait(self, tool == TOOL_LEFT || tool == TOOL_RIGHT ? 300 : 0);
}

void driver_stroke(driver *self, hl_point from, hl_point to) {
    driver_touch(self, SDL_FINGERDOWN, 0, from);
    driver_touch(self, SDL_FINGERMOTION, 0, to);
    driver_touch(self, SDL_FINGERUP, 0, to);
}

void driver_fly(driver *self, const char *stage_name) {
    self->given.stage = stage_name;
    driver_restart(self);
    assert_screen(self, SCREEN_PLAY);
}

void driver_play(driver *self) {
    assert_true(screen_switch(self->game, &SCREEN_PLAY, &self->game->choices.play));
}

bool driver_is_at(const driver *self, const screen_kind *kind) {
    return self->game->top->kind == kind;
}

session *driver_session(const driver *self) {
    assert_ptr_equal(screen_lowest(self->game)->kind, &SCREEN_PLAY);
    return screen_lowest(self->game)->state;
}

game_state *driver_game(const driver *self) {
    return driver_session(self)->game;
}

game_view driver_view(const driver *self) {
    return game_view_of(driver_game(self));
}

/* A viewer's state begins with it. */
playback *driver_playback(const driver *self) {
    assert_screen(self, SCREEN_VIEWER);
    return self->game->top->state;
}
