#include "game/hazard.h"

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

void hazard_release(hazard *self) {
    hl_mask_destroy(self->uncut);
    hl_mask_destroy(self->turned);
    free(self->paid);
}

void hazard_begin(hazard *self, const hazard_state *state) {
    self->is = *state;
    self->turned_pose = NO_POSE;
    memset(self->paid, 0, state->shape->edge_count);
}

void hazard_copy(hazard *to, const hazard *from) {
    to->is = from->is;
    to->turned_pose = NO_POSE;
    if (hazard_is_solid(from)) {
        memcpy(to->paid, from->paid, from->is.shape->edge_count);
        if (from->is.cut) {
            hl_mask_copy_into(to->uncut, from->uncut);
        }
    }
}

void hazard_move(hazard *self) {
    hazard_state *is = &self->is;
    is->was_at = hazard_at(self);
    is->position = vector_add(is->position, is->velocity);
    is->angle = (hl_angle)(is->angle + is->spin);
    is->age++;
    if (--is->ticks_left <= 0) {
        is->shape = NULL;
    }
}

int32_t hazard_ticks_to_leave(const hazard_state *state) {
    int32_t right_edge = state->position.x + state->pivot.x + (state->radius + 3) * SUBPIXELS;
    return int_max(right_edge, 0) / -state->velocity.x + 2;
}

hl_angle hazard_angle(const hazard *self, const game_rules *rules) {
    return (hl_angle)(self->is.angle & ~(65536U / (unsigned)rules->angle_steps - 1));
}

/* Animations play forwards and then backwards. */
int hazard_frame(const hazard *self) {
    const shape_rule *rule = self->is.shape->rule;
    if (rule->frames == 1) {
        return 0;
    }
    int last = rule->frames - 1;
    return last - abs((int)(self->is.age / rule->ticks_per_frame % (2 * last)) - last);
}

static int hazard_pose(const hazard *self, const game_rules *rules) {
    return hazard_angle(self, rules) * SHAPE_MAX_FRAMES + hazard_frame(self);
}

static hl_transform hazard_transform(const hazard *self, const game_rules *rules) {
    return (hl_transform){.pivot_x = self->is.pivot.x,
                          .pivot_y = self->is.pivot.y,
                          .scale_x = HL_FIXED_ONE,
                          .scale_y = HL_FIXED_ONE,
                          .angle = hazard_angle(self, rules)};
}

hl_sampler hazard_sampler(const hazard *self, const game_rules *rules) {
    hl_transform transform = hazard_transform(self, rules);
    hl_sampler sampler;
    hl_sampler_from_transform(&transform, &sampler);
    return sampler;
}

/* A turn's inverse is its transpose. */
vector hazard_turn_point(const hazard *self, const game_rules *rules, vector in_image) {
    const int64_t one = INT64_C(1) << 32;
    hl_sampler back = hazard_sampler(self, rules);
    int64_t u = in_image.x - self->is.pivot.x;
    int64_t v = in_image.y - self->is.pivot.y;
    vector turned = {(int32_t)((u * back.u_per_x + v * back.v_per_x) / one),
                     (int32_t)((u * back.u_per_y + v * back.v_per_y) / one)};
    return vector_add(self->is.pivot, turned);
}

/* No call on a mask can fail here or in the carving: every one has room for the largest shape. */
const hl_mask *hazard_peek(const hazard *self, const game_rules *rules, hl_mask *spare,
                           hl_mask *scratch) {
    if (self->turned_pose == hazard_pose(self, rules)) {
        return self->turned;
    }
    const hl_mask *body = self->is.shape->frames[hazard_frame(self)];
    hl_transform transform = hazard_transform(self, rules);
    if (self->is.cut) {
        hl_overlap_mask_into(scratch, body, (hl_point){0, 0}, self->uncut, (hl_point){0, 0});
        body = scratch;
    } else if (transform.angle == 0) {
        return body;
    }
    hl_mask_transform_into(spare, body, &transform);
    return spare;
}

const hl_mask *hazard_turn(hazard *self, const game_rules *rules, hl_mask *scratch) {
    const hl_mask *mask = hazard_peek(self, rules, self->turned, scratch);
    if (mask == self->turned) {
        self->turned_pose = hazard_pose(self, rules);
    }
    return mask;
}

const hl_mask *hazard_remains(const hazard *self) {
    return self->is.cut ? self->uncut : self->is.shape->footprint;
}

hl_mask *hazard_open_for_cutting(hazard *self) {
    if (!self->is.cut) {
        hl_mask_copy_into(self->uncut, self->is.shape->footprint);
        self->is.cut = true;
    }
    self->turned_pose = NO_POSE;
    return self->uncut;
}

hl_box hazard_reach(const hazard *self) {
    hl_point pivot = point_add(hazard_at(self), vector_pixel(self->is.pivot));
    return hl_box_grown((hl_box){pivot.x, pivot.y, 1, 1}, self->is.radius + 1);
}
