#include "input/input.h"

static bool take_drop(const SDL_Event *incoming, input_event *made) {
    bool is_file = incoming->type == SDL_DROPFILE;
    *made = input_event_of(is_file ? INPUT_DROP : INPUT_DROP_BEGIN, DEVICE_MOUSE);
    made->path = is_file ? incoming->drop.file : NULL;
    return is_file || incoming->type == SDL_DROPBEGIN;
}

/* Whoever flies with the mouse may cut, creep or show the masks with the other hand. */
static bool helps_mouse(const input *self, const input_event *press) {
    return self->last_device == DEVICE_MOUSE && self->target.follows_mouse &&
           press->source == DEVICE_KEYBOARD &&
           (press->action == ACTION_FIRE || press->intent == INTENT_NONE) &&
           press->action != ACTION_PAUSE;
}

static void take_up(input *self, device source) {
    self->last_device = source;
    self->last_with_buttons = (int)source < BOUND_DEVICES ? source : self->last_with_buttons;
    self->mouse_left_at = self->pointers.mouse;
}

bool input_take(input *self, const bindings *controls, const viewport *place,
                const SDL_Event *incoming, input_event *made) {
    if (buttons_take(&self->buttons, controls, incoming, made)) {
        if (made->kind == INPUT_PRESS && !helps_mouse(self, made)) {
            take_up(self, made->source);
        }
        return true;
    }
    if (pointers_take(&self->pointers, place, incoming, made)) {
        bool is_knock = made->source == DEVICE_MOUSE && made->kind == INPUT_POINTER_MOVE &&
                        !pointer_has_left(self->mouse_left_at, made->at);
        if (!is_knock) {
            take_up(self, made->source);
        }
        return true;
    }
    if (incoming->type == SDL_TEXTINPUT) {
        *made = input_event_of(INPUT_TEXT, DEVICE_KEYBOARD);
        made->text = incoming->text.text;
        return true;
    }
    return take_drop(incoming, made);
}

void input_release_all(input *self) {
    *self = (input){.buttons = {.dead_zone = self->buttons.dead_zone, .pad = self->buttons.pad},
                    .pointers.mouse = self->pointers.mouse,
                    .target.mouse_rested_at = self->pointers.mouse,
                    .aim = {.is_held = self->aim.is_held, .way = self->aim.way},
                    .mouse_left_at = self->mouse_left_at,
                    .last_device = self->last_device,
                    .last_with_buttons = self->last_with_buttons,
                    .for_thumbs = self->for_thumbs};
}

bool input_settle(input *self) {
    bool changes = self->for_thumbs != (self->last_device == DEVICE_FINGER) &&
                   !pointers_are_down(&self->pointers);
    self->for_thumbs ^= changes;
    return changes;
}
