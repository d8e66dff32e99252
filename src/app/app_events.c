#include "app/app_events.h"

#include "app/app.h"
#include "app/opening.h"
#include "app/screens/hints.h"
#include "app/screens/screen_input.h"
#include "app/screens/screens.h"
#include "app/sharing.h"

static void interrupt(app *self) {
    input_release_all(&self->devices);
    screen_interrupt(self->top);
}

static void change_window(app *self, const SDL_WindowEvent *incoming) {
    self->needs_drawing = true;
    switch (incoming->event) {
    case SDL_WINDOWEVENT_ENTER:
    case SDL_WINDOWEVENT_MOVED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        self->window_moved_at = self->now;
        break;
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        self->minimised = true;
        interrupt(self);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        self->unfocused = true;
        interrupt(self);
        break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        self->unfocused = self->minimised = false;
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        self->minimised = false;
        break;
    default:
        break;
    }
}

static void take_screenshot(app *self) {
    /* Without the notices. */
    self->top->kind->draw(self->top, (ui_context){self->frame, self->face});
    sharing_save_screenshot(self);
    audio_play(self->sound, AUDIO_CUE_CONFIRM);
}

static void toggle_fullscreen(app *self) {
    self->data.options.fullscreen = !self->data.options.fullscreen;
    app_apply_options(self);
    if (!self->data.options.fullscreen) {
        screen_interrupt(self->top);
    }
}

/* True if no screen needs to hear of it. */
static bool take_global_key(app *self, const input_event *key) {
    bool fullscreen = input_is_key(key, SDL_SCANCODE_F11) ||
                      (input_is_key(key, SDL_SCANCODE_RETURN) && (key->modifiers & KMOD_ALT));
    bool screenshot = input_is_key(key, SDL_SCANCODE_F12);
    bool paste = key->letter == SDLK_v && (key->modifiers & (KMOD_CTRL | KMOD_GUI)) &&
                 !self->given.browser && self->top->kind != &SCREEN_PLAY;
    if (key->kind == INPUT_PRESS && paste) {
        opening_paste(self);
    } else if (key->kind == INPUT_PRESS && fullscreen) {
        toggle_fullscreen(self);
    } else if (key->kind == INPUT_PRESS && screenshot) {
        take_screenshot(self);
    }
    self->needs_drawing |= fullscreen || screenshot || paste;
    return fullscreen || screenshot || paste;
}

static void take_input(app *self, const input_event *event) {
    /* A page in a frame, or on a phone, is not always told that the focus is back. */
    self->unfocused &= event->kind != INPUT_PRESS && event->kind != INPUT_POINTER_DOWN;
    bool is_for_app = event->kind == INPUT_DROP &&
                      (opening_is_progress(event->path) || opening_is_challenge(event->path));
    if (take_global_key(self, event) || (!is_for_app && screen_offer(self->top, event))) {
        return;
    }
    if (event->kind == INPUT_DROP) {
        opening_take(self, event->path);
    } else if (hints_is_masks(event)) {
        app_toggle_debug(self);
    } else {
        screen_work_menu(self->top, event);
    }
}

static void take_system_event(app *self, const SDL_Event *incoming) {
    switch (incoming->type) {
    case SDL_QUIT:
        self->done = true;
        break;
    case SDL_WINDOWEVENT:
        change_window(self, &incoming->window);
        break;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        window_drop_texture(&self->display);
        self->needs_drawing = true;
        break;
    case SDL_JOYDEVICEADDED:
        if (pads_adopt(&self->gamepads, incoming->jdevice.which)) {
            app_tell(self,
                     "Joystick: button 1 cuts and chooses. Options → Controls binds the rest.",
                     false);
        }
        break;
    case SDL_CONTROLLERDEVICEADDED:
        pads_add(&self->gamepads, incoming->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_remove(&self->gamepads, incoming->cdevice.which)) {
            notices_add(&self->messages, "Gamepad unplugged", false);
            self->devices.last_device = self->devices.last_with_buttons = DEVICE_KEYBOARD;
            interrupt(self);
        }
        break;
    default:
        break;
    }
}

void app_handle(app *self, const SDL_Event *incoming, int64_t when) {
    app_advance(self, when);
    viewport place = window_viewport(&self->display);
    input_event event;
    device before = self->devices.last_device;
    if (input_take(&self->devices, &self->data.options.controls, &place, incoming, &event)) {
        self->needs_drawing |= self->devices.last_device != before;
        take_input(self, &event);
    } else {
        take_system_event(self, incoming);
    }
}

void app_take_events(app *self, int64_t when) {
    SDL_Event incoming;
    while (window_poll(&incoming)) {
        app_handle(self, &incoming, when);
        if (incoming.type == SDL_DROPFILE || incoming.type == SDL_DROPTEXT) {
            SDL_free(incoming.drop.file);
        }
    }
}
