#include "game/voyage/pilots/field_forecast.h"

#include "game/voyage/bodies/growth.h"
#include "game/voyage/bodies/motion.h"

/* A path is tested at points this far apart. */
enum { STRIDE = 7, ANGLE_STEP = 65536 / FORECAST_ANGLES };

/* Even touching has a pixel to spare, for what turning the ship gets wrong. */
static int distance_of(const field_forecast *self, int nearness) {
    return nearness == TOUCHING ? 1 : self->style->zones[nearness - 1].distance;
}

static hl_mask *mask_for_ship_grown_by(int distance) {
    return mask_with_room(GROWN_HULL_WIDTH + 2 * distance + 6);
}

bool field_forecast_init(field_forecast *self, const pilot_profile *style) {
    self->style = style;
    self->grown = mask_for_ship_grown_by(distance_of(self, CLEAR_OF_ALL - 1));
    bool allocated = self->grown != NULL;
    for (int i = 0; allocated && i < FORECAST_ANGLES * CLEAR_OF_ALL; i++) {
        hl_mask **slot = &self->ships[i / CLEAR_OF_ALL][i % CLEAR_OF_ALL];
        *slot = mask_for_ship_grown_by(distance_of(self, i % CLEAR_OF_ALL));
        allocated = *slot != NULL;
    }
    return allocated;
}

void field_forecast_release(field_forecast *self) {
    hl_mask_destroy(self->grown);
    for (int i = 0; i < FORECAST_ANGLES * CLEAR_OF_ALL; i++) {
        hl_mask_destroy(self->ships[i / CLEAR_OF_ALL][i % CLEAR_OF_ALL]);
    }
}

void field_forecast_fit(field_forecast *self, const hl_mask *outline, hl_point middle) {
    const uint64_t hash = hl_mask_hash(outline);
    if (hash == self->hull_hash) {
        return;
    }
    hl_transform turn = {.pivot_x = middle.x * HL_FIXED_ONE + HL_FIXED_ONE / 2,
                         .pivot_y = middle.y * HL_FIXED_ONE + HL_FIXED_ONE / 2,
                         .scale_x = HL_FIXED_ONE,
                         .scale_y = HL_FIXED_ONE};
    for (int nearness = TOUCHING; nearness < CLEAR_OF_ALL; nearness++) {
        hl_mask_copy_into(self->grown, outline);
        hl_mask_grow(self->grown, distance_of(self, nearness));
        for (int i = 0; i < FORECAST_ANGLES; i++) {
            turn.angle = (hl_angle)(-i * ANGLE_STEP);
            hl_mask_transform_into(self->ships[i][nearness], self->grown, &turn);
        }
    }
    self->hull_hash = hash;
    self->middle = middle;
    self->radius = radius_about(outline, middle);
}

/* In view, or announced by a lane or by a mark at the edge. */
static bool is_known(const body *rock) {
    return body_is_of_boss(rock) || rock->material->bursts ||
           rock->bounds.x - int_max(motion_warning_lead(rock), 0) < FIELD_WIDTH;
}

static int margin_of(const field_forecast *self) {
    return self->radius + distance_of(self, CLEAR_OF_ALL - 1);
}

static sighting sight(const voyage *game, const body *rock, pose then, int ticks_ahead) {
    vector up = vector_up(then.angle);
    sighting seen = {
        .rock = rock,
        .mask = body_is_alive(rock) ? rock->shape->mask : rock->mask,
        .center = vector_pixel(then.position),
        .velocity =
            vector_subtract(motion_foresee(game, rock, ticks_ahead + 1).position, then.position),
        .last_x = INT32_MAX,
        .cosine = -up.y,
        .sine = up.x,
        .turn = (int)((then.angle >> 16) + ANGLE_STEP / 2) / ANGLE_STEP % FORECAST_ANGLES};
    if (rock->hold == HOLD_GROUND) {
        int scrolled = body_center(rock).x - seen.center.x;
        seen.last_x = FIELD_WIDTH + motion_warning_lead(rock) - scrolled;
    }
    return seen;
}

void field_forecast_look(field_forecast *self, const voyage *game, int ticks_ahead, hl_box area) {
    self->count = 0;
    EACH_SOLID(rock, game) {
        if (!is_known(rock)) {
            continue;
        }
        pose then = motion_foresee(game, rock, ticks_ahead);
        int radius = body_is_alive(rock) ? growth_reach(rock, ticks_ahead) : rock->radius;
        if (radius > 0 &&
            boxes_meet(area, box_about(vector_pixel(then.position), radius + margin_of(self)))) {
            self->seen[self->count] = sight(game, rock, then, ticks_ahead);
            self->seen[self->count++].radius = radius;
        }
    }
}

int field_forecast_nearness_at(const field_forecast *self, int squared_distance, int less) {
    int nearness = TOUCHING;
    for (; nearness < CLEAR_OF_ALL; nearness++) {
        int reach = less + self->radius + distance_of(self, nearness);
        if (squared_distance <= reach * reach) {
            break;
        }
    }
    return nearness;
}

static bool is_within(const field_forecast *self, const sighting *seen, int nearness,
                      hl_point core) {
    return hl_overlaps(self->ships[seen->turn][nearness],
                       point_subtract(sighting_in_frame(seen, core), self->middle), seen->mask,
                       ORIGIN);
}

int field_forecast_nearness(const field_forecast *self, const sighting *rock, hl_point core,
                            hl_point travelled, int ticks) {
    int squared = point_squared(point_subtract(core, rock->center));
    int reach = rock->radius + margin_of(self);
    if (squared > reach * reach || core.x > rock->last_x - margin_of(self) ||
        !is_within(self, rock, CLEAR_OF_ALL - 1, core)) {
        return CLEAR_OF_ALL;
    }
    int least = field_forecast_nearness_at(self, squared, rock->radius);
    int nearness = CLEAR_OF_ALL - 1;
    while (nearness > least && is_within(self, rock, nearness - 1, core)) {
        nearness--;
    }
    hl_point passed =
        point_subtract(travelled, vector_rounded(vector_scaled(rock->velocity, ticks, 1)));
    int strides = least == TOUCHING ? (abs(passed.x) + abs(passed.y)) / STRIDE + 1 : 0;
    for (int i = 1; i < strides && nearness > TOUCHING; i++) {
        hl_point earlier = {core.x - passed.x * i / strides, core.y - passed.y * i / strides};
        nearness = is_within(self, rock, TOUCHING, earlier) ? TOUCHING : nearness;
    }
    return nearness;
}
