/* Thousands of small sprites that tumble about a box and bounce off each other, and a clock on the
 * two phases that find which of them touch. Failures return NULL or false with SDL_SetError(). */
#ifndef LAB_SUBJECTS_SWARM_H
#define LAB_SUBJECTS_SWARM_H

#include "lab/subjects/gallery.h"
#include "lab/subjects/stopwatch.h"

enum { SWARM_MAX_COUNT = 20000, SWARM_KINDS = 6, SWARM_ANGLES = 32, SWARM_HISTORY = 120 };

/* One kind of sprite at one angle. The picture covers the mask's bounds. */
typedef struct swarm_stamp {
    hl_mask *mask;
    SDL_Surface *picture;
} swarm_stamp;

typedef struct swarm_body {
    float x, y, speed_x, speed_y; /* of its centre, in pixels and pixels a second */
    hl_angle angle;
    int spin; /* angle a millisecond */
    const swarm_stamp *stamp;
    bool touching;
} swarm_body;

typedef struct swarm_cost {
    double broad_phase, pixel_tests; /* milliseconds */
} swarm_cost;

typedef struct swarm {
    swarm_stamp stamps[SWARM_KINDS][SWARM_ANGLES];
    hl_point pivots[SWARM_KINDS];
    hl_scene *scene;
    hl_point size;
    int count;
    swarm_body bodies[SWARM_MAX_COUNT];
    hl_sprite placed[SWARM_MAX_COUNT];

    /* As of the last step. */
    size_t box_pair_count, touching_count, touching_room;
    hl_pair *touching;
    swarm_cost costs[SWARM_HISTORY]; /* the latest first */
    swarm_cost mean;
    int cost_count;
    unsigned steps;
    stopwatch clock;
} swarm;

/* With no sprites yet. */
swarm *swarm_create(const gallery *images);
void swarm_destroy(swarm *self);

/* Starts again with `count` sprites, spread over a world of that size. */
bool swarm_scatter(swarm *self, int count, hl_point size);

bool swarm_step(swarm *self, int milliseconds);

#endif
