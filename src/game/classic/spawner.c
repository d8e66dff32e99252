#include "game/classic/spawner.h"

#include <string.h>

#include "game/classic/layout.h"
#include "game/classic/random.h"
#include "game/classic/world.h"

enum {
    /* Patterns are laid this far ahead of the ship's starting place: beyond the right edge by the
     * largest shape's radius and the longest warning. */
    LAYING_DISTANCE = 1000,
    OPENING_DISTANCE = 210, /* from the ship to a run's first pattern */
    PATTERN_TAIL = 40,      /* past the last placement's centre */
    MONOLITH_LENGTH = 220,
    NEW_FOR_SECONDS = 25,
    NEW_PATTERN_WEIGHT = 4,
    SECONDS_PER_WEIGHT = 15,
};

static int32_t pattern_ticks(const pattern *chosen, int32_t start_tick) {
    int length = 0;
    for (int i = 0; i < chosen->placement_count; i++) {
        length = int_max(length, chosen->placements[i].x + PATTERN_TAIL);
    }
    length += ramp_at(PATTERN_GAP, start_tick);
    return layout_ticks_for(length, start_tick);
}

/* A sector's monolith has passed the ship's starting place when the sector ends. */
static int32_t monolith_tick(int sector) {
    int32_t end = (sector + 1) * SECTOR_TICKS;
    return end - layout_ticks_for(MONOLITH_LENGTH, end);
}

/* How likely a pattern is to come next: the later ones are the harder and the likelier, and most
 * of all when they are new. */
static int pattern_weight(const spawner *plan, int index) {
    const pattern *candidate = pattern_at(index);
    int32_t start = plan->next_pattern_tick;
    int known_for = start / TICKS_PER_SECOND - candidate->from_second;
    int32_t end = start + pattern_ticks(candidate, start);
    if (candidate->ends_sector || known_for < 0 || end > monolith_tick(plan->monolith_sector)) {
        return 0;
    }
    for (int i = 0; i < SPAWNER_MEMORY; i++) {
        if (plan->recent[i] == index) {
            return 0;
        }
    }
    bool is_new = candidate->from_second > 0 && known_for < NEW_FOR_SECONDS;
    return (1 + candidate->from_second / SECONDS_PER_WEIGHT) * (is_new ? NEW_PATTERN_WEIGHT : 1);
}

/* -1 when none fits before the monolith. */
static int pattern_choose(spawner *plan) {
    int chosen = -1;
    int total = 0;
    for (int i = 0; i < PATTERN_COUNT; i++) {
        int weight = pattern_weight(plan, i);
        total += weight;
        if (weight > 0 && random_between(&plan->random, 1, total) <= weight) {
            chosen = i;
        }
    }
    return chosen;
}

static void lay_pattern(world *game, const pattern *chosen, int32_t start_tick) {
    spawner *plan = &game->run.spawner;
    layout where = {.shapes = game->shapes,
                    .random = &plan->random,
                    .now = world_field_tick(game),
                    .start_tick = start_tick};
    where.shift = random_between(&plan->random, -chosen->sway, chosen->sway);
    where.mirrored = chosen->sway > 0 && random_between(&plan->random, 0, 1);
    for (int i = 0; i < chosen->placement_count; i++) {
        arrival placed;
        if (!layout_place(&where, &chosen->placements[i], &placed)) {
            continue;
        }
        if (plan->queued < SPAWNER_QUEUE) {
            plan->queue[plan->queued++] = placed;
        } else {
            plan->dropped++;
        }
    }
}

/* It comes as soon as nothing else fits, and the rest after it lasts into the next sector. */
static void lay_monolith(world *game) {
    spawner *plan = &game->run.spawner;
    int32_t latest = monolith_tick(plan->monolith_sector);
    for (int i = 0; i < PATTERN_COUNT; i++) {
        if (pattern_at(i)->ends_sector) {
            lay_pattern(game, pattern_at(i), (plan->next_pattern_tick + latest) / 2);
        }
    }
    plan->monolith_sector++;
    plan->next_pattern_tick = plan->monolith_sector * SECTOR_TICKS + REST_TICKS;
    plan->next_stray_tick[0] = plan->next_stray_tick[1] = plan->next_pattern_tick;
}

/* Rocks along the top and the bottom, so that no edge is a safe lane. */
static void lay_strays(world *game, int side, int32_t until) {
    spawner *plan = &game->run.spawner;
    int32_t *next = &plan->next_stray_tick[side];
    while (*next < until) {
        int edge = (FIELD_HEIGHT - FIELD_TOP) / 2 - 6;
        placement stray = {.y = side ? edge : -edge, .jitter = 5, .spin = 50};
        stray.family = random_between(&plan->random, 0, 1) ? FAMILY_STONE : FAMILY_PEBBLE;
        int gap = ramp_at(STRAY_GAP, *next);
        stray.x = random_between(&plan->random, 0, gap / 2);
        lay_pattern(game, &(pattern){.placements = &stray, .placement_count = 1}, *next);
        *next += layout_ticks_for(gap, *next);
    }
}

static void lay_next(world *game) {
    spawner *plan = &game->run.spawner;
    int index = pattern_choose(plan);
    if (index < 0) {
        lay_monolith(game);
        return;
    }
    const pattern *chosen = pattern_at(index);
    lay_pattern(game, chosen, plan->next_pattern_tick);
    plan->next_pattern_tick += pattern_ticks(chosen, plan->next_pattern_tick);
    memmove(plan->recent + 1, plan->recent, sizeof plan->recent - sizeof plan->recent[0]);
    plan->recent[0] = index;
    lay_strays(game, 0, plan->next_pattern_tick - TICKS_PER_SECOND);
    lay_strays(game, 1, plan->next_pattern_tick - TICKS_PER_SECOND);
}

static bool admit_pickup(world *game, const arrival *due) {
    for (pickup *slot = game->run.pickups; slot < game->run.pickups + PICKUP_SLOTS; slot++) {
        if (!slot->shape) {
            *slot = (pickup){due->shape, false, due->position, due->velocity};
            return true;
        }
    }
    return false;
}

static bool admit_hazard(world *game, const arrival *due) {
    hazard *slot = game->hazards;
    while (slot->state.shape) {
        if (++slot == game->hazards + SPAWNED_SLOTS) {
            return false;
        }
    }
    hl_point size = due->shape->size;
    hazard_state state = {.shape = due->shape,
                          .sector = due->sector,
                          .position = due->position,
                          .velocity = due->velocity,
                          .was_at = vector_pixel(due->position),
                          .pivot = {size.x * (SUBPIXELS / 2), size.y * (SUBPIXELS / 2)},
                          .radius = due->shape->radius,
                          .angle = due->angle,
                          .spin = due->spin,
                          .age = due->age};
    state.ticks_left = hazard_ticks_to_leave(&state);
    hazard_begin(slot, &state);
    if (hazard_is_comet(slot)) {
        hl_point lane = {FIELD_WIDTH - 1, box_center(hazard_reach(slot)).y};
        event_add(&game->run.events, EVENT_COMET_WARNING, lane, 0);
    }
    return true;
}

static void admit_arrivals(world *game) {
    spawner *plan = &game->run.spawner;
    int32_t now = world_field_tick(game);
    int waiting = 0;
    for (const arrival *next = plan->queue; next < plan->queue + plan->queued; next++) {
        if (next->tick > now) {
            plan->queue[waiting++] = *next;
        } else if (family_is_pickup(next->shape->rule->family)) {
            plan->dropped += !admit_pickup(game, next);
        } else {
            plan->dropped += !admit_hazard(game, next);
        }
    }
    plan->queued = waiting;
}

void spawner_start(world *game) {
    int32_t now = world_field_tick(game);
    /* A late sector's first rocks are fast, and its comets need their warning. */
    int32_t opening = int_max(layout_ticks_for(OPENING_DISTANCE, now), REST_TICKS);
    int32_t first = now + opening;
    spawner *plan = &game->run.spawner;
    *plan = (spawner){.random = game->run.setup.seed,
                      .next_pattern_tick = first,
                      .next_stray_tick = {first, first},
                      .monolith_sector = world_sector(game)};
    for (int i = 0; i < SPAWNER_MEMORY; i++) {
        plan->recent[i] = -1;
    }
    spawner_tick(game);
}

void spawner_tick(world *game) {
    int32_t now = world_field_tick(game);
    int32_t horizon = now + layout_ticks_for(LAYING_DISTANCE, now);
    while (game->run.spawner.next_pattern_tick <= horizon) {
        lay_next(game);
    }
    admit_arrivals(game);
}
