/* The events that mean the same on every screen, and the way of the others to the top one. */
#include "app/screen.h"
#include "sprites/image.h"

#include <time.h>

static void interrupt(app *self) {
    input_release_all(&self->devices);
    play_pause(self);
    self->watching.paused = true;
    self->watching.dragging = false;
    self->needs_drawing = true;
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

static void drop_file(app *self, const char *path) {
    play_pause(self);
    if (!viewer_open_file(self, path)) {
        screen_report(self, SDL_GetError());
        audio_play(self->sound, AUDIO_CUE_DENIED);
    }
}

static void take_screenshot(app *self) {
    char path[PATH_SIZE];
    label name;
    unsigned day = (unsigned)date_seed(date_from_time((int64_t)time(NULL)));
    int number = 0;
    store_path(&self->data, "screenshots", path);
    folder_make(path);
    do {
        name = label_of("screenshots/hairline-%u-%03d.png", day, ++number);
        store_path(&self->data, name.text, path);
    } while (file_exists(path));
    /* Without the notices. */
    screen_top(self)->kind->draw(self, (pen){self->frame, self->face});
    if (image_save_png(self->frame->surface, path)) {
        notices_add(&self->messages, label_of("Saved %s", name.text).text, false);
        audio_play(self->sound, AUDIO_CUE_CONFIRM);
    } else {
        screen_report(self, SDL_GetError());
    }
}

static bool take_global_key(app *self, const SDL_KeyboardEvent *key) {
    SDL_Scancode code = key->keysym.scancode;
    bool fullscreen =
        code == SDL_SCANCODE_F11 || (code == SDL_SCANCODE_RETURN && (key->keysym.mod & KMOD_ALT));
    if (fullscreen && !key->repeat) {
        self->data.options.fullscreen = !self->data.options.fullscreen;
        screen_apply_options(self);
    } else if (code == SDL_SCANCODE_F12 && !key->repeat) {
        take_screenshot(self);
    }
    self->needs_drawing = true;
    return fullscreen || code == SDL_SCANCODE_F12;
}

/* True if no screen needs to hear of it. */
static bool take_global(app *self, const SDL_Event *incoming) {
    switch (incoming->type) {
    case SDL_QUIT:
        self->done = true;
        return true;
    case SDL_KEYDOWN:
        return take_global_key(self, &incoming->key);
    case SDL_WINDOWEVENT:
        change_window(self, &incoming->window);
        return false;
    case SDL_RENDER_DEVICE_RESET:
    case SDL_RENDER_TARGETS_RESET:
        window_drop_texture(&self->display);
        self->needs_drawing = true;
        return true;
    case SDL_CONTROLLERDEVICEADDED:
        pads_add(&self->gamepads, incoming->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_remove(&self->gamepads, incoming->cdevice.which)) {
            notices_add(&self->messages, "Gamepad unplugged", false);
            self->devices.last_device = DEVICE_KEYBOARD;
            interrupt(self);
        }
        return false;
    default:
        return false;
    }
}

static void move_to_frame(app *self, Sint32 *x, Sint32 *y) {
    hl_point at = window_to_frame(&self->display, (hl_point){*x, *y});
    *x = at.x;
    *y = at.y;
    self->mouse_is_leading = true;
}

static SDL_Event in_frame(app *self, const SDL_Event *incoming) {
    SDL_Event moved = *incoming;
    if (moved.type == SDL_MOUSEMOTION) {
        SDL_MouseMotionEvent *motion = &moved.motion;
        Sint32 from_x = motion->x - motion->xrel;
        Sint32 from_y = motion->y - motion->yrel;
        move_to_frame(self, &from_x, &from_y);
        move_to_frame(self, &motion->x, &motion->y);
        motion->xrel = motion->x - from_x;
        motion->yrel = motion->y - from_y;
    } else if (moved.type == SDL_MOUSEBUTTONDOWN || moved.type == SDL_MOUSEBUTTONUP) {
        move_to_frame(self, &moved.button.x, &moved.button.y);
    }
    return moved;
}

static bool toggles_debug(const app *self, press pressed) {
    if (pressed.source == DEVICE_KEYBOARD) {
        return pressed.code == SDL_SCANCODE_F1;
    }
    return pressed.code == SDL_CONTROLLER_BUTTON_BACK && pressed.action == ACTION_COUNT &&
           self->rebinding == NO_ITEM;
}

void app_handle(app *self, const SDL_Event *incoming, int64_t when) {
    app_advance(self, when);
    if (take_global(self, incoming)) {
        return;
    }
    SDL_Event moved = in_frame(self, incoming);
    press pressed;
    bool is_press = input_handle(&self->devices, &self->data.options.controls, incoming, &pressed);
    self->mouse_is_leading &= !is_press;
    const screen *kind = screen_top(self)->kind;
    if (kind->take_event && kind->take_event(self, &moved)) {
        self->needs_drawing = true;
    } else if (incoming->type == SDL_DROPFILE) {
        drop_file(self, incoming->drop.file);
    } else if (is_press && toggles_debug(self, pressed)) {
        self->debug = !self->debug;
        self->needs_drawing = true;
        /* Its tools go with it, or a run could be left standing with no key in sight. */
        self->run.held = false;
        self->run.slowdown = 0;
    } else if (is_press) {
        screen_take_press(self, pressed);
    } else {
        screen_take_mouse(self, &moved);
    }
}
