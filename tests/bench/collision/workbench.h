/* Everything that the calls of calls.c work on, at one size. pygame has the same under the same
 * names. */
#ifndef BENCH_WORKBENCH_H
#define BENCH_WORKBENCH_H

#include "bench/collision/pygame.h"

#include <hairline/collision_sdl.h>

#include <SDL_surface.h>

enum { MOST_COPIES = 256, CROWD = 1000 };

typedef struct workbench {
    int side;
    hl_box image;
    hl_point across; /* a third of a side each way: the two rocks overlap there */
    hl_point beside; /* `other` only just misses `rock` there, all through its spin */
    hl_spin spin;
    hl_point above, buried, standing; /* for `rock` over the hills, in them and on them */

    hl_mask *rock, *other, *grain, *cave;
    hl_mask *sprite;           /* a rock of 32 px */
    hl_mask *cross;            /* five pixels */
    hl_mask *hills;            /* four sides each way */
    hl_terrain *terrain, *dug; /* both are the hills; the second is for editing */
    uint8_t *saved;
    size_t saved_size;
    hl_hit landing; /* of `rock` on the hills */

    uint8_t *bytes, *bits, *room; /* the rock as bytes and as bits, and room for either */
    SDL_Surface *rgba, *keyed24, *keyed16, *keyed8, *canvas;
    hl_point corners[4096];
    int corner_count; /* of the rock's hull */
    hl_part parts[64];

    hl_sprite crowd[CROWD]; /* of rocks, which cover a fifth of their world */
    hl_point moves[CROWD];
    hl_scene *scene;
    hl_point in_crowd; /* clear of them all */

    hl_mask *out;
    hl_mask *copies[MOST_COPIES];
    hl_mask *copy; /* the one for this call to edit */
} workbench;

workbench *workbench_create(const pygame_peer *pygame, int side);
void workbench_destroy(workbench *self);

#endif
