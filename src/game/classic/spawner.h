/* Lays the field: chooses patterns and lets their hazards and pickups in from the right.
 * It reads nothing that the player can change, so a seed is the same field for everyone. */
#ifndef GAME_CLASSIC_SPAWNER_H
#define GAME_CLASSIC_SPAWNER_H

#include "game/classic/shape.h"

struct world;

enum { SPAWNER_QUEUE = 96, SPAWNER_MEMORY = 4 };

/* Something that has been laid out and waits for its tick to enter. */
typedef struct arrival {
    const shape *shape;
    int32_t tick;
    vector position, velocity;
    hl_angle angle;
    int spin;
    int32_t age;
    int sector;
} arrival;

typedef struct spawner {
    uint64_t random;
    /* Field ticks at which things pass the ship's starting place. */
    int32_t next_pattern_tick;
    int32_t next_stray_tick[2];
    int monolith_sector;        /* the next to get its monolith */
    int recent[SPAWNER_MEMORY]; /* patterns, which are not repeated */
    arrival queue[SPAWNER_QUEUE];
    int queued;
    int dropped; /* for want of a slot: never seen, and never in the way */
} spawner;

PRIVATE void spawner_start(struct world *game);
PRIVATE void spawner_tick(struct world *game);

#endif
