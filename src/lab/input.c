#include "lab/input.h"

#include "lab/tools/files.h"
#include "lab/tools/tools.h"

enum { FIRST_REPEAT = 350, NEXT_REPEAT = 45, LONG_NUDGE = 10, LEAST_DEAD_ZONE = 8000 };

/* A stepper that has been held for this many repeats goes on in strides. */
enum { SLOW_REPEATS = 24 };

static int stride_of(const tool *worked) {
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
    self->input.held_tool = NULL;
    self->input.grip = GRIP_NONE;
}

static void press(lab *self, pointer_button button) {
    int step = 0;
    const tool *pressed = lab_hovered_tool(self, &step);
    if (!pressed && self->page->press) {
        self->page->press(self, button);
    } else if (pressed && button == POINTER_PRIMARY && (step != 0 || !pressed->value)) {
        pressed->act(self, step);
        self->input.held_tool = pressed->stride > 1 ? pressed : NULL;
        self->input.until_repeat = FIRST_REPEAT;
        self->input.repeats = 0;
    }
}

static void scroll(lab *self, int steps) {
    const tool *hovered = lab_hovered_tool(self, NULL);
    steps = SDL_clamp(steps, -8, 8);
    if (steps != 0 && hovered && hovered->value) {
        hovered->act(self, steps * stride_of(hovered));
    } else if (steps != 0 && !hovered && self->page->scroll) {
        self->page->scroll(self, steps);
    }
}

/* ---- Keys ----------------------------------------------------------------------------------- */

/* Some layouts have digits only with Shift, and plus and minus have several keys. */
static SDL_Keycode plain_key(const input_event *key) {
    if (key->code >= SDL_SCANCODE_1 && key->code <= SDL_SCANCODE_5) {
        return SDLK_1 + (SDL_Keycode)(key->code - SDL_SCANCODE_1);
    }
    return key->letter == SDLK_EQUALS || key->letter == SDLK_KP_PLUS ? SDLK_PLUS
           : key->letter == SDLK_KP_MINUS                            ? SDLK_MINUS
                                                                     : key->letter;
}

static void press_key(lab *self, SDL_Keycode key, bool shift, bool repeat) {
    hl_point way = {(key == SDLK_RIGHT) - (key == SDLK_LEFT),
                    (key == SDLK_DOWN) - (key == SDLK_UP)};
    const tool *worked = lab_tool_for_key(self, key);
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
        release(self);
        press(self, POINTER_PRIMARY);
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

static int tilt_of(const lab *self, int axis) {
    int value = self->devices->buttons.axes[axis];
    return SDL_abs(value) > int_max(LEAST_DEAD_ZONE, self->devices->buttons.dead_zone) ? value : 0;
}

static bool is_tilted(const lab *self) {
    bool tilted = false;
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        tilted |= tilt_of(self, axis) != 0;
    }
    return tilted;
}

/* The whole steps that an axis has made. Its tilt is squared, for a fine touch near the middle. */
static int axis_steps(lab *self, int axis, int most_per_second, int milliseconds) {
    double share = tilt_of(self, axis) / 32768.0;
    self->input.unspent[axis] += share * SDL_fabs(share) * most_per_second * milliseconds / 1000;
    int steps = (int)self->input.unspent[axis];
    self->input.unspent[axis] -= steps;
    return steps;
}

static void follow_sticks(lab *self, int milliseconds) {
    take_up_pad(self);
    int x = self->input.pointer.x + axis_steps(self, SDL_CONTROLLER_AXIS_LEFTX, 360, milliseconds);
    int y = self->input.pointer.y + axis_steps(self, SDL_CONTROLLER_AXIS_LEFTY, 360, milliseconds);
    if (x != self->input.pointer.x || y != self->input.pointer.y) {
        move_pointer(self, SDL_clamp(x, 0, FRAME_WIDTH - 1), SDL_clamp(y, 0, FRAME_HEIGHT - 1));
    }
    scroll(self, -axis_steps(self, SDL_CONTROLLER_AXIS_RIGHTY, 8, milliseconds));
    int degrees = axis_steps(self, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 120, milliseconds) -
                  axis_steps(self, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 120, milliseconds);
    if (degrees != 0 && self->page->turn) {
        self->page->turn(self, degrees);
    }
}

/* ---- Events and time ------------------------------------------------------------------------ */

static void take_key(lab *self, const input_event *key) {
    if (key->kind != INPUT_RELEASE && !(key->modifiers & (KMOD_CTRL | KMOD_ALT | KMOD_GUI))) {
        press_key(self, plain_key(key), key->modifiers & KMOD_SHIFT, key->kind == INPUT_KEY_REPEAT);
    }
}

static void take_pointer(lab *self, const input_event *event) {
    if (event->kind == INPUT_SCROLL) {
        scroll(self, event->steps);
    } else if (event->kind == INPUT_POINTER_UP) {
        release(self);
        /* A finger that has turned to a page would else leave its tab's hint up. */
        if (self->devices->for_thumbs && self->input.pointer.y < PAGE_TOP) {
            self->input.pointer = (hl_point){-1, -FRAME_HEIGHT};
        }
    } else if (event->kind == INPUT_POINTER_DOWN) {
        release(self);
        move_pointer(self, event->at.x, event->at.y);
        press(self, event->button);
    } else {
        self->input.by_pad = false;
        move_pointer(self, event->at.x, event->at.y);
    }
}

static bool starts_afresh(const input_event *event) {
    return event->kind == INPUT_PRESS || event->kind == INPUT_POINTER_DOWN ||
           event->kind == INPUT_DROP_BEGIN;
}

void lab_input_take(lab *self, const input_event *event) {
    /* The Lab follows the stick itself, and repeats at its own, finer pace. */
    bool is_stick = event->source == DEVICE_PAD && event->code == UNBOUND;
    if (is_stick || event->kind == INPUT_REPEAT || event->finger > 0) {
        return;
    }
    if (starts_afresh(event)) {
        self->notice[0] = '\0';
        self->leaving = false;
    }
    if (event->kind == INPUT_DROP) {
        lab_drop_file(self, event->path);
    } else if (input_is_pointer(event)) {
        take_pointer(self, event);
    } else if (event->source == DEVICE_KEYBOARD) {
        take_key(self, event);
    } else if (event->source == DEVICE_PAD) {
        (event->kind == INPUT_PRESS ? press_pad : release_pad)(self, event->code);
    }
}

static bool is_repeating(const lab_input *held) {
    return held->held_tool || held->held_nudge.x != 0 || held->held_nudge.y != 0;
}

void lab_input_update(lab *self, int milliseconds) {
    lab_input *held = &self->input;
    if (is_tilted(self)) {
        follow_sticks(self, milliseconds);
    }
    if (!is_repeating(held) || (held->until_repeat -= milliseconds) > 0) {
        return;
    }
    held->until_repeat = NEXT_REPEAT;
    int step = 0;
    if (!held->held_tool) {
        self->page->nudge(self, held->held_nudge);
    } else if (lab_hovered_tool(self, &step) == held->held_tool) {
        held->repeats = int_min(held->repeats + 1, SLOW_REPEATS);
        held->held_tool->act(
            self, held->repeats < SLOW_REPEATS ? step : step * stride_of(held->held_tool));
    }
}

bool lab_input_is_active(const lab *self) {
    return is_tilted(self) || is_repeating(&self->input);
}
