#include "input/steering.h"

#include "base/box.h"

/* A stick that is tilted less does not aim. */
enum { FULL_ZONE = 31000, LEAST_AIMING_TILT = 5 };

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

static hl_point stick_tilt(const buttons *held, SDL_GameControllerAxis x,
                           SDL_GameControllerAxis y) {
    return steering_stick_tilt((hl_point){held->axes[x], held->axes[y]}, held->dead_zone);
}

static hl_point pushed_tilt(const buttons *held, const bindings *controls) {
    hl_point keys = {axis_tilt(held, controls, ACTION_LEFT, ACTION_RIGHT),
                     axis_tilt(held, controls, ACTION_UP, ACTION_DOWN)};
    return aim_is_none(keys)
               ? stick_tilt(held, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY)
               : keys;
}

static hl_point pushed_way(const buttons *held, const bindings *controls) {
    hl_point right =
        aim_way_of(stick_tilt(held, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY),
                   LEAST_AIMING_TILT);
    return aim_is_none(right) ? aim_way_of(pushed_tilt(held, controls), LEAST_AIMING_TILT) : right;
}

static hl_point take_tilt(input *self, const bindings *controls, hl_box hull) {
    hl_point tilt = pushed_tilt(&self->buttons, controls);
    if (aim_is_none(tilt)) {
        tilt = target_tilt(&self->target, hull);
        aim_note_course(&self->aim, tilt);
        return tilt;
    }
    target_give_way(&self->target, self->pointers.mouse);
    SDL_zero(self->aim.course);
    return tilt;
}

static bool fire_is_down(const input *self, const bindings *controls) {
    return buttons_ask_for(&self->buttons, controls, ACTION_FIRE) || self->target.triggers != 0;
}

command steering_aimed_command(const input *self, const bindings *controls) {
    hl_point pushed = pushed_way(&self->buttons, controls);
    hl_point way = self->aim.is_held     ? self->aim.way
                   : aim_is_none(pushed) ? self->aim.course.way
                                         : pushed;
    return (command){(int8_t)way.x, (int8_t)way.y,
                     buttons_ask_for(&self->buttons, controls, ACTION_FOCUS), true, false};
}

static command take_flying_command(input *self, const bindings *controls, hl_box hull) {
    const buttons *held = &self->buttons;
    hl_point tilt = take_tilt(self, controls, hull);
    /* Fire acts on going down, so a second tap first needs a tick of being up. */
    bool fire = self->firing != held->tapped[ACTION_FIRE] && fire_is_down(self, controls);
    return (command){(int8_t)tilt.x, (int8_t)tilt.y, buttons_ask_for(held, controls, ACTION_FOCUS),
                     fire, false};
}

command steering_take_command(input *self, const bindings *controls, hl_box hull) {
    bool tapped_again = (self->firing || self->aim.is_held) && self->buttons.tapped[ACTION_FIRE];
    command made = self->aim.is_held ? steering_aimed_command(self, controls)
                                     : take_flying_command(self, controls, hull);
    if (!tapped_again) {
        SDL_zeroa(self->aim.swipes);
    }
    steering_forget_taps(self);
    self->aim.is_held = false;
    self->firing = made.fire;
    self->buttons.tapped[ACTION_FIRE] = tapped_again;
    return made;
}

bool steering_is_about_to_fire(const input *self) {
    return self->buttons.tapped[ACTION_FIRE] && !self->firing && !self->aim.is_held;
}

void steering_begin_aim(input *self, const bindings *controls) {
    command aimed = steering_aimed_command(self, controls);
    aim_begin(&self->aim, (hl_point){aimed.x, aimed.y});
    self->buttons.tapped[ACTION_FIRE] = false;
}

bool steering_hold_aim(input *self, const bindings *controls, int64_t *microseconds) {
    bool tapped_again = self->buttons.tapped[ACTION_FIRE];
    bool is_down = !tapped_again && fire_is_down(self, controls);
    int64_t spent = is_down ? SDL_min(*microseconds, AIM_LONGEST_MICROSECONDS - self->aim.held) : 0;
    aim_turn(&self->aim, pushed_way(&self->buttons, controls), spent);
    steering_forget_taps(self);
    self->buttons.tapped[ACTION_FIRE] = tapped_again;
    self->aim.held += spent;
    *microseconds -= spent;
    return is_down && self->aim.held < AIM_LONGEST_MICROSECONDS;
}

void steering_follow_jump(input *self, hl_point landing) {
    target_follow_jump(&self->target, landing, self->pointers.mouse);
    SDL_zero(self->aim.course);
}

void steering_take_pointer(input *self, const input_event *pointer, steered_ship ship,
                           bool on_trigger) {
    hl_point *swipe = &self->aim.swipes[pointer->finger];
    *swipe = point_add(*swipe, pointer->moved);
    if (target_take(&self->target, pointer, ship, on_trigger)) {
        self->buttons.tapped[ACTION_FIRE] = true;
        SDL_zeroa(self->aim.swipes);
    }
}

void steering_forget_taps(input *self) {
    SDL_zeroa(self->buttons.tapped);
    self->firing = false;
}

void steering_start_afresh(input *self) {
    steering_forget_taps(self);
    self->target = (pointer_target){.mouse_rested_at = self->pointers.mouse};
    SDL_zero(self->aim);
}
