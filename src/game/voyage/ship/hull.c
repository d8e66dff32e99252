#include "game/voyage/ship/hull.h"

bool hull_reserve(hull *self) {
    *self = (hull){.mask = mask_with_room(ZONE_MAX_SIDE),
                   .reach = mask_with_room(ZONE_MAX_SIDE),
                   .scars = mask_with_room(ZONE_MAX_SIDE)};
    bool allocated = self->mask && self->reach && self->scars;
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
    for (int i = 0; i < ZONE_COUNT; i++) {
        hl_mask_destroy(self->zones[i]);
    }
}

static void measure_zones(hull *self) {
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
    measure_zones(self);
}

void hull_begin(hull *self, const ship_shape *ship) {
    hull_copy(self, &(hull){.ship = ship, .mask = ship->whole, .scars = ship->whole});
    hl_mask_erase(self->scars, ORIGIN, ship->whole, ORIGIN);
}

void hull_bite(hull *self, hl_mask *bite) {
    assert(hl_mask_get(self->mask, self->ship->middle.x, self->ship->middle.y));
    const ship_shape *ship = self->ship;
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
    measure_zones(self);
}

void hull_keep_only(hull *self, int pixels) {
    const ship_shape *ship = self->ship;
    for (int i = pixels; i < ship->area; i++) {
        hl_mask_set(self->mask, ship->growth[i].x, ship->growth[i].y, false);
    }
    hl_mask_draw(self->mask, ORIGIN, ship->core, ORIGIN);
    measure_zones(self);
}

bool hull_next_growth(const hull *self, hl_point *pixel) {
    for (int i = 0; i < self->ship->area; i++) {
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
    measure_zones(self);
}

meter hull_left(const hull *self) {
    return (meter){(int)hl_mask_count(self->mask), self->ship->area};
}
