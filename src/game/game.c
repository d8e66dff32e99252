#include "game/game.h"

#include <stdlib.h>

#include "game/carve.h"
#include "game/contact.h"
#include "game/score.h"
#include "game/skim.h"

game_state *game_create(const shape_table *shapes) {
    game_state *game = calloc(1, sizeof *game);
    if (!game) {
        return NULL;
    }
    game->rules = shapes->rules;
    game->shapes = shapes;
    game->scratch[0] = hazard_create_mask(shapes);
    game->scratch[1] = hazard_create_mask(shapes);
    bool allocated = game->scratch[0] && game->scratch[1];
    for (int i = 0; allocated && i < HAZARD_SLOTS; i++) {
        allocated = hazard_reserve(&game->hazards[i], shapes);
    }
    if (!allocated) {
        game_destroy(game);
        return NULL;
    }
    game_start(game, (game_setup){0});
    return game;
}

void game_destroy(game_state *game) {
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

void game_start(game_state *game, game_setup setup) {
    setup.first_sector = int_clamp(setup.first_sector, 0, GAME_MAX_FIRST_SECTOR);
    game->run = (run_state){.setup = setup,
                            .ship = ship_at_start(game->shapes),
                            .multiplier = 1,
                            .closest.gap = NO_GAP,
                            .closest_shave = NO_GAP};
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        game->hazards[i].is = (hazard_state){0};
    }
    spawner_start(game);
}

void game_copy(game_state *to, const game_state *from) {
    to->run = from->run;
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        hazard_copy(&to->hazards[i], &from->hazards[i]);
    }
}

static void begin_tick(game_state *game, command input) {
    run_state *run = &game->run;
    run->tick++;
    run->counts = (tick_counts){0};
    run->closest.gap = NO_GAP;
    run->shield_ticks = int_max(run->shield_ticks - 1, 0);
    if (input.ghost) {
        run->ghosted = true;
        run->score = 0;
    }
    if (game_field_tick(game) % game->rules->sector_ticks == 0) {
        event_add(&run->events, EVENT_SECTOR, box_center(field_box()), game_sector(game));
    }
}

static void fire_pulse(game_state *game) {
    run_state *run = &game->run;
    hl_point center = box_center(game_ship_bounds(game));
    if (game_pulses_held(game) == 0) {
        event_add(&run->events, EVENT_PULSE_EMPTY, center, 0);
        return;
    }
    run->charge -= game->rules->pulse_cost;
    run->pulses_fired++;
    event_add(&run->events, EVENT_PULSE, center, game->rules->pulse_radius);
    carve_field(game, game->shapes->pulse_disc, center);
}

static void move_everything(game_state *game, command input) {
    steering wanted = ship_steering(game->shapes, input);
    ship_move(&game->run.ship, &wanted);
    for (int i = 0; i < HAZARD_SLOTS; i++) {
        if (game->hazards[i].is.shape) {
            hazard_move(&game->hazards[i]);
        }
    }
    for (pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        if (item->shape) {
            item->position = vector_add(item->position, item->velocity);
            item->shape = item->position.x < -SHAPE_MAX_SIDE * SUBPIXELS ? NULL : item->shape;
        }
    }
}

static void collect_pickups(game_state *game) {
    hl_point at = ship_at(&game->run.ship);
    for (pickup *item = game->run.pickups; item < game->run.pickups + PICKUP_SLOTS; item++) {
        hl_gap gap;
        if (item->shape && !item->taken &&
            hl_nearest(game_ship_mask(game), at, item->shape->frames[0],
                       vector_pixel(item->position), game->rules->pickup_reach, &gap)) {
            item->taken = true;
            score_pickup(game, item->shape->rule->family, gap.on_b);
        }
    }
}

void game_tick(game_state *game, command input) {
    game->run.events.count = 0;
    if (game_is_over(game)) {
        return;
    }
    begin_tick(game, input);
    if (input.pulse && !game->run.last_command.pulse) {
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

bool game_is_over(const game_state *game) {
    return game->run.crashed || game->run.tick >= GAME_MAX_TICKS;
}

int32_t game_field_tick(const game_state *game) {
    return game->run.setup.first_sector * game->rules->sector_ticks + game->run.tick;
}

int game_sector(const game_state *game) {
    return game_field_tick(game) / game->rules->sector_ticks;
}

int game_pulses_held(const game_state *game) {
    return game->run.charge / game->rules->pulse_cost;
}

const hl_mask *game_ship_mask(const game_state *game) {
    return game->shapes->ship->frames[0];
}

hl_box game_ship_bounds(const game_state *game) {
    return hl_box_moved(hl_mask_bounds(game_ship_mask(game)), ship_at(&game->run.ship));
}
