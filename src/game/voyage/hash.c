#include "game/voyage/hash.h"

#include "base/random.h"
#include "game/voyage/maps/trial.h"

static void add_ship(uint64_t *hash, const voyage *game) {
    const ship_state *ship = &game->run.ship;
    const ship_motion *flown = &ship->motion;
    const score_state *score = &game->run.score;
    HASH_ALL(hash, flown->position.x, flown->position.y, flown->velocity.x, flown->velocity.y,
             flown->knock.x, flown->knock.y, ship->flare_ticks, ship->repair, ship->charge);
    HASH_ALL(hash, score->points, score->before_world, score->hundredths, score->multiplier,
             score->multiplier_left, score->hold_ticks, score->is_closed, score->ghosted);
    hash_add(hash, hl_mask_hash(game->hull.mask));
}

static void add_spawner(uint64_t *hash, const voyage_run *run) {
    const spawner_state *spawner = &run->spawner;
    hash_add(hash, run->seed);
    hash_add(hash, spawner->random);
    hash_add(hash, run->meteors.random);
    HASH_ALL(hash, run->plan->code, run->level->is_glass, run->act, run->world_began,
             run->act_began, run->meteors.ticks);
    HASH_ALL(hash, spawner->speed, spawner->scrolled, spawner->leg, spawner->start, spawner->placed,
             spawner->shift, spawner->is_mirrored);
}

/* A worm's trail is told by its newest point, since each follows from the one before. */
static void add_boss(uint64_t *hash, const boss_state *boss) {
    const layered_state *layered = &boss->layered;
    hash_add(hash, boss->random);
    HASH_ALL(hash, boss->phase, boss->ticks, layered->turned, layered->spin, layered->move,
             layered->move_ticks, layered->travel_ticks, layered->from.x, layered->from.y,
             layered->to.x, layered->to.y, layered->reach_from, layered->reach_to,
             layered->target_left);
    for (const worm *each = boss->worms; each < boss->worms + WORM_SLOTS; each++) {
        if (each->end > each->first) {
            vector scout = each->trail[(each->laid - 1) % TRAIL_POINTS];
            HASH_ALL(hash, each->first, each->end, each->travelled, each->laid, scout.x, scout.y,
                     each->scab_ticks, each->goal.x, each->goal.y, each->goal_strides,
                     each->is_hunting);
        }
    }
}

static void add_body(uint64_t *hash, const body *self) {
    HASH_ALL(hash, self->material->code, self->hold, self->pivot.x, self->pivot.y, self->position.x,
             self->position.y, self->velocity.x, self->velocity.y, self->angle, self->turned_to,
             self->spin, self->fresh_ticks, self->fuse_ticks, self->lit_at.x, self->lit_at.y,
             self->clock, self->fall_room);
    hash_add(hash, hl_mask_hash(self->mask));
    for (int i = 0; i < self->cells.x * self->cells.y; i++) {
        if (self->edges[i].paid || self->edges[i].face) {
            HASH_ALL(hash, i, self->edges[i].paid, self->edges[i].face);
        }
    }
}

static void add_descent(uint64_t *hash, const voyage *game) {
    const descent_state *descent = &game->run.descent;
    HASH_ALL(hash, descent->leg, descent->travelled, descent->dealt, descent->has_boss,
             descent->wear, descent->guest ? descent->guest->code : -1);
    for (int i = 0; i < TWIST_COUNT; i++) {
        HASH_ALL(hash, descent->twist_times[i]);
    }
    for (int i = 0; i < MOST_WORLDS; i++) {
        HASH_ALL(hash, descent->visits[0][i], descent->visits[1][i]);
        hash_add(hash, descent->flown[i][0]);
        hash_add(hash, descent->flown[i][1]);
    }
    for (int i = 0; i < GROWN_HULL_WIDTH * GROWN_HULL_HEIGHT; i++) {
        const grain *each = &game->hull.grains[i / GROWN_HULL_WIDTH][i % GROWN_HULL_WIDTH];
        HASH_ALL(hash, each->picture ? each->chip : -1);
    }
    for (int i = 0; i < game->chip_count; i++) {
        add_body(hash, &game->chips[i]);
    }
}

uint64_t voyage_hash(const voyage *game) {
    const voyage_run *run = &game->run;
    uint64_t hash = 0;
    HASH_ALL(&hash, run->tick, run->end, run->last_command.fire, game->body_count, run->item_count);
    add_ship(&hash, game);
    add_spawner(&hash, run);
    add_boss(&hash, &run->boss);
    if (run->map) {
        HASH_ALL(&hash, run->trial.drilled, trial_result(game));
    }
    if (voyage_is_deep(game)) {
        add_descent(&hash, game);
    }
    EACH_SOLID(each, game) {
        add_body(&hash, each);
    }
    for (const crack *each = run->cracks; each < run->cracks + run->crack_count; each++) {
        hash_add(&hash, each->random);
        HASH_ALL(&hash, each->in_host.x, each->in_host.y, each->heading.x, each->heading.y,
                 each->steps_left);
    }
    for (const item *each = run->items; each < run->items + run->item_count; each++) {
        const body *host = voyage_body(game, each->host);
        HASH_ALL(&hash, each->is_gem, each->state, each->position.x, each->position.y, each->ticks,
                 host ? host - game->bodies : -1, each->in_host.x, each->in_host.y);
    }
    return hash;
}

static void add_shapes(uint64_t *hash, const shape *first, int count) {
    for (const shape *each = first; each < first + count; each++) {
        hash_add(hash, each->hash);
        HASH_ALL(hash, each->size.x, each->size.y);
    }
}

static void add_family(uint64_t *hash, const shape_set *shapes, const family *kind) {
    if (kind) {
        add_shapes(hash, &shapes->shapes[kind->first], kind->count);
    }
}

static void add_passage(uint64_t *hash, const shape_set *shapes, const passage *self) {
    for (int i = 0; i < self->count; i++) {
        add_family(hash, shapes, self->placements[i].family);
    }
}

static void add_world(uint64_t *hash, const shape_set *shapes, const world_plan *plan) {
    for (int i = 0; i < plan->passage_count; i++) {
        add_passage(hash, shapes, &plan->passages[i]);
    }
    add_passage(hash, shapes, plan->arena);
    for (int i = 0; i < plan->boss->layer_count; i++) {
        add_shapes(hash, &shapes->shapes[plan->boss->layers[i].shape], 1);
    }
    add_family(hash, shapes, plan->boss->shelters);
    add_family(hash, shapes, plan->meteors);
}

/* Those that a map's marks can stand for. */
static void add_map_shapes(uint64_t *hash, const shape_set *shapes) {
    static const shape_id MARKED[] = {SHAPE_LAMP, SHAPE_COMET_0, SHAPE_HAIL_0, SHAPE_SPORE};
    for (size_t i = 0; i < sizeof MARKED / sizeof MARKED[0]; i++) {
        add_shapes(hash, &shapes->shapes[MARKED[i]], 1);
    }
}

/* A ship that is added later has no part in it, so that no table moves. */
uint64_t voyage_fingerprint(const shape_set *shapes, const itinerary *route) {
    uint64_t hash = 0;
    add_shapes(&hash, &shapes->shapes[SHAPE_DART], 1);
    add_shapes(&hash, &shapes->shapes[SHAPE_NEEDLE], 1);
    add_shapes(&hash, &shapes->shapes[SHAPE_MANTA], 1);
    if (!route) {
        add_map_shapes(&hash, shapes);
    }
    for (int i = 0; route && i < route->count; i++) {
        add_world(&hash, shapes, route->worlds[i]);
    }
    return hash;
}
