#include "game/classic/world.h"

#include <assert.h>
#include <stdlib.h>

#include "game/classic/carve.h"
#include "game/classic/contact.h"
#include "game/classic/score.h"
#include "game/classic/skim.h"

world *world_create(const shape_table *shapes) {
    world *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->shapes = shapes;
    game->scratch[0] = hazard_create_mask(shapes);
    game->scratch[1] = hazard_create_mask(shapes);
    bool allocated = game->scratch[0] && game->scratch[1];
    for (int i = 0; allocated && i < HAZARD_SLOTS; i++) {
        allocated = hazard_reserve(&game->hazards[i], shapes);
    }
    if (!allocated) {
        world_destroy(game);
        return NULL;
    }
    return game;
}

world *world_snapshot(const world *game) {
    world *kept = calloc(1, sizeof *kept);
    if (!kept) {
        return NULL;
    }
    kept->shapes = game->shapes;
    kept->run = game->run;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (!hazard_snapshot(&kept->hazards[i], &game->hazards[i])) {
            world_destroy(kept);
            return NULL;
        }
    }
    return kept;
}

void world_destroy(world *game) {
    if (!game) {
        return;
    }
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hazard_release(&game->hazards[i]);
    }
    hl_mask_destroy(game->scratch[0]);
    hl_mask_destroy(game->scratch[1]);
    free(game);
}

void world_start(world *game, game_setup setup) {
    assert(setup.start >= 0 && setup.start <= LAST_START);
    game->run = (run_state){.setup = setup,
                            .ship = ship_at_start(game->shapes),
                            .multiplier = 1,
                            .closest.gap = NO_GAP,
                            .closest_shave = NO_GAP};
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        game->hazards[i].state = (hazard_state){0};
    }
    spawner_start(game);
}

void world_copy(world *to, const world *from) {
    to->run = from->run;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hazard_copy(&to->hazards[i], &from->hazards[i]);
    }
}

static void begin_tick(world *game, command input) {
    run_state *run = &game->run;
    run->tick++;
    run->counts = (tick_counts){0};
    run->closest.gap = NO_GAP;
    run->shield_ticks = int_max(run->shield_ticks - 1, 0);
    if (input.ghost) {
        run->ghosted = true;
        run->score = 0;
    }
    if (world_field_tick(game) % SECTOR_TICKS == 0) {
        event_add(&run->events, EVENT_SECTOR, box_center(field_box()), world_sector(game));
    }
}

static void fire_pulse(world *game) {
    run_state *run = &game->run;
    hl_point center = box_center(world_ship_bounds(game));
    if (world_pulses_held(game) == 0) {
        event_add(&run->events, EVENT_PULSE_EMPTY, center, 0);
        return;
    }
    run->charge -= PULSE_COST;
    run->pulses_fired++;
    event_add(&run->events, EVENT_PULSE, center, PULSE_RADIUS);
    carve_field(game, game->shapes->pulse_disc, center);
}

static void move_everything(world *game, command input) {
    steering wanted = ship_steering(game->shapes, input);
    ship_move(&game->run.ship, &wanted);
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (game->hazards[i].state.shape) {
            hazard_move(&game->hazards[i]);
        }
    }
    for (pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        if (item->shape) {
            item->position = vector_add(item->position, item->velocity);
            item->shape = item->position.x < -PICKUP_RUN_OUT * SUBPIXELS ? NULL : item->shape;
        }
    }
}

static void collect_pickups(world *game) {
    hl_point at = ship_at(&game->run.ship);
    for (pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        hl_gap gap;
        if (item->shape && !item->taken &&
            hl_nearest(world_ship_mask(game), at, item->shape->frames[0],
                       vector_pixel(item->position), PICKUP_REACH, &gap)) {
            item->taken = true;
            score_pickup(game, item->shape->rule->family, gap.on_b);
        }
    }
}

void world_tick(world *game, command input) {
    game->run.events.count = 0;
    if (game->run.crashed) {
        return;
    }
    begin_tick(game, input);
    if (input.fire && !game->run.last_command.fire) {
        fire_pulse(game);
    }
    move_everything(game, input);
    spawner_tick(game);
    contact_tick(game, input.ghost);
    if (!game->run.crashed) {
        skim_tick(game);
        collect_pickups(game);
        score_tick(game);
    }
    game->run.last_command = input;
}

int32_t world_field_tick(const world *game) {
    return game->run.setup.start * SECTOR_TICKS + game->run.tick;
}

int world_sector(const world *game) {
    return world_field_tick(game) / SECTOR_TICKS;
}

int world_pulses_held(const world *game) {
    return game->run.charge / PULSE_COST;
}

const hl_mask *world_ship_mask(const world *game) {
    return game->shapes->ship->frames[0];
}

hl_box world_ship_bounds(const world *game) {
    return hl_box_moved(hl_mask_bounds(world_ship_mask(game)), ship_at(&game->run.ship));
}
