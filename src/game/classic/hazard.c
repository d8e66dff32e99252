#include "game/classic/hazard.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { NO_POSE = -1 };

hl_mask *hazard_create_mask(const shape_table *shapes) {
    hl_mask *mask = hl_mask_create(0, 0);
    if (mask && !hl_mask_reserve(mask, shapes->longest_side, shapes->longest_side)) {
        hl_mask_destroy(mask);
        return NULL;
    }
    return mask;
}

bool hazard_reserve(hazard *self, const shape_table *shapes) {
    self->uncut = hazard_create_mask(shapes);
    self->turned = hazard_create_mask(shapes);
    self->paid = malloc((size_t)shapes->most_edge_pixels + 1);
    return self->uncut && self->turned && self->paid;
}

bool hazard_snapshot(hazard *to, const hazard *from) {
    *to = (hazard){.state = from->state};
    if (!hazard_is_solid(from)) {
        return true;
    }
    to->uncut = from->state.cut ? hl_mask_copy(from->uncut) : NULL;
    to->paid = malloc((size_t)from->state.shape->edge_count + 1);
    if (!to->paid || (from->state.cut && !to->uncut)) {
        return false;
    }
    memcpy(to->paid, from->paid, from->state.shape->edge_count);
    return true;
}

void hazard_release(hazard *self) {
    hl_mask_destroy(self->uncut);
    hl_mask_destroy(self->turned);
    free(self->paid);
}

void hazard_begin(hazard *self, const hazard_state *state) {
    self->state = *state;
    self->turned_pose = NO_POSE;
    memset(self->paid, 0, state->shape->edge_count);
}

void hazard_copy(hazard *to, const hazard *from) {
    to->state = from->state;
    to->turned_pose = NO_POSE;
    if (hazard_is_solid(from)) {
        memcpy(to->paid, from->paid, from->state.shape->edge_count);
        if (from->state.cut) {
            hl_mask_copy_into(to->uncut, from->uncut);
        }
    }
}

void hazard_move(hazard *self) {
    hazard_state *state = &self->state;
    state->was_at = hazard_at(self);
    state->position = vector_add(state->position, state->velocity);
    state->angle = (hl_angle)(state->angle + state->spin);
    state->age++;
    if (--state->ticks_left <= 0) {
        state->shape = NULL;
    }
}

int32_t hazard_ticks_to_leave(const hazard_state *state) {
    assert(state->velocity.x < 0);
    int32_t right_edge = state->position.x + state->pivot.x + (state->radius + 3) * SUBPIXELS;
    return int_max(right_edge, 0) / -state->velocity.x + 2;
}

hl_angle hazard_angle(const hazard *self) {
    return (hl_angle)(self->state.angle & ~(65536U / (unsigned)ANGLE_STEPS - 1));
}

/* Animations play forwards and then backwards. */
int hazard_frame(const hazard *self) {
    const shape_rule *rule = self->state.shape->rule;
    if (rule->frames == 1) {
        return 0;
    }
    int last = rule->frames - 1;
    return last - abs((int)(self->state.age / rule->ticks_per_frame % (2 * last)) - last);
}

static int hazard_pose(const hazard *self) {
    return hazard_angle(self) * PICTURE_MAX_FRAMES + hazard_frame(self);
}

static hl_transform hazard_transform(const hazard *self) {
    return (hl_transform){.pivot_x = self->state.pivot.x,
                          .pivot_y = self->state.pivot.y,
                          .scale_x = HL_FIXED_ONE,
                          .scale_y = HL_FIXED_ONE,
                          .angle = hazard_angle(self)};
}

hl_sampler hazard_sampler(const hazard *self) {
    hl_transform transform = hazard_transform(self);
    hl_sampler sampler;
    hl_sampler_from_transform(&transform, &sampler);
    return sampler;
}

/* A turn's inverse is its transpose. */
vector hazard_turn_point(const hazard *self, vector in_image) {
    const int64_t one = INT64_C(1) << 32;
    hl_sampler back = hazard_sampler(self);
    int64_t u = in_image.x - self->state.pivot.x;
    int64_t v = in_image.y - self->state.pivot.y;
    vector turned = {(int32_t)((u * back.u_per_x + v * back.v_per_x) / one),
                     (int32_t)((u * back.u_per_y + v * back.v_per_y) / one)};
    return vector_add(self->state.pivot, turned);
}

/* No call on a mask can fail here or in the carving: every one has room for the largest shape. */
const hl_mask *hazard_peek(const hazard *self, hl_mask *spare, hl_mask *scratch) {
    if (self->turned_pose == hazard_pose(self)) {
        return self->turned;
    }
    const hl_mask *body = self->state.shape->frames[hazard_frame(self)];
    hl_transform transform = hazard_transform(self);
    if (self->state.cut) {
        hl_overlap_mask_into(scratch, body, ORIGIN, self->uncut, ORIGIN);
        body = scratch;
    } else if (transform.angle == 0) {
        return body;
    }
    hl_mask_transform_into(spare, body, &transform);
    return spare;
}

const hl_mask *hazard_turn(hazard *self, hl_mask *scratch) {
    const hl_mask *mask = hazard_peek(self, self->turned, scratch);
    if (mask == self->turned) {
        self->turned_pose = hazard_pose(self);
    }
    return mask;
}

const hl_mask *hazard_remains(const hazard *self) {
    return self->state.cut ? self->uncut : self->state.shape->footprint;
}

hl_mask *hazard_open_for_cutting(hazard *self) {
    if (!self->state.cut) {
        hl_mask_copy_into(self->uncut, self->state.shape->footprint);
        self->state.cut = true;
    }
    self->turned_pose = NO_POSE;
    return self->uncut;
}

hl_box hazard_reach(const hazard *self) {
    hl_point pivot = point_add(hazard_at(self), vector_pixel(self->state.pivot));
    return hl_box_grown((hl_box){pivot.x, pivot.y, 1, 1}, self->state.radius + 1);
}
