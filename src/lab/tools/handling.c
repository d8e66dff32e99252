#include "lab/tools/handling.h"

/* The sprite whose pixels are under the pointer, or failing that whose box is; else -1. */
static int sprite_under_pointer(const lab *self) {
    hl_point at = view_to_world(&self->arena, self->input.pointer);
    int found = -1;
    int64_t found_area = INT64_MAX;
    for (int who = 0; who < ACTOR_COUNT; who++) {
        const actor *sprite = &self->sprites.actors[who];
        hl_box box = actor_trimmed_box(sprite);
        int64_t area =
            (int64_t)box.w * box.h - (actor_is_solid(sprite, at.x, at.y) ? INT32_MAX : 0);
        if (box_holds(box, at) && area < found_area) {
            found = who;
            found_area = area;
        }
    }
    return found;
}

void handling_press(lab *self, pointer_button button) {
    if (!box_holds(self->arena.frame, self->input.pointer)) {
        return;
    }
    int who = button == POINTER_MIDDLE ? -1 : sprite_under_pointer(self);
    self->sprites.selected = who < 0 ? self->sprites.selected : who;
    self->input.grip = button == POINTER_SECONDARY ? GRIP_TURN : who < 0 ? GRIP_VIEW : GRIP_SPRITE;
}

static int bearing(hl_point center, hl_point point) {
    return (int)SDL_lround(SDL_atan2(point.y - center.y, point.x - center.x) * 57.29577951308232);
}

void handling_drag(lab *self, hl_point from) {
    hl_point to = self->input.pointer;
    if (self->input.grip == GRIP_VIEW) {
        view_pan(&self->arena, (hl_point){to.x - from.x, to.y - from.y});
    } else if (self->input.grip == GRIP_TURN) {
        hl_point center = view_to_frame(&self->arena, actor_center(lab_selected(self)));
        lab_turn(self, bearing(center, to) - bearing(center, from));
    } else {
        hl_point start = view_to_world(&self->arena, from), end = view_to_world(&self->arena, to);
        lab_move(self, (hl_point){end.x - start.x, end.y - start.y});
    }
}

void handling_scroll(lab *self, int steps) {
    if (box_holds(self->arena.frame, self->input.pointer)) {
        view_zoom(&self->arena, steps, self->input.pointer);
    }
}
