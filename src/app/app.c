#include "app/screen.h"
#include "base/error.h"

static void tell_player(void *context, const char *message) {
    screen_report(context, message);
}

static bool load(app *self) {
    self->pictures = art_load(rules_current(), self->given.assets);
    self->face = self->pictures ? font_load(self->given.assets) : NULL;
    self->stage = self->face ? scene_create(self->pictures, self->face) : NULL;
    self->frame = self->stage ? canvas_create(FRAME_WIDTH, FRAME_HEIGHT) : NULL;
    if (!self->frame) {
        return false;
    }
    self->game = self->run.game = game_create(art_shapes(self->pictures));
    self->attract = (demo){.game = self->game, .stage = self->stage};
    if (!self->game) {
        SDL_OutOfMemory();
        return false;
    }
    return true;
}

static bool open_first_screen(app *self) {
    const arguments *given = &self->given;
    title_open(self);
    if (given->task == TASK_LAB) {
        return playground_open(self, given->images[0], given->images[1]);
    }
    return given->task != TASK_REPLAY || viewer_open_file(self, given->replay);
}

app *app_create(const arguments *given) {
    app *self = SDL_calloc(1, sizeof *self);
    if (!self) {
        SDL_OutOfMemory();
        return NULL;
    }
    self->given = *given;
    self->debug = given->debug;
    self->practice_speed = FULL_SPEED;
    self->rebinding = NO_ITEM;
    self->host_time = -1;
    /* A bad file is refused before any window flashes up. */
    if (!load(self) || !open_first_screen(self) || !window_open(&self->display, given->assets)) {
        error_text cause = error_keep();
        app_destroy(self);
        SDL_SetError("%s", cause.text);
        return NULL;
    }
    store_open(&self->data, given->data_dir, (listener){tell_player, self});
    self->display.fitted = self->data.options.fitted;
    window_set_fullscreen(&self->display, self->data.options.fullscreen);
    if (art_is_replaced(self->pictures)) {
        notices_add(&self->messages, "Replaced art: runs stay off the score tables.", true);
    }
    return self;
}

void app_destroy(app *self) {
    if (!self) {
        return;
    }
    play_finish(self);
    while (self->depth > 0) {
        screen_pop(self);
    }
    session_release(&self->run);
    store_close(&self->data);
    pads_stop(&self->gamepads);
    audio_close(self->sound);
    window_close(&self->display);
    demo_rest(&self->attract);
    game_destroy(self->game);
    canvas_destroy(self->frame);
    scene_destroy(self->stage);
    font_destroy(self->face);
    art_destroy(self->pictures);
    SDL_free(self);
}

void app_finish_starting(app *self) {
    const settings *options = &self->data.options;
    self->sound = audio_open();
    audio_set_volumes(self->sound, options->music_volume, options->effects_volume);
    pads_start(&self->gamepads);
    /* A file that is there from the start is one that people can find and edit. */
    if (self->data.lacks_settings) {
        store_save_settings(&self->data);
    }
}

static bool is_over_demo(const app *self) {
    return self->screens[0].kind == &SCREEN_TITLE;
}

static bool is_moving(const app *self) {
    const screen *kind = screen_shown(self)->kind;
    return !self->minimised && (kind->is_moving ? kind->is_moving(self) : is_over_demo(self));
}

/* In flight they wait, or one could hide a rock. */
static bool shows_notices(const app *self) {
    return !screen_is(self, &SCREEN_PLAY) || self->run.held;
}

static audio_scene sound_scene(const app *self) {
    if (self->minimised) {
        return AUDIO_PAUSED;
    }
    if (screen_is(self, &SCREEN_VIEWER)) {
        return self->watching.paused ? AUDIO_PAUSED : AUDIO_PLAY;
    }
    if (screen_is(self, &SCREEN_PLAY)) {
        return self->run.held ? AUDIO_PAUSED : AUDIO_PLAY;
    }
    if (screen_is(self, &SCREEN_RESULTS)) {
        return self->game->run.crashed ? AUDIO_PLAY : AUDIO_MENU;
    }
    /* The options play a tune, so that its volume can be judged. */
    return screen_is(self, &SCREEN_PAUSE) ? AUDIO_PAUSED : AUDIO_MENU;
}

void app_advance(app *self, int64_t until) {
    int64_t passed = self->host_time < 0 ? 0 : until - self->host_time;
    passed = SDL_clamp(passed, 0, LONGEST_STEP_MICROSECONDS);
    self->host_time = SDL_max(self->host_time, until);
    audio_set_scene(self->sound, sound_scene(self));
    if (self->minimised || passed == 0) {
        return;
    }
    self->now += passed;
    self->needs_drawing |= shows_notices(self) && notices_advance(&self->messages, passed);
    self->needs_drawing |= is_moving(self);
    press repeat;
    if (input_repeat(&self->devices, passed, &repeat)) {
        screen_take_press(self, repeat);
    }
    const screen *kind = screen_top(self)->kind;
    if (kind->advance) {
        kind->advance(self, passed);
    } else if (!kind->is_moving && is_over_demo(self)) {
        demo_advance(&self->attract, passed);
    }
}

void app_draw(app *self) {
    pen with = {self->frame, self->face};
    screen_top(self)->kind->draw(self, with);
    if (shows_notices(self)) {
        notices_draw(&self->messages, with);
    }
    SDL_ShowCursor(self->mouse_is_leading || !screen_is(self, &SCREEN_PLAY));
    self->needs_drawing = false;
}

bool app_is_idle(const app *self) {
    return !is_moving(self) && self->devices.holding.intent == INTENT_NONE;
}
