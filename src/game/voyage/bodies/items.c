#include "game/voyage/bodies/items.h"

#include "base/random.h"
#include "game/voyage/scoring.h"

enum {
    SEAL_TRIES = 24,
    GEM_SPACING = 15,
    HOMING_GAIN = 9,     /* pixels a second, each tick */
    REPAIR_PERCENT = 50, /* of the whole hull */
};

static void add(voyage *game, item added) {
    if (game->run.item_count < ITEM_SLOTS) {
        game->run.items[game->run.item_count++] = added;
    }
}

void items_set_adrift(voyage *game, bool is_gem, vector position) {
    add(game, (item){.is_gem = is_gem, .position = position});
}

bool items_would_be_sealed(const hl_mask *rock, hl_point pixel) {
    for (int y = -SEAL_DEPTH; y <= SEAL_DEPTH; y++) {
        for (int x = -SEAL_DEPTH; x <= SEAL_DEPTH; x++) {
            if (x * x + y * y <= SEAL_DEPTH * SEAL_DEPTH &&
                !hl_mask_get(rock, pixel.x + x, pixel.y + y)) {
                return false;
            }
        }
    }
    return true;
}

static bool seals(const body *host, hl_point pixel) {
    return !host->is_gone && items_would_be_sealed(host->mask, pixel);
}

static bool is_sealed_in(const item *self, const body *host) {
    return self->state == ITEM_SEALED && self->host == host->id;
}

static bool has_room(const voyage *game, const body *host, hl_point pixel) {
    for (int i = 0; i < game->run.item_count; i++) {
        const item *other = &game->run.items[i];
        if (is_sealed_in(other, host) &&
            point_squared(point_subtract(other->in_host, pixel)) < GEM_SPACING * GEM_SPACING) {
            return false;
        }
    }
    return seals(host, pixel);
}

void items_seal_at(voyage *game, const body *host, hl_point pixel) {
    assert(host->id > 0 && !host->is_gone);
    add(game, (item){.is_gem = true, .state = ITEM_SEALED, .host = host->id, .in_host = pixel});
}

void items_seal(voyage *game, const body *host, int count, uint64_t random) {
    hl_box box = hl_mask_bounds(host->mask);
    hl_point pixel = host->shape->middle;
    for (int tries = 0; tries < SEAL_TRIES && count > 0; tries++) {
        if (has_room(game, host, pixel)) {
            items_seal_at(game, host, pixel);
            count--;
        }
        pixel.x = random_between(&random, box.x, box.x + box.w - 1);
        pixel.y = random_between(&random, box.y, box.y + box.h - 1);
    }
}

hl_point item_pixel(const voyage *game, const item *self) {
    const body *host = self->state == ITEM_SEALED ? voyage_body(game, self->host) : NULL;
    return host ? body_to_screen(host, self->in_host) : vector_pixel(self->position);
}

static const body *new_host(const voyage *game, const body *carved, int first_new, hl_point pixel) {
    for (int i = first_new; i < game->body_count; i++) {
        if (seals(&game->bodies[i], pixel)) {
            return &game->bodies[i];
        }
    }
    return seals(carved, pixel) ? carved : NULL;
}

void items_after_carving(voyage *game, const body *carved, int first_new, bool by_cut) {
    for (item *gem = game->run.items; gem < game->run.items + game->run.item_count; gem++) {
        if (!is_sealed_in(gem, carved)) {
            continue;
        }
        const body *host = new_host(game, carved, first_new, gem->in_host);
        hl_point at = body_to_screen(carved, gem->in_host);
        gem->host = host ? host->id : 0;
        if (!host && by_cut) {
            *gem = (item){.is_gem = true, .state = ITEM_HOMING, .position = vector_from_pixel(at)};
            voyage_tell(game, (game_event){.kind = EVENT_GEM_FREED, .at = at});
        }
    }
}

static void collect(voyage *game, const item *taken) {
    hl_point at = vector_pixel(taken->position);
    if (taken->is_gem) {
        scoring_gem(game, at);
        return;
    }
    game->run.ship.repair += game->hull.ship->area * REPAIR_PERCENT / 100;
    voyage_tell(game, (game_event){.kind = EVENT_REPAIR, .at = at});
}

/* False once it is no more. */
static bool item_tick(voyage *game, item *self) {
    if (self->state == ITEM_SEALED) {
        return voyage_body(game, self->host) != NULL;
    }
    hl_point way = point_subtract(voyage_core(game), vector_pixel(self->position));
    if (point_squared(way) <= PICKUP_REACH * PICKUP_REACH) {
        collect(game, self);
        return false;
    }
    vector move = {-speed_of(game->run.spawner.speed), 0};
    if (self->state == ITEM_HOMING) {
        move = vector_with_length(vector_from_pixel(way), speed_of(HOMING_GAIN * ++self->ticks));
    }
    self->position = vector_add(self->position, move);
    return self->state == ITEM_HOMING || vector_pixel(self->position).x > -ITEM_MAX_SIDE;
}

static bool is_near_rock(const voyage *game, hl_point pixel) {
    EACH_SOLID(rock, game) {
        if (hl_overlaps_box(rock->turned, body_at(rock), box_about(pixel, 2))) {
            return true;
        }
    }
    return false;
}

/* A pixel a tick, and never into rock. What a whole hull has no use for is lost. */
static void repair(voyage *game) {
    ship_state *ship = &game->run.ship;
    hl_point pixel;
    if (!hull_next_growth(&game->hull, &pixel)) {
        ship->repair = 0;
    } else if (!is_near_rock(game, point_add(voyage_hull_at(game, voyage_core(game)), pixel))) {
        hull_grow(&game->hull, pixel);
        ship->repair--;
    }
}

void items_tick(voyage *game) {
    int kept = 0;
    for (int i = 0; i < game->run.item_count; i++) {
        if (item_tick(game, &game->run.items[i])) {
            game->run.items[kept++] = game->run.items[i];
        }
    }
    game->run.item_count = kept;
    if (game->run.ship.repair > 0) {
        repair(game);
    }
}
