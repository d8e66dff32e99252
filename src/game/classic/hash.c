/* Hashes fields and never struct bytes, whose padding and order differ between platforms.
 * Replays store these hashes, so what goes in, and in which order, is part of the rules. */
#include "game/classic/random.h"
#include "game/classic/world.h"

static void hash_numbers(uint64_t *hash, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash_add(hash, (uint64_t)numbers[i]);
    }
}

#define HASH(hash, ...)                                \
    hash_numbers(hash, (const int64_t[]){__VA_ARGS__}, \
                 sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t))

static void hash_motion(uint64_t *hash, vector position, vector velocity) {
    HASH(hash, position.x, position.y, velocity.x, velocity.y);
}

static void hash_hazard(uint64_t *hash, const hazard *rock) {
    const hazard_state *state = &rock->state;
    HASH(hash, state->shape->index, state->gone, state->cut, state->ticks_left);
    if (state->gone) {
        return;
    }
    hash_motion(hash, state->position, state->velocity);
    HASH(hash, state->pivot.x, state->pivot.y, state->angle, state->spin, state->age,
         state->pass_ticks, state->pass_gap, state->met_box);
    if (state->cut) {
        hash_add(hash, hl_mask_hash(rock->uncut));
    }
    for (int i = 0; i < state->shape->edge_count; i++) {
        if (rock->paid[i]) {
            HASH(hash, i, rock->paid[i]);
        }
    }
}

static void hash_spawner(uint64_t *hash, const spawner *plan) {
    hash_add(hash, plan->random);
    HASH(hash, plan->next_pattern_tick, plan->next_stray_tick[0], plan->next_stray_tick[1],
         plan->monolith_sector, plan->queued);
    for (int i = 0; i < SPAWNER_MEMORY; i++) {
        HASH(hash, plan->recent[i]);
    }
    for (const arrival *next = plan->queue; next < plan->queue + plan->queued; next++) {
        HASH(hash, next->shape->index, next->tick, next->angle, next->spin, next->age);
        hash_motion(hash, next->position, next->velocity);
    }
}

uint64_t world_hash(const world *game) {
    const run_state *run = &game->run;
    uint64_t hash = run->setup.seed;
    HASH(&hash, CLASSIC_NUMBER, run->setup.start, run->tick, run->score, run->crashed, run->ghosted,
         run->last_command.fire, run->shielded, run->shield_ticks, run->multiplier,
         run->multiplier_progress, run->multiplier_ticks, run->charge, run->closest_shave,
         run->box_deaths, run->pulses_fired);
    hash_motion(&hash, run->ship.position, run->ship.velocity);
    hash_spawner(&hash, &run->spawner);
    for (int i = 0; i < PICKUP_SLOTS; i++) {
        const pickup *item = &run->pickups[i];
        if (item->shape) {
            HASH(&hash, i, item->shape->index, item->taken);
            hash_motion(&hash, item->position, item->velocity);
        }
    }
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (game->hazards[i].state.shape) {
            HASH(&hash, i);
            hash_hazard(&hash, &game->hazards[i]);
        }
    }
    return hash;
}
