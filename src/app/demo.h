/* The autopilot's flight behind the title. */
#ifndef APP_DEMO_H
#define APP_DEMO_H

#include "app/pacer.h"
#include "pilot/pilot.h"
#include "render/scene.h"

typedef struct demo {
    game_state *game; /* borrowed, like the stage */
    scene *stage;
    pilot *autopilot; /* made when it is first needed */
    pacer pace;
} demo;

/* When a flight ends, the next seed's begins by itself. */
void demo_start(demo *self, uint64_t seed);
void demo_advance(demo *self, int64_t microseconds);

/* Frees the autopilot's memory, until the next advance. */
void demo_rest(demo *self);

#endif
