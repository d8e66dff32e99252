#include "game/voyage/pilots/outlook.h"

#include <stdlib.h>

#include "game/voyage/boss.h"

/* A path is tested at points this far apart. */
enum { STRIDE = 7, ANGLE_STEP = 65536 / OUTLOOK_ANGLES };

static bool turn_ships(outlook *self, const hl_mask *grown, int nearness) {
    hl_transform pose = {.pivot_x = self->middle.x * HL_FIXED_ONE + HL_FIXED_ONE / 2,
                         .pivot_y = self->middle.y * HL_FIXED_ONE + HL_FIXED_ONE / 2,
                         .scale_x = HL_FIXED_ONE,
                         .scale_y = HL_FIXED_ONE};
    for (int turn = 0; turn < OUTLOOK_ANGLES; turn++) {
        pose.angle = (hl_angle)(-turn * ANGLE_STEP);
        self->ships[turn][nearness] = hl_mask_transform(grown, &pose);
        if (!self->ships[turn][nearness]) {
            return false;
        }
    }
    return true;
}

bool outlook_init(outlook *self, const ship_shape *ship, const temper *style) {
    self->middle = ship->middle;
    self->ship_radius =
        radius_about(ship->whole, ship->middle) + style->zones[TEMPER_ZONES - 1].distance;
    bool allocated = true;
    for (int nearness = TOUCHING; allocated && nearness < CLEAR_OF_ALL; nearness++) {
        hl_mask *grown = hl_mask_copy(ship->whole);
        /* Even touching has a pixel to spare, for what turning the ship gets wrong. */
        int distance = nearness == TOUCHING ? 1 : style->zones[nearness - 1].distance;
        allocated = hl_mask_grow(grown, distance) && turn_ships(self, grown, nearness);
        hl_mask_destroy(grown);
    }
    return allocated;
}

void outlook_release(outlook *self) {
    for (int turn = 0; turn < OUTLOOK_ANGLES; turn++) {
        for (int nearness = TOUCHING; nearness < CLEAR_OF_ALL; nearness++) {
            hl_mask_destroy(self->ships[turn][nearness]);
        }
    }
}

/* In view, or announced by a lane or by a mark at the edge. */
static bool is_known(const body *rock) {
    int lead = pixel_from_subpixels(-rock->velocity.x * WARNING_TICKS);
    return body_is_bound(rock) || rock->material->bursts || rock->bounds.x - lead < FIELD_WIDTH;
}

static vector place_after(const voyage *game, const body *rock, int ticks) {
    return body_is_bound(rock)
               ? boss_place_after(&game->run.boss, ticks)
               : vector_add(rock->position, vector_scaled(rock->velocity, ticks, 1));
}

static void turn_sighting(sighting *self, int ticks_ahead) {
    uint32_t angle = self->rock->angle + (uint32_t)self->rock->spin * (uint32_t)ticks_ahead;
    hl_transform pose = hl_transform_about_center(0, 0, (hl_angle)(angle >> 16));
    hl_sampler sampler;
    hl_sampler_from_transform(&pose, &sampler);
    self->cosine = (int)(sampler.u_per_x / HL_FIXED_ONE);
    self->sine = (int)(sampler.u_per_y / HL_FIXED_ONE);
    self->turn = (pose.angle + ANGLE_STEP / 2) / ANGLE_STEP % OUTLOOK_ANGLES;
}

void outlook_look(outlook *self, const voyage *game, int ticks_ahead, hl_box area) {
    self->count = 0;
    EACH_BODY(rock, game) {
        vector place = place_after(game, rock, ticks_ahead);
        sighting seen = {
            .rock = rock, .center = vector_pixel(place), .reach = rock->radius + self->ship_radius};
        if (is_known(rock) && boxes_meet(area, box_about(seen.center, seen.reach))) {
            seen.velocity = vector_subtract(place_after(game, rock, ticks_ahead + 1), place);
            turn_sighting(&seen, ticks_ahead);
            self->seen[self->count++] = seen;
        }
    }
}

static bool is_within(const outlook *self, const sighting *seen, int nearness, hl_point off) {
    vector in_frame = {seen->cosine * off.x + seen->sine * off.y,
                       seen->cosine * off.y - seen->sine * off.x};
    hl_point core = point_add(seen->rock->pivot, vector_rounded(in_frame));
    return hl_overlaps(self->ships[seen->turn][nearness], point_subtract(core, self->middle),
                       seen->rock->mask, ORIGIN);
}

int outlook_nearness(const outlook *self, const sighting *rock, hl_point core, hl_point travelled,
                     int ticks) {
    hl_point off = point_subtract(core, rock->center);
    if (point_squared(off) > rock->reach * rock->reach ||
        !is_within(self, rock, CLEAR_OF_ALL - 1, off)) {
        return CLEAR_OF_ALL;
    }
    int nearness = CLEAR_OF_ALL - 1;
    while (nearness > TOUCHING && is_within(self, rock, nearness - 1, off)) {
        nearness--;
    }
    hl_point passed =
        point_subtract(travelled, vector_rounded(vector_scaled(rock->velocity, ticks, 1)));
    int strides = (abs(passed.x) + abs(passed.y)) / STRIDE + 1;
    for (int i = 1; i < strides && nearness > TOUCHING; i++) {
        hl_point earlier = {off.x - passed.x * i / strides, off.y - passed.y * i / strides};
        nearness = is_within(self, rock, TOUCHING, earlier) ? TOUCHING : nearness;
    }
    return nearness;
}
