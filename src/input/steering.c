#include "input/steering.h"

enum { FULL_ZONE = 31000 };

hl_point steering_stick_tilt(hl_point stick, int dead_zone) {
    double length = SDL_sqrt((double)stick.x * stick.x + (double)stick.y * stick.y);
    if (length <= dead_zone) {
        return (hl_point){0, 0};
    }
    double share = SDL_min(1.0, (length - dead_zone) / (FULL_ZONE - dead_zone));
    double scale = share * COMMAND_FULL_TILT / length;
    return (hl_point){(int)SDL_floor(stick.x * scale + 0.5), (int)SDL_floor(stick.y * scale + 0.5)};
}

/* Of two opposite keys the later wins: a hand rolls from one to the next. */
static int axis_tilt(const buttons *held, const bindings *controls, action less, action more) {
    bool wants_less = buttons_ask_for(held, controls, less);
    bool wants_more = buttons_ask_for(held, controls, more);
    if (wants_less && wants_more) {
        wants_less = held->pressed_as[less] > held->pressed_as[more];
    }
    return wants_less ? -COMMAND_FULL_TILT : wants_more ? COMMAND_FULL_TILT : 0;
}

static hl_point take_tilt(input *self, const bindings *controls, hl_box hull) {
    const buttons *held = &self->buttons;
    hl_point tilt = {axis_tilt(held, controls, ACTION_LEFT, ACTION_RIGHT),
                     axis_tilt(held, controls, ACTION_UP, ACTION_DOWN)};
    if (tilt.x == 0 && tilt.y == 0) {
        hl_point stick = {held->axes[SDL_CONTROLLER_AXIS_LEFTX],
                          held->axes[SDL_CONTROLLER_AXIS_LEFTY]};
        tilt = steering_stick_tilt(stick, held->dead_zone);
    }
    if (tilt.x == 0 && tilt.y == 0) {
        return aim_tilt(&self->aim, hull);
    }
    aim_give_way(&self->aim, self->pointers.mouse);
    return tilt;
}

command steering_take_command(input *self, const bindings *controls, hl_box hull) {
    buttons *held = &self->buttons;
    hl_point tilt = take_tilt(self, controls, hull);
    bool fire_is_down = buttons_ask_for(held, controls, ACTION_FIRE) || self->aim.triggers != 0;
    /* Fire acts on going down, so a second tap first needs a tick of being up. */
    bool tapped_again = self->firing && held->tapped[ACTION_FIRE];
    bool fire = (self->firing || held->tapped[ACTION_FIRE]) && fire_is_down && !tapped_again;
    command made = {(int8_t)tilt.x, (int8_t)tilt.y, buttons_ask_for(held, controls, ACTION_FOCUS),
                    fire, false};
    steering_forget_taps(self);
    self->firing = fire;
    held->tapped[ACTION_FIRE] = tapped_again;
    return made;
}

void steering_take_pointer(input *self, const input_event *pointer, steered_ship ship,
                           bool on_trigger) {
    self->buttons.tapped[ACTION_FIRE] |= aim_take(&self->aim, pointer, ship, on_trigger);
}

void steering_forget_taps(input *self) {
    SDL_zeroa(self->buttons.tapped);
    self->firing = false;
}

void steering_start_afresh(input *self) {
    steering_forget_taps(self);
    self->aim = (aim){.mouse_rested_at = self->pointers.mouse};
}
