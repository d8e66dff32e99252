/* Turns the keyboard, the mouse and the pad into the same few things: a control is worked, a sprite
 * is nudged, or the pointer presses, drags or scrolls. The pad's left stick moves that pointer. */
#include "lab/local.h"

enum { FIRST_REPEAT = 350, NEXT_REPEAT = 45, LONG_NUDGE = 10, DEAD_ZONE = 8000 };

static int stride_of(const control *worked) {
    return SDL_max(worked->stride, 1);
}

/* ---- The pointer ---------------------------------------------------------------------------- */

static void move_pointer(lab *self, int x, int y) {
    hl_point from = self->input.pointer;
    self->input.pointer = (hl_point){SDL_clamp(x, -FRAME_WIDTH, 2 * FRAME_WIDTH),
                                     SDL_clamp(y, -FRAME_HEIGHT, 2 * FRAME_HEIGHT)};
    if (self->input.grip != GRIP_NONE && self->page->drag) {
        self->page->drag(self, from);
    }
}

static void release(lab *self) {
    self->input.held_control = NULL;
    self->input.grip = GRIP_NONE;
}

static void press(lab *self, int button) {
    release(self);
    const control *pressed = lab_hovered_control(self);
    if (!pressed && self->page->press) {
        self->page->press(self, button);
    } else if (pressed && button == SDL_BUTTON_LEFT) {
        pressed->act(self, control_direction(pressed, self->input.pointer));
        self->input.held_control = pressed->stride > 1 ? pressed : NULL;
        self->input.until_repeat = FIRST_REPEAT;
    }
}

static void scroll(lab *self, int steps) {
    const control *hovered = lab_hovered_control(self);
    steps = SDL_clamp(steps, -8, 8);
    if (steps != 0 && hovered && hovered->value) {
        hovered->act(self, steps * stride_of(hovered));
    } else if (steps != 0 && !hovered && self->page->scroll) {
        self->page->scroll(self, steps);
    }
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static bool has_key(const control *each, const void *key) {
    return each->less == *(const SDL_Keycode *)key || each->more == *(const SDL_Keycode *)key;
}

/* Some layouts have digits only with Shift, and plus and minus have several keys. */
static SDL_Keycode plain_key(SDL_Keysym key) {
    if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_3) {
        return SDLK_1 + (SDL_Keycode)(key.scancode - SDL_SCANCODE_1);
    }
    return key.sym == SDLK_EQUALS || key.sym == SDLK_KP_PLUS ? SDLK_PLUS
           : key.sym == SDLK_KP_MINUS                        ? SDLK_MINUS
                                                             : key.sym;
}

static void press_key(lab *self, SDL_Keycode key, bool shift, bool repeat) {
    hl_point way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT),
                    (key == SDLK_DOWN) - (key == SDLK_UP)};
    const control *worked = key == SDLK_UNKNOWN ? NULL : lab_find_control(self, has_key, &key);
    if (worked && (worked->value || !repeat)) {
        worked->act(self, (key == worked->less ? -1 : 1) * (shift ? stride_of(worked) : 1));
    } else if (way.x != 0 || way.y != 0) {
        int length = shift ? LONG_NUDGE : 1;
        self->page->nudge(self, (hl_point){way.x * length, way.y * length});
    }
}

/* ---- The pad -------------------------------------------------------------------------------- */

static void take_up_pad(lab *self) {
    if (!self->input.by_pad) {
        self->input.by_pad = true;
        self->input.pointer = (hl_point){SIDEBAR_LEFT - 60, PAGE_TOP + 60};
    }
}

static hl_point pad_direction(int button) {
    return (hl_point){
        (button == SDL_CONTROLLER_BUTTON_DPAD_RIGHT) - (button == SDL_CONTROLLER_BUTTON_DPAD_LEFT),
        (button == SDL_CONTROLLER_BUTTON_DPAD_DOWN) - (button == SDL_CONTROLLER_BUTTON_DPAD_UP)};
}

static void press_pad(lab *self, int button) {
    static const SDL_Keycode KEYS[SDL_CONTROLLER_BUTTON_MAX] = {
        [SDL_CONTROLLER_BUTTON_B] = SDLK_ESCAPE,
        [SDL_CONTROLLER_BUTTON_X] = SDLK_n,
        [SDL_CONTROLLER_BUTTON_Y] = SDLK_TAB,
        [SDL_CONTROLLER_BUTTON_START] = SDLK_SPACE,
    };
    take_up_pad(self);
    hl_point way = pad_direction(button);
    if (way.x != 0 || way.y != 0) {
        self->input.held_nudge = way;
        self->input.until_repeat = FIRST_REPEAT;
        self->page->nudge(self, way);
    } else if (button == SDL_CONTROLLER_BUTTON_A) {
        press(self, SDL_BUTTON_LEFT);
    } else if (button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ||
               button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) {
        lab_turn_page(self, button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ? -1 : 1);
    } else if (button < SDL_CONTROLLER_BUTTON_MAX) {
        press_key(self, KEYS[button], false, false);
    }
}

static void release_pad(lab *self, int button) {
    hl_point way = pad_direction(button);
    if (way.x == self->input.held_nudge.x && way.y == self->input.held_nudge.y) {
        self->input.held_nudge = (hl_point){0, 0};
    }
    if (button == SDL_CONTROLLER_BUTTON_A) {
        release(self);
    }
}

static void tilt(lab *self, int axis, int16_t value) {
    if (axis < SDL_CONTROLLER_AXIS_MAX) {
        self->input.axes[axis] = (int16_t)(SDL_abs(value) > DEAD_ZONE ? value : 0);
        if (self->input.axes[axis] != 0) {
            take_up_pad(self);
        }
    }
}

/* The whole steps that an axis has made. Its tilt is squared, for a fine touch near the middle. */
static int axis_steps(lab_input *input, int axis, int most_per_second, int milliseconds) {
    double share = input->axes[axis] / 32768.0;
    input->unspent[axis] += share * SDL_fabs(share) * most_per_second * milliseconds / 1000;
    int steps = (int)input->unspent[axis];
    input->unspent[axis] -= steps;
    return steps;
}

static void follow_sticks(lab *self, int milliseconds) {
    lab_input *input = &self->input;
    int x = input->pointer.x + axis_steps(input, SDL_CONTROLLER_AXIS_LEFTX, 360, milliseconds);
    int y = input->pointer.y + axis_steps(input, SDL_CONTROLLER_AXIS_LEFTY, 360, milliseconds);
    if (x != input->pointer.x || y != input->pointer.y) {
        move_pointer(self, SDL_clamp(x, 0, FRAME_WIDTH - 1), SDL_clamp(y, 0, FRAME_HEIGHT - 1));
    }
    scroll(self, -axis_steps(input, SDL_CONTROLLER_AXIS_RIGHTY, 8, milliseconds));
    int degrees = axis_steps(input, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 120, milliseconds) -
                  axis_steps(input, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 120, milliseconds);
    if (degrees != 0 && self->page == &PAGE_METHODS) {
        methods_turn(self, degrees);
    }
}

/* ---- Events and time ------------------------------------------------------------------------ */

/* The first file of a drop goes to the selected sprite, and the next to the other. */
static void drop_file(lab *self, const char *path) {
    int who = (self->sprites.selected + self->input.files_dropped) % ACTOR_COUNT;
    if (lab_check(self, lab_open_file(self, who, path))) {
        self->input.files_dropped++;
        self->page = self->page == &PAGE_SWARM ? &PAGE_METHODS : self->page;
    }
}

static bool starts_afresh(const SDL_Event *event) {
    return event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN ||
           event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_DROPBEGIN;
}

static bool lets_go_of_everything(const SDL_Event *event) {
    return event->type == SDL_CONTROLLERDEVICEREMOVED ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

static void dispatch(lab *self, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN:
        if (!(event->key.keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
            press_key(self, plain_key(event->key.keysym), event->key.keysym.mod & KMOD_SHIFT,
                      event->key.repeat);
        }
        break;
    case SDL_MOUSEMOTION:
        self->input.by_pad = false;
        move_pointer(self, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        move_pointer(self, event->button.x, event->button.y);
        press(self, event->button.button);
        break;
    case SDL_MOUSEBUTTONUP:
        release(self);
        break;
    case SDL_MOUSEWHEEL:
        scroll(self, event->wheel.y);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
        press_pad(self, event->cbutton.button);
        break;
    case SDL_CONTROLLERBUTTONUP:
        release_pad(self, event->cbutton.button);
        break;
    case SDL_CONTROLLERAXISMOTION:
        tilt(self, event->caxis.axis, event->caxis.value);
        break;
    case SDL_DROPFILE:
        drop_file(self, event->drop.file);
        break;
    default:
        break;
    }
}

void lab_handle(lab *self, const SDL_Event *event) {
    if (starts_afresh(event)) {
        self->notice[0] = '\0';
        self->input.files_dropped = 0;
        self->leaving = false;
    }
    const page *before = self->page;
    dispatch(self, event);
    if (self->page != before || lets_go_of_everything(event)) {
        self->input = (lab_input){.pointer = self->input.pointer,
                                  .by_pad = self->input.by_pad,
                                  .files_dropped = self->input.files_dropped};
    }
}

static bool is_repeating(const lab_input *input) {
    return input->held_control || input->held_nudge.x != 0 || input->held_nudge.y != 0;
}

void input_update(lab *self, int milliseconds) {
    lab_input *input = &self->input;
    follow_sticks(self, milliseconds);
    if (!is_repeating(input) || (input->until_repeat -= milliseconds) > 0) {
        return;
    }
    input->until_repeat = NEXT_REPEAT;
    if (input->held_control) {
        input->held_control->act(self, control_direction(input->held_control, input->pointer));
    } else {
        self->page->nudge(self, input->held_nudge);
    }
}

bool input_is_active(const lab_input *input) {
    bool tilted = false;
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        tilted |= input->axes[axis] != 0;
    }
    return tilted || is_repeating(input);
}
