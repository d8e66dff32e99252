#include "app/screen.h"

#include "app/process.h"

#include <stdio.h>
#include <time.h>

enum { PAGE_VEIL = 130, DAY_MILLISECONDS = 24 * 60 * 60 * 1000 };

void screen_push(app *self, const screen *kind) {
    SDL_assert_release(self->depth < SCREEN_DEPTH);
    self->screens[self->depth++] =
        (open_screen){.kind = kind, .selected = NO_ITEM, .opened_at = self->now};
    self->needs_drawing = true;
}

void screen_pop(app *self) {
    const screen *kind = screen_top(self)->kind;
    self->depth--;
    self->devices.holding.intent = INTENT_NONE;
    self->needs_drawing = true;
    if (kind->leave) {
        kind->leave(self);
        process_release_memory();
    }
}

void screen_switch(app *self, const screen *kind) {
    while (self->depth > 0) {
        screen_pop(self);
    }
    screen_push(self, kind);
}

int screen_milliseconds_since(const app *self, int64_t then) {
    int64_t passed = (self->now - then) / 1000;
    /* Animations go on, and an int holds it. */
    return (int)(passed < DAY_MILLISECONDS ? passed : DAY_MILLISECONDS + passed % DAY_MILLISECONDS);
}

void screen_lay_out(const app *self, menu *items) {
    items->count = 0;
    if (screen_shown(self)->kind->lay_out) {
        screen_shown(self)->kind->lay_out(self, items);
    }
}

void screen_draw_menu(const app *self, pen with) {
    menu items;
    screen_lay_out(self, &items);
    const menu_item *selected = menu_find(&items, screen_shown(self)->selected);
    menu_draw(&items, with, selected ? selected->id : NO_ITEM);
}

scene_view screen_view(const app *self) {
    const settings *options = &self->data.options;
    return (scene_view){.high_contrast = options->high_contrast, .shake = options->shake};
}

void screen_draw_page(app *self, pen with, hl_box box, const char *heading) {
    scene_view view = screen_view(self);
    scene_draw(self->stage, with.target, self->game, &view);
    widget_veil(with, PAGE_VEIL);
    widget_page(with, box, heading);
}

void screen_draw_hints(const app *self, pen with, const char *confirming, const char *backing) {
    hint hints[] = {
        {screen_fixed_label(self, "ENTER", SDL_CONTROLLER_BUTTON_A), confirming},
        {screen_fixed_label(self, "ESC", SDL_CONTROLLER_BUTTON_B), backing},
    };
    widget_hints(with, hints, SDL_arraysize(hints));
}

label screen_fixed_label(const app *self, const char *key, int button) {
    if (self->devices.last_device == DEVICE_KEYBOARD) {
        return label_of("%s", key);
    }
    return label_button(pads_find(&self->gamepads, self->devices.pad), button);
}

label screen_action_label(const app *self, action wanted) {
    const int *codes = self->data.options.controls.codes[self->devices.last_device][wanted];
    int code = codes[codes[0] == UNBOUND];
    return screen_fixed_label(self, label_key(self->face, code).text, code);
}

void screen_report(app *self, const char *message) {
    fprintf(stderr, "hairline: %s\n", message);
    notices_add(&self->messages, message, true);
    self->needs_drawing = true;
}

void screen_apply_options(app *self) {
    const settings *options = &self->data.options;
    self->display.fitted = options->fitted;
    window_set_fullscreen(&self->display, options->fullscreen);
    audio_set_volumes(self->sound, options->music_volume, options->effects_volume);
    store_save_settings(&self->data);
}

uint64_t screen_next_seed(const app *self) {
    if (self->given.has_seed) {
        return self->given.seed;
    }
    uint64_t mixed =
        (SDL_GetPerformanceCounter() ^ (uint64_t)time(NULL) << 32) * 0x9E3779B97F4A7C15U;
    /* Short enough to pass on to a friend. */
    return (mixed >> 32) % 1000000000;
}
