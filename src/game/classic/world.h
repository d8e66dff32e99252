/* Classic's state, which owns every entity, and the tick that advances it. */
#ifndef GAME_CLASSIC_WORLD_H
#define GAME_CLASSIC_WORLD_H

#include "game/classic/hazard.h"
#include "game/classic/ship.h"
#include "game/classic/spawner.h"

enum {
    /* The spawner has slots of its own, so that nothing a player does changes the field. */
    SPAWNED_SLOTS = 72,
    PIECE_SLOTS = 24,
    HAZARD_SLOTS = SPAWNED_SLOTS + PIECE_SLOTS,
    PICKUP_SLOTS = 24,
};

typedef struct pickup {
    const shape *shape; /* NULL in a free slot */
    bool taken;         /* the slot stays held until it has scrolled by */
    vector position, velocity;
} pickup;

typedef struct crash_site {
    int hazard;     /* the slot */
    hl_point pixel; /* the first that overlaps, in row order */
} crash_site;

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
    int multiplier_progress; /* towards MULTIPLIER_STEP */
    int multiplier_ticks;    /* left until it drops a step */
    int charge;              /* a Pulse for each PULSE_COST */

    closest_rock closest;
    int closest_shave; /* the run's smallest gap to a rock that was survived, or NO_GAP */
    int box_deaths;    /* rocks whose box met the ship's, less the one that ended the run */
    int rocks_hit;     /* whose pixels met it too; only shown, and so not hashed */
    int pulses_fired;
    tick_counts counts;

    spawner spawner;
    pickup pickups[PICKUP_SLOTS];
    event_list events;
} run_state;

typedef struct world {
    const shape_table *shapes;
    run_state run;
    hazard hazards[HAZARD_SLOTS];
    hl_mask *scratch[2]; /* holds nothing between calls */
} world;

/* Borrows `shapes`, and allocates all that any run will need. NULL when out of memory. */
PRIVATE world *world_create(const shape_table *shapes);
/* A small copy, which can only be copied from. */
PRIVATE world *world_snapshot(const world *game);
PRIVATE void world_destroy(world *game);

PRIVATE void world_start(world *game, game_setup setup);

/* Does nothing after a crash, except to clear the events. */
PRIVATE void world_tick(world *game, command input);

/* A deep copy between two games of one shape table. It allocates nothing. */
PRIVATE void world_copy(world *to, const world *from);

/* Of every field that can change the run's future, and the same on every platform. */
PRIVATE uint64_t world_hash(const world *game);

/* Ticks since the start of sector 0, even in a run that began later. */
PRIVATE int32_t world_field_tick(const world *game);

/* From 0. */
PRIVATE int world_sector(const world *game);

PRIVATE int world_pulses_held(const world *game);

PRIVATE const hl_mask *world_ship_mask(const world *game);

/* On screen. */
PRIVATE hl_box world_ship_bounds(const world *game);

#endif
