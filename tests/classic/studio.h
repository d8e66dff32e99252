/* A game with its real art, and all that it takes to draw it. */
#ifndef TESTS_CLASSIC_STUDIO_H
#define TESTS_CLASSIC_STUDIO_H

#include "art/art.h"
#include "game/catalog.h"
#include "game/classic/world.h"
#include "game/pilot.h"
#include "render/scene.h"

typedef struct studio {
    art *pictures;
    font *face;
    game_state *game;
    world *world; /* the inside of `game` */
    pilot *flying;
    scene *scene;
    canvas *frame;
} studio;

extern studio set;

/* cmocka group fixtures. */
int studio_open(void **state);
int studio_close(void **state);

/* The stage is Classic. */
void studio_start(game_setup setup);
void studio_tick(command input);
void studio_draw(scene_options view);
uint32_t studio_pixel(int x, int y);

/* The hazard's mask as the game itself turns it. Call it after drawing: it fills the game's cache,
 * which the renderer would then use instead of turning the mask itself. */
const hl_mask *studio_mask(hazard *rock);

/* For each pixel of the frame, how many hazards are solid there, asked one pixel at a time. */
typedef uint8_t coverage[FRAME_HEIGHT][FRAME_WIDTH];
void studio_count_rock(coverage counts);

bool studio_ship_covers(int x, int y);

#endif
