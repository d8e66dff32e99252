#include "game/classic/layout.h"

#include "game/classic/random.h"

enum { FIELD_MIDDLE = (FIELD_TOP + FIELD_HEIGHT) / 2, HALF_TURN = 32768 };

int32_t layout_ticks_for(int pixels, int32_t field_tick) {
    return pixels * TICKS_PER_SECOND / ramp_at(SCROLL_SPEED, field_tick);
}

static int anchor_offset(anchor kind, int corridor, int radius) {
    int upper_half = corridor / 2;
    int lower_half = corridor - upper_half;
    switch (kind) {
    case ANCHOR_ABOVE:
        return -upper_half - radius;
    case ANCHOR_BELOW:
        return lower_half + radius;
    case ANCHOR_RAISED:
        return -upper_half;
    case ANCHOR_LOWERED:
        return lower_half;
    default:
        return 0;
    }
}

/* Where the centre is at start_tick, with x counted from the ship's starting place. */
static hl_point layout_center(const layout *self, const placement *wanted, int radius) {
    int corridor = ramp_at(CORRIDOR, self->start_tick);
    int x = wanted->x + random_between(self->random, -wanted->jitter, wanted->jitter);
    int y = wanted->y + random_between(self->random, -wanted->jitter, wanted->jitter);
    y += anchor_offset(wanted->anchor, corridor, radius);
    return (hl_point){x, FIELD_MIDDLE + self->shift + (self->mirrored ? -y : y)};
}

static void layout_spin(const layout *self, const placement *wanted, arrival *placed) {
    if (wanted->spin == 0) {
        /* The slabs of a monolith fit together upside down too. */
        placed->angle = self->mirrored && family_is_monolith(wanted->family) ? HALF_TURN : 0;
        return;
    }
    int fastest = wanted->spin * 2 * HALF_TURN / 360 / TICKS_PER_SECOND;
    placed->angle = (hl_angle)random_next(self->random);
    placed->spin = random_between(self->random, fastest / 2, fastest);
    placed->spin *= random_between(self->random, 0, 1) ? 1 : -1;
}

static vector layout_velocity(const layout *self, const placement *wanted) {
    int scroll = ramp_at(SCROLL_SPEED, self->start_tick);
    return (vector){-speed_from_pixels_per_second(scroll + wanted->rush),
                    speed_from_pixels_per_second(self->mirrored ? -wanted->climb : wanted->climb)};
}

static bool is_well_in_view(int center_y, const shape *of) {
    int leeway = family_is_monolith(of->rule->family) ? of->radius : of->radius / 3;
    return center_y > FIELD_TOP - leeway && center_y < FIELD_HEIGHT + leeway;
}

bool layout_place(const layout *self, const placement *wanted, arrival *placed) {
    int sector = self->start_tick / SECTOR_TICKS;
    uint32_t choice = (uint32_t)random_next(self->random);
    const shape *of =
        shape_table_pick(self->shapes, wanted->family,
                         family_is_monolith(wanted->family) ? (uint32_t)sector : choice);
    *placed = (arrival){.shape = of, .sector = sector, .velocity = layout_velocity(self, wanted)};
    hl_point center = layout_center(self, wanted, of->radius);
    layout_spin(self, wanted, placed);
    placed->age = random_between(self->random, 0, 2 * of->rule->frames * of->rule->ticks_per_frame);

    /* Work back from when it passes the ship's starting place to a warning's time off screen. */
    int32_t passing_tick = self->start_tick + layout_ticks_for(center.x, self->start_tick);
    int32_t to_edge = (FIELD_WIDTH + of->radius + 2 - SHIP_START.x) * SUBPIXELS;
    int32_t ticks_in_view = to_edge / -placed->velocity.x + 1;
    int32_t lead = int_min(ticks_in_view + WARNING_TICKS, passing_tick - self->now);
    placed->tick = passing_tick - lead;
    placed->position = (vector){
        SHIP_START.x * SUBPIXELS - of->size.x * (SUBPIXELS / 2) - lead * placed->velocity.x,
        center.y * SUBPIXELS - of->size.y * (SUBPIXELS / 2) - lead * placed->velocity.y};
    return is_well_in_view(center.y - ticks_in_view * placed->velocity.y / SUBPIXELS, of);
}
