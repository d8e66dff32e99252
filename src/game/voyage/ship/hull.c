#include "game/voyage/ship/hull.h"

#include <string.h>

bool hull_reserve(hull *self) {
    *self = (hull){.mask = mask_with_room(ZONE_MAX_SIDE),
                   .reach = mask_with_room(ZONE_MAX_SIDE),
                   .scars = mask_with_room(ZONE_MAX_SIDE),
                   .unhurt = mask_with_room(ZONE_MAX_SIDE)};
    bool allocated = self->mask && self->reach && self->scars && self->unhurt;
    for (int i = 0; allocated && i < ZONE_COUNT; i++) {
        self->zones[i] = mask_with_room(ZONE_MAX_SIDE);
        allocated = self->zones[i] != NULL;
    }
    return allocated;
}

void hull_release(hull *self) {
    hl_mask_destroy(self->mask);
    hl_mask_destroy(self->reach);
    hl_mask_destroy(self->scars);
    hl_mask_destroy(self->unhurt);
    for (int i = 0; i < ZONE_COUNT; i++) {
        hl_mask_destroy(self->zones[i]);
    }
}

/* A hull that repairs can make whole keeps the room for that. */
static void measure_extent(hull *self) {
    const ship_shape *ship = self->ship;
    const hl_mask *most = ship->limit ? self->mask : ship->whole;
    hl_box box = hl_mask_bounds(most);
    self->range = (hl_box){ship->middle.x - box.x, VOYAGE_TOP + ship->middle.y - box.y,
                           VOYAGE_FIELD.w - box.w + 1, VOYAGE_FIELD.h - box.h + 1};
    self->radius = radius_about(most, ship->middle);
}

static void measure(hull *self) {
    measure_extent(self);
    const int widest = self->ship->plan->skim_reach;
    const int gaps[ZONE_COUNT] = {widest, widest * 9 / 16, 4, 1};
    for (int i = 0; i < ZONE_COUNT; i++) {
        hl_mask_copy_into(self->zones[i], self->mask);
        hl_mask_grow(self->zones[i], gaps[i] + 1);
    }
    hl_mask_outline_into(self->reach, self->zones[0]);
}

void hull_copy(hull *self, const hull *from) {
    self->ship = from->ship;
    hl_mask_copy_into(self->mask, from->mask);
    hl_mask_copy_into(self->scars, from->scars);
    hl_mask_copy_into(self->unhurt, from->unhurt);
    if (self->ship->limit) {
        memcpy(self->grains, from->grains, sizeof self->grains);
    }
    measure(self);
}

void hull_begin(hull *self, const ship_shape *ship) {
    self->ship = ship;
    hl_mask_copy_into(self->mask, ship->whole);
    hl_mask_copy_into(self->unhurt, ship->whole);
    hl_mask_copy_into(self->scars, ship->whole);
    hl_mask_erase(self->scars, ORIGIN, ship->whole, ORIGIN);
    memset(self->grains, 0, sizeof self->grains);
    measure(self);
}

void hull_bite(hull *self, hl_mask *bite) {
    assert(hl_mask_get(self->mask, self->ship->middle.x, self->ship->middle.y));
    const ship_shape *ship = self->ship;
    if (ship->limit) {
        hl_mask_copy_into(self->unhurt, self->mask);
    }
    hl_mask_erase(bite, ORIGIN, ship->core, ORIGIN);
    hl_mask_erase(self->mask, ORIGIN, bite, ORIGIN);
    hl_mask *part = bite;
    do {
        hl_mask_take_part_into(part, self->mask, HL_CONNECT_8);
    } while (!hl_mask_get(part, ship->middle.x, ship->middle.y));
    hl_mask_copy_into(self->mask, part);
    hl_mask_copy_into(part, ship->whole);
    hl_mask_erase(part, ORIGIN, self->mask, ORIGIN);
    hl_mask_draw(self->scars, ORIGIN, part, ORIGIN);
    measure(self);
}

void hull_keep_only(hull *self, int pixels) {
    const ship_shape *ship = self->ship;
    for (int i = pixels; i < ship->area; i++) {
        hl_mask_set(self->mask, ship->growth[i].x, ship->growth[i].y, false);
    }
    hl_mask_draw(self->mask, ORIGIN, ship->core, ORIGIN);
    measure(self);
}

bool hull_next_growth(const hull *self, hl_point *pixel) {
    for (int i = 0; i < self->ship->area && !self->ship->limit; i++) {
        *pixel = self->ship->growth[i];
        if (!hl_mask_get(self->mask, pixel->x, pixel->y)) {
            return true;
        }
    }
    return false;
}

void hull_grow(hull *self, hl_point pixel) {
    assert(hl_mask_get(self->ship->whole, pixel.x, pixel.y));
    hl_mask_set(self->mask, pixel.x, pixel.y, true);
    measure(self);
}

void hull_add(hull *self, const hl_mask *pixels) {
    hl_mask_draw(self->mask, ORIGIN, pixels, ORIGIN);
    measure(self);
}

meter hull_left(const hull *self) {
    return (meter){(int)hl_mask_count(self->mask), self->ship->area};
}
