#include "app/input.h"

#include "game/units.h"

enum {
    DEAD_ZONE = 7000,
    FULL_ZONE = 31000,
    /* An axis acts as a button, and has to come well back before it acts again. */
    AXIS_DOWN = 18000,
    AXIS_UP = 12000,
    REPEAT_DELAY = 350000,
    REPEAT_PERIOD = 80000,
};

static bool is_direction(intent wanted) {
    return wanted >= INTENT_UP && wanted <= INTENT_RIGHT;
}

static intent fixed_intent(device source, int code) {
    static const struct {
        device source;
        int code;
        intent intent;
    } meanings[] = {
        {DEVICE_KEYBOARD, SDL_SCANCODE_UP, INTENT_UP},
        {DEVICE_KEYBOARD, SDL_SCANCODE_DOWN, INTENT_DOWN},
        {DEVICE_KEYBOARD, SDL_SCANCODE_LEFT, INTENT_LEFT},
        {DEVICE_KEYBOARD, SDL_SCANCODE_RIGHT, INTENT_RIGHT},
        {DEVICE_KEYBOARD, SDL_SCANCODE_RETURN, INTENT_CONFIRM},
        {DEVICE_KEYBOARD, SDL_SCANCODE_KP_ENTER, INTENT_CONFIRM},
        {DEVICE_KEYBOARD, SDL_SCANCODE_SPACE, INTENT_CONFIRM},
        {DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE, INTENT_BACK},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP, INTENT_UP},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN, INTENT_DOWN},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT, INTENT_LEFT},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, INTENT_RIGHT},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_A, INTENT_CONFIRM},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_START, INTENT_CONFIRM},
        {DEVICE_PAD, SDL_CONTROLLER_BUTTON_B, INTENT_BACK},
    };
    for (size_t i = 0; i < SDL_arraysize(meanings); i++) {
        if (meanings[i].source == source && meanings[i].code == code) {
            return meanings[i].intent;
        }
    }
    return INTENT_NONE;
}

static bool announce(input *self, press made, press *pressed) {
    self->last_device = made.source;
    if (is_direction(made.intent)) {
        self->holding = made;
        self->held_microseconds = 0;
    }
    *pressed = made;
    return true;
}

static void let_go(input *self, device source, int code) {
    if (self->holding.source == source && self->holding.code == code) {
        self->holding.intent = INTENT_NONE;
    }
}

static bool change_button(input *self, const bindings *controls, device source, int code, bool down,
                          press *pressed) {
    if (code < 0 || code >= (source == DEVICE_PAD ? BUTTON_CODE_COUNT : (int)SDL_NUM_SCANCODES) ||
        (source == DEVICE_KEYBOARD && code == SDL_SCANCODE_UNKNOWN)) {
        return false;
    }
    self->held[source][code] = down;
    if (!down) {
        let_go(self, source, code);
        return false;
    }
    for (int i = 0; i < ACTION_COUNT; i++) {
        self->tapped[i] |= bindings_match(controls, source, (action)i, code);
    }
    press made = {source, code, bindings_action(controls, source, code), fixed_intent(source, code),
                  false};
    if (made.intent == INTENT_NONE && made.action <= ACTION_RIGHT) {
        made.intent = (intent)(INTENT_UP + (made.action - ACTION_UP));
    }
    return announce(self, made, pressed);
}

static bool move_stick(input *self, press *pressed) {
    int across = SDL_abs(self->stick.x);
    int along = SDL_abs(self->stick.y);
    if (int_max(across, along) < AXIS_UP) {
        self->stick_intent = INTENT_NONE;
        let_go(self, DEVICE_PAD, UNBOUND);
    }
    intent leaning = self->stick.y < 0 ? INTENT_UP : INTENT_DOWN;
    if (across > along) {
        leaning = self->stick.x < 0 ? INTENT_LEFT : INTENT_RIGHT;
    }
    if (int_max(across, along) < AXIS_DOWN || leaning == self->stick_intent) {
        return false;
    }
    self->stick_intent = leaning;
    return announce(self, (press){DEVICE_PAD, UNBOUND, ACTION_COUNT, leaning, false}, pressed);
}

static void use_pad(input *self, SDL_JoystickID pad) {
    if (pad != self->pad) {
        self->pad = pad;
        self->stick = (hl_point){0, 0};
    }
}

static bool move_axis(input *self, const bindings *controls,
                      const SDL_ControllerAxisEvent *incoming, press *pressed) {
    /* A second pad that lies about must not disturb the one in hand. */
    if (incoming->which != self->pad && SDL_abs(incoming->value) < DEAD_ZONE) {
        return false;
    }
    use_pad(self, incoming->which);
    if (incoming->axis == SDL_CONTROLLER_AXIS_LEFTX ||
        incoming->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        *(incoming->axis == SDL_CONTROLLER_AXIS_LEFTX ? &self->stick.x : &self->stick.y) =
            incoming->value;
        return move_stick(self, pressed);
    }
    bool left = incoming->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    if (!left && incoming->axis != SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return false;
    }
    int code = left ? BUTTON_LEFT_TRIGGER : BUTTON_RIGHT_TRIGGER;
    bool was_down = self->held[DEVICE_PAD][code];
    bool down = incoming->value > (was_down ? AXIS_UP : AXIS_DOWN);
    return down != was_down && change_button(self, controls, DEVICE_PAD, code, down, pressed);
}

bool input_handle(input *self, const bindings *controls, const SDL_Event *incoming,
                  press *pressed) {
    switch (incoming->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return !incoming->key.repeat &&
               change_button(self, controls, DEVICE_KEYBOARD, (int)incoming->key.keysym.scancode,
                             incoming->type == SDL_KEYDOWN, pressed);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        use_pad(self, incoming->cbutton.which);
        return change_button(self, controls, DEVICE_PAD, incoming->cbutton.button,
                             incoming->type == SDL_CONTROLLERBUTTONDOWN, pressed);
    case SDL_CONTROLLERAXISMOTION:
        return move_axis(self, controls, &incoming->caxis, pressed);
    default:
        return false;
    }
}

static int64_t repeats_after(int64_t microseconds) {
    return microseconds < REPEAT_DELAY ? 0 : 1 + (microseconds - REPEAT_DELAY) / REPEAT_PERIOD;
}

bool input_repeat(input *self, int64_t microseconds, press *pressed) {
    if (self->holding.intent == INTENT_NONE) {
        return false;
    }
    int64_t before = repeats_after(self->held_microseconds);
    self->held_microseconds += microseconds;
    *pressed = self->holding;
    pressed->repeated = true;
    return repeats_after(self->held_microseconds) > before;
}

hl_point input_stick_tilt(hl_point stick) {
    double length = SDL_sqrt((double)stick.x * stick.x + (double)stick.y * stick.y);
    if (length <= DEAD_ZONE) {
        return (hl_point){0, 0};
    }
    double share = SDL_min(1.0, (length - DEAD_ZONE) / (FULL_ZONE - DEAD_ZONE));
    double scale = share * COMMAND_FULL_TILT / length;
    return (hl_point){(int)SDL_floor(stick.x * scale + 0.5), (int)SDL_floor(stick.y * scale + 0.5)};
}

static bool is_active(const input *self, const bindings *controls, action wanted) {
    bool active = self->tapped[wanted];
    for (int source = 0; source < DEVICE_COUNT; source++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            int code = controls->codes[source][wanted][slot];
            active |= code != UNBOUND && self->held[source][code];
        }
    }
    return active;
}

command input_take_command(input *self, const bindings *controls) {
    int x = is_active(self, controls, ACTION_RIGHT) - is_active(self, controls, ACTION_LEFT);
    int y = is_active(self, controls, ACTION_DOWN) - is_active(self, controls, ACTION_UP);
    hl_point tilt = {x * COMMAND_FULL_TILT, y * COMMAND_FULL_TILT};
    if (x == 0 && y == 0) {
        tilt = input_stick_tilt(self->stick);
    }
    /* Pulse fires on going down, so a second tap first needs a tick of being up. */
    bool tapped_again = self->pulsing && self->tapped[ACTION_PULSE];
    bool pulse = (self->pulsing || self->tapped[ACTION_PULSE]) &&
                 is_active(self, controls, ACTION_PULSE) && !tapped_again;
    command made = {(int8_t)tilt.x, (int8_t)tilt.y, is_active(self, controls, ACTION_FOCUS), pulse,
                    false};
    input_forget_taps(self);
    self->pulsing = pulse;
    self->tapped[ACTION_PULSE] = tapped_again;
    return made;
}

void input_forget_taps(input *self) {
    SDL_zeroa(self->tapped);
    self->pulsing = false;
}

void input_release_all(input *self) {
    *self = (input){.pad = self->pad, .last_device = self->last_device};
}
