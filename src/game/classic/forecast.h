/* The field as a player could foresee it: a copy of the game in which only what has been seen or
 * announced goes on moving. */
#ifndef GAME_CLASSIC_FORECAST_H
#define GAME_CLASSIC_FORECAST_H

#include "game/classic/world.h"

typedef struct forecast {
    world *game;
    hazard *known[HAZARD_SLOTS];
    int known_count;
    int ticks_ahead;
} forecast;

/* A hazard at the forecast's tick. */
typedef struct obstacle {
    const hazard *rock;
    const hl_mask *mask;
    hl_point at;
    hl_box bounds; /* on screen */
} obstacle;

PRIVATE void forecast_start(forecast *self, const world *game);
PRIVATE void forecast_tick(forecast *self);

/* Fills `found`, which has HAZARD_SLOTS places, with those near `area`. Returns how many. */
PRIVATE int forecast_obstacles(forecast *self, hl_box area, obstacle *found);

/* On screen, or an empty box if the slot holds nothing to take. */
PRIVATE hl_box forecast_pickup(const forecast *self, int slot);

#endif
