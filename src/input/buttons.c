#include "input/buttons.h"

#include "base/integer.h"

enum {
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

static void hold(buttons *self, const input_event *pressed) {
    if (is_direction(pressed->intent)) {
        self->holding = *pressed;
        self->held_microseconds = 0;
    }
}

static void let_go(buttons *self, device source, int code) {
    if (self->holding.source == source && self->holding.code == code) {
        self->holding.intent = INTENT_NONE;
    }
}

static input_event change_button(buttons *self, const bindings *controls, device source, int code,
                                 bool down) {
    input_event made = input_event_of(down ? INPUT_PRESS : INPUT_RELEASE, source);
    int first = source == DEVICE_PAD ? 0 : SDL_SCANCODE_UNKNOWN + 1;
    if (code < first ||
        code >= (source == DEVICE_PAD ? BUTTON_CODE_COUNT : (int)SDL_NUM_SCANCODES)) {
        return made;
    }
    made.code = code;
    self->held[source][code] = down;
    if (!down) {
        let_go(self, source, code);
        return made;
    }
    self->presses++;
    for (int i = 0; i < ACTION_COUNT; i++) {
        if (bindings_match(controls, source, (action)i, code)) {
            self->tapped[i] = true;
            self->pressed_as[i] = self->presses;
        }
    }
    made.action = bindings_action(controls, source, code);
    made.intent = fixed_intent(source, code);
    if (made.intent == INTENT_NONE && made.action <= ACTION_RIGHT) {
        made.intent = (intent)(INTENT_UP + (made.action - ACTION_UP));
    }
    hold(self, &made);
    return made;
}

static input_event change_key(buttons *self, const bindings *controls,
                              const SDL_KeyboardEvent *key) {
    input_event made = input_event_of(INPUT_KEY_REPEAT, DEVICE_KEYBOARD);
    made.code = (int)key->keysym.scancode;
    if (!key->repeat) {
        made = change_button(self, controls, DEVICE_KEYBOARD, made.code, key->type == SDL_KEYDOWN);
    }
    made.letter = key->keysym.sym;
    made.modifiers = key->keysym.mod;
    return made;
}

static bool move_stick(buttons *self, input_event *made) {
    hl_point stick = {self->axes[SDL_CONTROLLER_AXIS_LEFTX], self->axes[SDL_CONTROLLER_AXIS_LEFTY]};
    int across = SDL_abs(stick.x);
    int along = SDL_abs(stick.y);
    if (int_max(across, along) < int_max(AXIS_UP, self->dead_zone)) {
        self->stick_intent = INTENT_NONE;
        let_go(self, DEVICE_PAD, UNBOUND);
    }
    intent leaning = stick.y < 0 ? INTENT_UP : INTENT_DOWN;
    if (across > along) {
        leaning = stick.x < 0 ? INTENT_LEFT : INTENT_RIGHT;
    }
    if (int_max(across, along) < AXIS_DOWN || leaning == self->stick_intent) {
        return false;
    }
    *made = input_event_of(INPUT_PRESS, DEVICE_PAD);
    made->intent = self->stick_intent = leaning;
    hold(self, made);
    return true;
}

static bool move_trigger(buttons *self, const bindings *controls, int code, int value,
                         input_event *made) {
    bool was_down = self->held[DEVICE_PAD][code];
    bool down = value > (was_down ? AXIS_UP : AXIS_DOWN);
    if (down != was_down) {
        *made = change_button(self, controls, DEVICE_PAD, code, down);
    }
    return down != was_down;
}

static void use_pad(buttons *self, SDL_JoystickID pad) {
    if (pad != self->pad) {
        self->pad = pad;
        SDL_zeroa(self->axes);
    }
}

static bool move_axis(buttons *self, const bindings *controls, const SDL_ControllerAxisEvent *moved,
                      input_event *made) {
    /* A second pad that lies about must not disturb the one in hand. */
    if (moved->axis >= SDL_CONTROLLER_AXIS_MAX ||
        (moved->which != self->pad && SDL_abs(moved->value) <= self->dead_zone)) {
        return false;
    }
    use_pad(self, moved->which);
    self->axes[moved->axis] = moved->value;
    switch (moved->axis) {
    case SDL_CONTROLLER_AXIS_LEFTX:
    case SDL_CONTROLLER_AXIS_LEFTY:
        return move_stick(self, made);
    case SDL_CONTROLLER_AXIS_TRIGGERLEFT:
        return move_trigger(self, controls, BUTTON_LEFT_TRIGGER, moved->value, made);
    case SDL_CONTROLLER_AXIS_TRIGGERRIGHT:
        return move_trigger(self, controls, BUTTON_RIGHT_TRIGGER, moved->value, made);
    default:
        return false;
    }
}

bool buttons_take(buttons *self, const bindings *controls, const SDL_Event *incoming,
                  input_event *made) {
    switch (incoming->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        *made = change_key(self, controls, &incoming->key);
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        use_pad(self, incoming->cbutton.which);
        *made = change_button(self, controls, DEVICE_PAD, incoming->cbutton.button,
                              incoming->type == SDL_CONTROLLERBUTTONDOWN);
        return true;
    case SDL_CONTROLLERAXISMOTION:
        return move_axis(self, controls, &incoming->caxis, made);
    default:
        return false;
    }
}

static int64_t repeats_after(int64_t microseconds) {
    return microseconds < REPEAT_DELAY ? 0 : 1 + (microseconds - REPEAT_DELAY) / REPEAT_PERIOD;
}

bool buttons_repeat(buttons *self, int64_t microseconds, input_event *made) {
    if (self->holding.intent == INTENT_NONE) {
        return false;
    }
    int64_t before = repeats_after(self->held_microseconds);
    self->held_microseconds += microseconds;
    *made = self->holding;
    made->kind = INPUT_REPEAT;
    return repeats_after(self->held_microseconds) > before;
}

bool buttons_ask_for(const buttons *self, const bindings *controls, action wanted) {
    bool active = self->tapped[wanted];
    for (int source = 0; source < BOUND_DEVICES; source++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            int code = controls->codes[source][wanted][slot];
            active |= code != UNBOUND && self->held[source][code];
        }
    }
    return active;
}
