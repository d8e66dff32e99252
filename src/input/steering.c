#include "input/steering.h"

enum { DEAD_ZONE = 7000, FULL_ZONE = 31000 };

hl_point steering_stick_tilt(hl_point stick) {
    double length = SDL_sqrt((double)stick.x * stick.x + (double)stick.y * stick.y);
    if (length <= DEAD_ZONE) {
        return (hl_point){0, 0};
    }
    double share = SDL_min(1.0, (length - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE));
    double scale = share * COMMAND_FULL_TILT / length;
    return (hl_point){(int)SDL_floor(stick.x * scale + 0.5), (int)SDL_floor(stick.y * scale + 0.5)};
}

command steering_take_command(input *self, const bindings *controls) {
    buttons *held = &self->buttons;
    int x = buttons_ask_for(held, controls, ACTION_RIGHT) -
            buttons_ask_for(held, controls, ACTION_LEFT);
    int y =
        buttons_ask_for(held, controls, ACTION_DOWN) - buttons_ask_for(held, controls, ACTION_UP);
    hl_point tilt = {x * COMMAND_FULL_TILT, y * COMMAND_FULL_TILT};
    if (x == 0 && y == 0) {
        tilt = steering_stick_tilt((hl_point){held->axes[SDL_CONTROLLER_AXIS_LEFTX],
                                              held->axes[SDL_CONTROLLER_AXIS_LEFTY]});
    }
    /* Fire acts on going down, so a second tap first needs a tick of being up. */
    bool tapped_again = self->firing && held->tapped[ACTION_FIRE];
    bool fire = (self->firing || held->tapped[ACTION_FIRE]) &&
                buttons_ask_for(held, controls, ACTION_FIRE) && !tapped_again;
    command made = {(int8_t)tilt.x, (int8_t)tilt.y, buttons_ask_for(held, controls, ACTION_FOCUS),
                    fire, false};
    steering_forget_taps(self);
    self->firing = fire;
    held->tapped[ACTION_FIRE] = tapped_again;
    return made;
}

void steering_forget_taps(input *self) {
    SDL_zeroa(self->buttons.tapped);
    self->firing = false;
}
