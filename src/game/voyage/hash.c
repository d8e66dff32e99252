#include "game/voyage/hash.h"

#include "base/random.h"

static void add_all(uint64_t *hash, const int64_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash_add(hash, (uint64_t)values[i]);
    }
}

#define ADD(hash, ...) \
    add_all(hash, (const int64_t[]){__VA_ARGS__}, sizeof(int64_t[]){__VA_ARGS__} / sizeof(int64_t))

static void add_ship(uint64_t *hash, const voyage *game) {
    const ship_state *ship = &game->run.ship;
    const helm *flown = &ship->helm;
    const score_state *score = &game->run.score;
    ADD(hash, flown->position.x, flown->position.y, flown->velocity.x, flown->velocity.y,
        flown->knock.x, flown->knock.y, ship->flare_ticks, ship->repair, ship->charge);
    ADD(hash, score->points, score->hundredths, score->multiplier, score->multiplier_left,
        score->hold_ticks, score->is_closed, score->ghosted);
    hash_add(hash, hl_mask_hash(game->hull.mask));
}

static void add_world(uint64_t *hash, const voyage_run *run) {
    const course_state *course = &run->course;
    const boss_state *boss = &run->boss;
    hash_add(hash, run->seed);
    hash_add(hash, course->random);
    hash_add(hash, boss->random);
    ADD(hash, course->speed, course->scrolled, course->leg, course->start, course->placed,
        course->shift, course->is_mirrored);
    ADD(hash, boss->phase, boss->ticks, boss->spin, boss->meteor_ticks, boss->move,
        boss->move_ticks, boss->travel_ticks, boss->from.x, boss->from.y, boss->to.x, boss->to.y,
        boss->anchor_mass);
}

static void add_body(uint64_t *hash, const body *self) {
    ADD(hash, self->material->code, self->hold, self->pivot.x, self->pivot.y, self->position.x,
        self->position.y, self->velocity.x, self->velocity.y, self->angle, self->turned_to,
        self->spin, self->fresh_ticks, self->fuse_ticks, self->lit_at.x, self->lit_at.y);
    hash_add(hash, hl_mask_hash(self->mask));
    hl_point cells = edge_cells_of(self->shape);
    for (int i = 0; i < cells.x * cells.y; i++) {
        if (self->edges[i].paid || self->edges[i].face) {
            ADD(hash, i, self->edges[i].paid, self->edges[i].face);
        }
    }
}

uint64_t voyage_hash(const voyage *game) {
    const voyage_run *run = &game->run;
    uint64_t hash = 0;
    ADD(&hash, run->tick, run->end, run->last_command.fire, game->body_count, run->item_count);
    add_ship(&hash, game);
    add_world(&hash, run);
    EACH_BODY(each, game) {
        add_body(&hash, each);
    }
    for (const item *each = run->items; each < run->items + run->item_count; each++) {
        const body *host = voyage_body(game, each->host);
        ADD(&hash, each->is_gem, each->state, each->position.x, each->position.y, each->ticks,
            host ? host - game->bodies : -1, each->in_host.x, each->in_host.y);
    }
    return hash;
}

static void add_shapes(uint64_t *hash, const shape *first, int count) {
    for (const shape *each = first; each < first + count; each++) {
        hash_add(hash, each->hash);
        ADD(hash, each->size.x, each->size.y);
    }
}

uint64_t voyage_fingerprint(const shape_set *shapes, const world_plan *plan) {
    const boss_plan *boss = plan->boss;
    uint64_t hash = 0;
    add_shapes(&hash, &shapes->shapes[SHAPE_DART], 1);
    for (const passage *each = plan->passages; each < plan->passages + plan->passage_count;
         each++) {
        for (int i = 0; i < each->count; i++) {
            const family *kind = each->placements[i].family;
            add_shapes(&hash, &shapes->shapes[kind->first], kind->count);
        }
    }
    for (int i = 0; i < boss->layer_count; i++) {
        add_shapes(&hash, &shapes->shapes[boss->layers[i].shape], 1);
    }
    add_shapes(&hash, &shapes->shapes[boss->meteors->first], boss->meteors->count);
    return hash;
}
