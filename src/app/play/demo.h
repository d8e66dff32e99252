/* The autopilot's flight behind the title. */
#ifndef APP_PLAY_DEMO_H
#define APP_PLAY_DEMO_H

#include "app/platform/pacer.h"
#include "game/pilot.h"
#include "render/scene.h"

typedef struct demo {
    game_state *game;
    scene *scene;     /* borrowed */
    pilot *autopilot; /* made when it is first needed */
    pacer pace;
} demo;

/* When a flight ends, the next seed's begins by itself. False when out of memory; release it even
 * then. */
bool demo_start(demo *self, const game_kit *kit, game_setup setup, scene *shown);
void demo_release(demo *self);

void demo_advance(demo *self, int64_t microseconds);

/* Frees the autopilot's memory, until the next advance. */
void demo_rest(demo *self);

#endif
