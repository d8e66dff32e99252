#include "input/input.h"

static bool take_drop(const SDL_Event *incoming, input_event *made) {
    bool is_file = incoming->type == SDL_DROPFILE;
    *made = input_event_of(is_file ? INPUT_DROP : INPUT_DROP_BEGIN, DEVICE_MOUSE);
    made->path = is_file ? incoming->drop.file : NULL;
    return is_file || incoming->type == SDL_DROPBEGIN;
}

bool input_take(input *self, const bindings *controls, const viewport *place,
                const SDL_Event *incoming, input_event *made) {
    if (buttons_take(&self->buttons, controls, incoming, made)) {
        if (made->kind == INPUT_PRESS) {
            self->last_device = self->last_with_buttons = made->source;
        }
        return true;
    }
    if (pointers_take(&self->pointers, place, incoming, made)) {
        self->last_device = made->source;
        return true;
    }
    return take_drop(incoming, made);
}

void input_release_all(input *self) {
    *self = (input){.buttons = {.dead_zone = self->buttons.dead_zone, .pad = self->buttons.pad},
                    .pointers.mouse = self->pointers.mouse,
                    .aim.mouse_rested_at = self->pointers.mouse,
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
