#include "input/pointers.h"

#include "base/box.h"
#include "game/field.h"

static int to_frame(double pixel, int start, int side, int frame_side) {
    return (int)SDL_floor(SDL_clamp((pixel - start) * frame_side / int_max(side, 1), -1e6, 1e6));
}

/* From shares of the window's width and height. */
static hl_point frame_point(const viewport *place, double across, double down) {
    hl_box picture = place->picture;
    double x = place->is_turned ? down : across;
    double y = place->is_turned ? 1 - across : down;
    return (hl_point){to_frame(x * place->drawable.x, picture.x, picture.w, FIELD_WIDTH),
                      to_frame(y * place->drawable.y, picture.y, picture.h, FIELD_HEIGHT)};
}

static input_event move_mouse(pointers *self, const viewport *place, input_kind kind, int x,
                              int y) {
    input_event made = input_event_of(kind, DEVICE_MOUSE);
    made.at = frame_point(place, (x + 0.5) / int_max(1, place->window.x),
                          (y + 0.5) / int_max(1, place->window.y));
    made.moved = point_subtract(made.at, self->mouse);
    self->mouse = made.at;
    return made;
}

static input_event click(pointers *self, const viewport *place,
                         const SDL_MouseButtonEvent *button) {
    self->mouse_is_down = button->type == SDL_MOUSEBUTTONDOWN;
    input_event made =
        move_mouse(self, place, self->mouse_is_down ? INPUT_POINTER_DOWN : INPUT_POINTER_UP,
                   button->x, button->y);
    made.button = button->button == SDL_BUTTON_LEFT    ? POINTER_PRIMARY
                  : button->button == SDL_BUTTON_RIGHT ? POINTER_SECONDARY
                                                       : POINTER_MIDDLE;
    made.intent =
        self->mouse_is_down && made.button == POINTER_SECONDARY ? INTENT_BACK : INTENT_NONE;
    return made;
}

static input_event scroll(const pointers *self, int steps) {
    input_event made = input_event_of(INPUT_SCROLL, DEVICE_MOUSE);
    made.at = self->mouse;
    made.steps = steps;
    made.intent = steps > 0 ? INTENT_UP : INTENT_DOWN;
    return made;
}

/* FINGER_CAPACITY if it is not known, or there is no room for it. */
static int finger_number(const pointers *self, const SDL_TouchFingerEvent *touch) {
    int free = FINGER_CAPACITY;
    for (int i = FINGER_CAPACITY - 1; i >= 0; i--) {
        if (self->finger_is_down[i] && self->finger_ids[i] == touch->fingerId) {
            return i;
        }
        free = self->finger_is_down[i] ? free : i;
    }
    return touch->type == SDL_FINGERDOWN ? free : FINGER_CAPACITY;
}

static bool touch(pointers *self, const viewport *place, const SDL_TouchFingerEvent *finger,
                  input_event *made) {
    int number = finger_number(self, finger);
    /* A laptop's touchpad reports fingers too, but those move the mouse. */
    SDL_TouchDeviceType surface = SDL_GetTouchDeviceType(finger->touchId);
    if (number == FINGER_CAPACITY || finger->touchId == SDL_MOUSE_TOUCHID ||
        surface > SDL_TOUCH_DEVICE_DIRECT) {
        return false;
    }
    self->finger_is_down[number] = finger->type != SDL_FINGERUP;
    self->finger_ids[number] = finger->fingerId;
    *made = input_event_of(finger->type == SDL_FINGERDOWN ? INPUT_POINTER_DOWN
                           : finger->type == SDL_FINGERUP ? INPUT_POINTER_UP
                                                          : INPUT_POINTER_MOVE,
                           DEVICE_FINGER);
    made->at = frame_point(place, finger->x, finger->y);
    if (made->kind != INPUT_POINTER_DOWN) {
        made->moved = point_subtract(made->at, self->fingers[number]);
    }
    self->fingers[number] = made->at;
    made->button = POINTER_PRIMARY;
    made->finger = number;
    return true;
}

/* SDL imitates a mouse with the first finger, which has been heard from already. */
static bool is_imitated(const SDL_Event *incoming) {
    return (incoming->type == SDL_MOUSEMOTION && incoming->motion.which == SDL_TOUCH_MOUSEID) ||
           ((incoming->type == SDL_MOUSEBUTTONDOWN || incoming->type == SDL_MOUSEBUTTONUP) &&
            incoming->button.which == SDL_TOUCH_MOUSEID);
}

bool pointers_take(pointers *self, const viewport *place, const SDL_Event *incoming,
                   input_event *made) {
    if (is_imitated(incoming)) {
        return false;
    }
    switch (incoming->type) {
    case SDL_MOUSEMOTION:
        *made = move_mouse(self, place, INPUT_POINTER_MOVE, incoming->motion.x, incoming->motion.y);
        made->button = incoming->motion.state & SDL_BUTTON_LMASK ? POINTER_PRIMARY : POINTER_NONE;
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        *made = click(self, place, &incoming->button);
        return true;
    case SDL_MOUSEWHEEL:
        *made = scroll(self, incoming->wheel.y);
        return made->steps != 0;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return touch(self, place, &incoming->tfinger, made);
    default:
        return false;
    }
}

bool pointers_are_down(const pointers *self) {
    bool down = self->mouse_is_down;
    for (int i = 0; i < FINGER_CAPACITY; i++) {
        down |= self->finger_is_down[i];
    }
    return down;
}
