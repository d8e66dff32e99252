#include "game/voyage/shapes.h"

#include <stdlib.h>

enum { ALPHA_THRESHOLD = 127, MOST_CORNERS = 256, ROOM_FOR_ROUNDING = 6 };

#define PICTURE_SPEC(id, name, frames, max_side, surface) \
    {name, frames, max_side, ALPHA_THRESHOLD, SURFACE_##surface != SURFACE_PLAIN},
const picture_spec VOYAGE_PICTURES[SHAPE_COUNT] = {EACH_PICTURE(PICTURE_SPEC)};

#define SURFACE(id, name, frames, max_side, surface) SURFACE_##surface,
static const figure_surface SURFACES[SHAPE_COUNT] = {EACH_PICTURE(SURFACE)};

hl_mask *mask_with_room(int side) {
    hl_mask *made = hl_mask_create(0, 0);
    if (!hl_mask_reserve(made, side, side)) {
        hl_mask_destroy(made);
        return NULL;
    }
    return made;
}

int radius_about(const hl_mask *mask, hl_point corner) {
    /* No convex polygon on a grid of BOSS_MAX_SIDE has more corners. */
    hl_point corners[MOST_CORNERS];
    int count = int_min(hl_mask_hull(mask, corners, MOST_CORNERS), MOST_CORNERS);
    int furthest = 0;
    for (int i = 0; i < count; i++) {
        furthest = int_max(furthest, point_squared(point_subtract(corners[i], corner)));
    }
    return int_sqrt(furthest) + 1;
}

static shape shape_of(const picture *shown, figure_surface surface) {
    const hl_mask *mask = shown->frames[0];
    hl_point size = hl_mask_size(mask);
    hl_point middle = {size.x / 2, size.y / 2};
    return (shape){.picture = shown,
                   .mask = mask,
                   .surface = surface,
                   .size = size,
                   .middle = middle,
                   .root = {middle.x, size.y},
                   .radius = radius_about(mask, middle),
                   .hash = hl_mask_hash(mask)};
}

/* By distance from the core, and then in row order. */
static void order_growth(ship_shape *self) {
    hl_box box = hl_mask_bounds(self->whole);
    for (int i = 0; i < box.w * box.h; i++) {
        hl_point pixel = {box.x + i % box.w, box.y + i / box.w};
        if (!hl_mask_get(self->whole, pixel.x, pixel.y)) {
            continue;
        }
        int squared = point_squared(point_subtract(pixel, self->middle));
        int place = self->area++;
        while (place > 0 &&
               point_squared(point_subtract(self->growth[place - 1], self->middle)) > squared) {
            self->growth[place] = self->growth[place - 1];
            place--;
        }
        self->growth[place] = pixel;
    }
}

/* A player's own ship gets a core in its middle, whatever is drawn there. */
static bool ship_shape_init(ship_shape *self, const ship_plan *plan, const shape *drawn,
                            hl_point size) {
    hl_point middle = {size.x / 2, size.y / 2};
    hl_point origin = point_subtract(drawn->middle, middle);
    *self = (ship_shape){
        .plan = plan,
        .picture = drawn->picture,
        .whole = hl_mask_crop(drawn->mask, (hl_box){origin.x, origin.y, size.x, size.y}),
        .core = hl_mask_create(size.x, size.y),
        .origin = origin,
        .middle = middle};
    hl_box core = box_about(middle, 1);
    if (!hl_mask_fill(self->core, core, true) || !hl_mask_fill(self->whole, core, true)) {
        return false;
    }
    order_growth(self);
    return true;
}

/* Its limit has round ends, so that the largest hull fits the chamber that a Cut blasts. */
static bool deep_ship_init(ship_shape *self, const ship_plan *plan, const shape *drawn) {
    const hl_point size = {GROWN_HULL_WIDTH, GROWN_HULL_HEIGHT};
    if (!ship_shape_init(self, plan, drawn, size)) {
        return false;
    }
    hl_mask *disc = hl_mask_from_line(self->middle, self->middle, GROWN_HULL_WIDTH);
    self->limit = hl_mask_crop(disc, (hl_box){0, 0, size.x, size.y});
    hl_mask_destroy(disc);
    return self->limit != NULL;
}

static void ship_shape_release(ship_shape *self) {
    hl_mask_destroy(self->whole);
    hl_mask_destroy(self->core);
    hl_mask_destroy(self->limit);
}

shape_set *shape_set_create(const picture *pictures) {
    shape_set *self = calloc(1, sizeof *self);
    if (!self) {
        return NULL;
    }
    self->room = BOSS_MAX_SIDE + ROOM_FOR_ROUNDING;
    for (int id = 0; id < SHAPE_COUNT; id++) {
        self->shapes[id] = shape_of(&pictures[id], SURFACES[id]);
        self->room = int_max(self->room, 2 * self->shapes[id].radius + ROOM_FOR_ROUNDING);
    }
    for (int i = 0; i < SHIP_COUNT; i++) {
        const shape *drawn = &self->shapes[SHIP_PLANS[i].shape];
        if (!ship_shape_init(&self->ships[i], &SHIP_PLANS[i], drawn, drawn->size) ||
            !deep_ship_init(&self->deep_ships[i], &SHIP_PLANS[i], drawn)) {
            shape_set_destroy(self);
            return NULL;
        }
    }
    return self;
}

void shape_set_destroy(shape_set *self) {
    for (int i = 0; i < SHIP_COUNT; i++) {
        ship_shape_release(&self->ships[i]);
        ship_shape_release(&self->deep_ships[i]);
    }
    free(self);
}
