#include "app/state.h"

#include "base/box.h"
#include "base/random.h"

#include <stdio.h>

enum { DAY_MILLISECONDS = 24 * 60 * 60 * 1000 };

int app_milliseconds_since(const app *self, int64_t then) {
    int64_t passed = (self->now - then) / 1000;
    /* Animations go on, and an int holds it. */
    return (int)(passed < DAY_MILLISECONDS ? passed : DAY_MILLISECONDS + passed % DAY_MILLISECONDS);
}

bool app_mouse_is_resting(const app *self, const input_event *event) {
    enum { SETTLING_MS = 200 };
    return event->source == DEVICE_MOUSE && event->kind == INPUT_POINTER_MOVE &&
           app_milliseconds_since(self, self->window_moved_at) <= SETTLING_MS;
}

bool app_has_just_confirmed(const app *self) {
    enum { DOUBLE_CLICK_MS = 500 };
    return app_milliseconds_since(self, self->confirmed_at) < DOUBLE_CLICK_MS;
}

bool app_repeats_choice(const app *self, const input_event *event) {
    return app_has_just_confirmed(self) &&
           (event->kind == INPUT_POINTER_DOWN
                ? box_holds(self->confirmed_box, event->at)
                : event->kind == INPUT_PRESS && event->intent == INTENT_CONFIRM);
}

void app_tell(app *self, const char *message, bool is_trouble) {
    notices_add(&self->messages, message, is_trouble);
    self->needs_drawing = true;
}

void app_report(app *self, const char *message) {
    fprintf(stderr, "hairline: %s\n", message);
    app_tell(self, message, true);
}

void app_obey_options(app *self) {
    const settings *options = &self->data.options;
    self->display.fitted = options->fitted;
    self->devices.buttons.dead_zone = options->dead_zone * SDL_JOYSTICK_AXIS_MAX / 100;
    window_set_fullscreen(&self->display, options->fullscreen);
    audio_set_volumes(self->sound, options->music_volume, options->effects_volume);
}

void app_apply_options(app *self) {
    app_obey_options(self);
    store_save_settings(&self->data);
}

/* Its tools go with it, or a run could be left standing with no key in sight. */
void app_toggle_debug(app *self) {
    self->debug = (debug_view){.shown = !self->debug.shown};
    self->needs_drawing = true;
}

hl_box app_room(const app *self) {
    return scene_room(self->scene, self->debug.shown);
}

scene_options app_scene_options(const app *self) {
    const settings *options = &self->data.options;
    return (scene_options){.high_contrast = options->high_contrast, .shake = options->shake};
}

uint64_t app_next_seed(app *self) {
    /* Short enough to pass on to a friend. */
    enum { LARGEST = 999999999 };
    return self->choices.has_seed ? self->choices.seed
                                  : (uint64_t)random_between(&self->dice, 0, LARGEST);
}
