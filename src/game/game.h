/* The game's state, which owns every entity, and the tick that advances it.
 *
 * Nothing here uses SDL, a clock, a file, a float or a global, so the same commands give the same
 * run everywhere. Other modules read the fields and write none. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/command.h"
#include "game/event.h"
#include "game/hazard.h"
#include "game/ship.h"
#include "game/spawner.h"

enum {
    /* The spawner has slots of its own, so that nothing a player does changes the field. */
    SPAWNED_SLOTS = 72,
    PIECE_SLOTS = 24,
    HAZARD_SLOTS = SPAWNED_SLOTS + PIECE_SLOTS,
    PICKUP_SLOTS = 24,
    /* A game stops counting after a day. */
    GAME_MAX_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    GAME_MAX_FIRST_SECTOR = 99,
    NO_GAP = -1,
};

typedef struct game_setup {
    uint64_t seed;
    int first_sector; /* 0, except in practice; at most GAME_MAX_FIRST_SECTOR */
} game_setup;

typedef struct pickup {
    const shape *shape; /* NULL in a free slot */
    bool taken;         /* the slot stays held until it has scrolled by */
    vector position, velocity;
} pickup;

/* The rock nearest to the hull in this tick. */
typedef struct closest_rock {
    int gap; /* 0 to SKIM_REACH, or NO_GAP */
    hl_point on_ship, on_rock;
} closest_rock;

typedef struct crash_site {
    int hazard;     /* the slot */
    hl_point pixel; /* the first that overlaps, in row order */
} crash_site;

/* The collision work of the last tick. */
typedef struct tick_counts {
    int pairs, box_hits, pixel_hits;
} tick_counts;

/* All of the state that assignment copies. */
typedef struct run_state {
    game_setup setup;
    int32_t tick; /* ticks played */
    int64_t score;
    bool crashed;
    bool ghosted; /* the ghost key was used: the score is 0 and stays so */
    crash_site crash;

    ship ship;
    command last_command;
    bool shielded;
    int shield_ticks; /* left to a shield that has taken its hit */
    int multiplier;
    int multiplier_progress; /* towards the rules' multiplier_step */
    int multiplier_ticks;    /* left until it drops a step */
    int charge;              /* a Pulse for each of the rules' pulse_cost */

    closest_rock closest;
    int closest_shave; /* the run's smallest gap to a rock that was survived, or NO_GAP */
    int box_deaths;    /* rocks whose box met the ship's, though their pixels did not */
    int pulses_fired;
    tick_counts counts;

    spawner spawner;
    pickup pickups[PICKUP_SLOTS];
    event_list events;
} run_state;

typedef struct game_state {
    const game_rules *rules;
    const shape_table *shapes;
    run_state run;
    hazard hazards[HAZARD_SLOTS];
    hl_mask *scratch[2]; /* holds nothing between calls */
} game_state;

/* Borrows `shapes`, and allocates all that any run will need. NULL when out of memory. */
game_state *game_create(const shape_table *shapes);
void game_destroy(game_state *game);

void game_start(game_state *game, game_setup setup);

/* Does nothing once the run is over, except to clear the events. */
void game_tick(game_state *game, command input);

bool game_is_over(const game_state *game);

/* A deep copy between two games of one shape table. It allocates nothing. */
void game_copy(game_state *to, const game_state *from);

/* Of every field that can change the run's future, and the same on every platform. */
uint64_t game_hash(const game_state *game);

/* Ticks since the start of sector 0, even in a run that began later. */
int32_t game_field_tick(const game_state *game);

/* From 0. */
int game_sector(const game_state *game);

int game_pulses_held(const game_state *game);

const hl_mask *game_ship_mask(const game_state *game);

/* On screen. */
hl_box game_ship_bounds(const game_state *game);

#endif
