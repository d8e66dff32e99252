#include "input/aim.h"

#include "base/box.h"
#include "game/command.h"

enum {
    /* A knock on the desk must not snatch the ship from the keys. */
    MOUSE_SLACK = 8,
    /* Gentle enough for the engines to follow, so that the ship never overshoots. */
    TILT_PER_PIXEL = 2,
};

/* Only what the ship can reach, so that a finger that has gone too far has no way to come back. */
static void set_goal(aim *self, hl_point wanted, steered_ship ship) {
    hl_box hull = ship.hull;
    hl_box field = ship.field;
    hl_point least = {field.x + hull.w / 2, field.y + hull.h / 2};
    self->goal = (hl_point){int_clamp(wanted.x, least.x, least.x + field.w - hull.w),
                            int_clamp(wanted.y, least.y, least.y + field.h - hull.h)};
    self->is_set = true;
}

/* By half of each move along its axis, so the ship still goes the way that the mouse does. */
static int worn(int slip, int moved) {
    int wear = int_min(SDL_abs(moved) / 2, SDL_abs(slip));
    return slip < 0 ? slip + wear : slip - wear;
}

static void wear_slip(aim *self, hl_point mouse) {
    hl_point moved = point_subtract(mouse, self->mouse_was);
    self->slip = (hl_point){worn(self->slip.x, moved.x), worn(self->slip.y, moved.y)};
    self->mouse_was = (hl_point){mouse.x - moved.x % 2, mouse.y - moved.y % 2};
}

static bool take_mouse(aim *self, const input_event *mouse, steered_ship ship) {
    hl_point moved = point_subtract(mouse->at, self->mouse_rested_at);
    bool clicked = mouse->kind == INPUT_POINTER_DOWN && mouse->button == POINTER_PRIMARY;
    self->follows_mouse |= int_max(SDL_abs(moved.x), SDL_abs(moved.y)) >= MOUSE_SLACK;
    if (self->follows_mouse) {
        wear_slip(self, mouse->at);
        set_goal(self, point_add(mouse->at, self->slip), ship);
    }
    return clicked;
}

static bool take_finger(aim *self, const input_event *finger, steered_ship ship, bool on_trigger) {
    bool steers = self->is_dragging && self->finger == finger->finger;
    if (steers) {
        hl_point from = self->is_set ? self->goal : box_center(ship.hull);
        set_goal(self, point_add(from, point_subtract(finger->at, self->finger_at)), ship);
        self->finger_at = finger->at;
        self->is_dragging = finger->kind != INPUT_POINTER_UP;
        return false;
    }
    if (finger->kind == INPUT_POINTER_DOWN && (self->is_dragging || on_trigger)) {
        return true;
    }
    /* One that was already down when the flight began steers from where it is now. */
    bool is_free = finger->kind != INPUT_POINTER_UP && !(self->triggers >> finger->finger & 1);
    if (is_free && !self->is_dragging) {
        *self = (aim){.is_dragging = true,
                      .finger = finger->finger,
                      .finger_at = finger->at,
                      .mouse_rested_at = self->mouse_rested_at,
                      .triggers = self->triggers};
    }
    return false;
}

bool aim_take(aim *self, const input_event *pointer, steered_ship ship, bool on_trigger) {
    unsigned bit = 1U << pointer->finger;
    bool fires = pointer->source == DEVICE_MOUSE ? take_mouse(self, pointer, ship)
                                                 : take_finger(self, pointer, ship, on_trigger);
    if (fires) {
        self->triggers |= bit;
    } else if (pointer->kind == INPUT_POINTER_UP) {
        self->triggers &= ~bit;
    }
    return fires;
}

void aim_follow_jump(aim *self, hl_point landing, hl_point mouse) {
    self->goal = landing;
    self->mouse_was = mouse;
    self->slip = self->follows_mouse ? point_subtract(landing, mouse) : (hl_point){0, 0};
}

void aim_give_way(aim *self, hl_point mouse) {
    self->slip = (hl_point){0, 0};
    self->is_set = self->follows_mouse = false;
    self->mouse_rested_at = mouse;
}

hl_point aim_tilt(const aim *self, hl_box hull) {
    if (!self->is_set) {
        return (hl_point){0, 0};
    }
    hl_point way = point_subtract(self->goal, box_center(hull));
    double length = SDL_sqrt((double)way.x * way.x + (double)way.y * way.y);
    double scale = SDL_min((double)TILT_PER_PIXEL, COMMAND_FULL_TILT / SDL_max(length, 1.0));
    return (hl_point){(int)SDL_lround(way.x * scale), (int)SDL_lround(way.y * scale)};
}
