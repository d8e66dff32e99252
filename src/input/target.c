#include "input/target.h"

#include "base/box.h"
#include "game/command.h"

enum {
    /* A mouse that is this near an edge is meant to be at it. */
    EDGE_MARGIN = 8,
    /* Gentle enough for the engines to follow, so that the ship never overshoots. */
    TILT_PER_PIXEL = 2,
};

/* Only what the ship can reach, so that a finger that has gone too far has no way to come back. */
static void set_goal(pointer_target *self, hl_point wanted, steered_ship ship) {
    hl_box hull = ship.hull;
    hl_box field = ship.field;
    hl_point least = {field.x + hull.w / 2, field.y + hull.h / 2};
    self->goal = (hl_point){int_clamp(wanted.x, least.x, least.x + field.w - hull.w),
                            int_clamp(wanted.y, least.y, least.y + field.h - hull.h)};
    self->is_set = true;
}

/* Each move wears off half its length, so the ship still goes the way that the mouse does. One
 * against the slip wears off its share of the room that is left, so that none remains at the edge
 * and the whole field stays within reach. */
static int worn(int slip, int from, int to, int low, int length) {
    int room = slip > 0 ? from - (low + EDGE_MARGIN) : low + length - EDGE_MARGIN - from;
    int against = slip > 0 ? from - to : to - from;
    int share = against > 0 ? SDL_abs(slip) * int_min(against, length) / int_max(room, 1) : 0;
    int wear = int_min(int_max(SDL_abs(to - from) / 2, share), SDL_abs(slip));
    return slip < 0 ? slip + wear : slip - wear;
}

/* An odd pixel waits for the next move. */
static void wear_slip(pointer_target *self, hl_point mouse, hl_box field) {
    hl_point was = self->mouse_was;
    hl_point now = {mouse.x - (mouse.x - was.x) % 2, mouse.y - (mouse.y - was.y) % 2};
    self->slip = (hl_point){worn(self->slip.x, was.x, now.x, field.x, field.w),
                            worn(self->slip.y, was.y, now.y, field.y, field.h)};
    self->mouse_was = now;
}

static bool take_mouse(pointer_target *self, const input_event *mouse, steered_ship ship) {
    bool clicked = mouse->kind == INPUT_POINTER_DOWN && mouse->button == POINTER_PRIMARY;
    self->follows_mouse |= pointer_has_left(self->mouse_rested_at, mouse->at);
    if (self->follows_mouse) {
        wear_slip(self, mouse->at, ship.field);
        set_goal(self, point_add(mouse->at, self->slip), ship);
    }
    return clicked;
}

static bool take_finger(pointer_target *self, const input_event *finger, steered_ship ship,
                        bool on_trigger) {
    bool steers = self->is_dragging && self->finger == finger->finger;
    if (steers) {
        hl_point from = self->is_set ? self->goal : box_center(ship.hull);
        set_goal(self, point_add(from, finger->moved), ship);
        self->is_dragging = finger->kind != INPUT_POINTER_UP;
        return false;
    }
    if (finger->kind == INPUT_POINTER_DOWN && (self->is_dragging || on_trigger)) {
        return true;
    }
    /* One that was already down when the flight began steers from where it is now. */
    bool is_free = finger->kind != INPUT_POINTER_UP && !(self->triggers >> finger->finger & 1);
    if (is_free && !self->is_dragging) {
        *self = (pointer_target){.is_dragging = true,
                                 .finger = finger->finger,
                                 .mouse_rested_at = self->mouse_rested_at,
                                 .triggers = self->triggers};
    }
    return false;
}

bool target_take(pointer_target *self, const input_event *pointer, steered_ship ship,
                 bool on_trigger) {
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

void target_follow_jump(pointer_target *self, hl_point landing, hl_point mouse) {
    self->goal = landing;
    self->mouse_was = mouse;
    self->slip = self->follows_mouse ? point_subtract(landing, mouse) : (hl_point){0, 0};
}

void target_give_way(pointer_target *self, hl_point mouse) {
    self->slip = (hl_point){0, 0};
    self->is_set = self->follows_mouse = false;
    self->mouse_rested_at = mouse;
}

hl_point target_tilt(const pointer_target *self, hl_box hull) {
    if (!self->is_set) {
        return (hl_point){0, 0};
    }
    hl_point way = point_subtract(self->goal, box_center(hull));
    double length = SDL_sqrt((double)way.x * way.x + (double)way.y * way.y);
    double scale = SDL_min((double)TILT_PER_PIXEL, COMMAND_FULL_TILT / SDL_max(length, 1.0));
    return (hl_point){(int)SDL_lround(way.x * scale), (int)SDL_lround(way.y * scale)};
}
