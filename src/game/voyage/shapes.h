/* What is worked out once from the pictures, and shared by all games. */
#ifndef GAME_VOYAGE_SHAPES_H
#define GAME_VOYAGE_SHAPES_H

#include "game/voyage/choices.h"
#include "game/voyage/units.h"

typedef struct shape {
    const picture *picture;
    const hl_mask *mask;
    figure_surface surface;
    hl_point size, middle;
    hl_point root;   /* that it stands on, if it has one */
    hl_point origin; /* where it lies in its picture */
    int radius;      /* about the middle, which it holds at any angle */
    uint64_t hash;
} shape;

/* A ship as it is before any bite. */
typedef struct ship_shape {
    const ship_plan *plan;
    const picture *picture;
    hl_mask *whole, *core;
    hl_mask *limit;  /* all that chips may make of it; NULL outside the Deep */
    hl_point origin; /* where in the picture the masks' (0, 0) is */
    hl_point middle; /* the core's middle pixel */
    hl_point growth[HULL_MAX_SIDE * HULL_MAX_SIDE]; /* every pixel, from the core outwards */
    int area;
} ship_shape;

typedef struct shape_set {
    shape shapes[SHAPE_COUNT];
    ship_shape ships[SHIP_COUNT], deep_ships[SHIP_COUNT];
    int room; /* no body spans more, however it is cut and turned */
} shape_set;

extern const picture_spec VOYAGE_PICTURES[SHAPE_COUNT];

/* Borrows `pictures`. NULL when out of memory. */
shape_set *shape_set_create(const picture *pictures);
void shape_set_destroy(shape_set *self);

/* An empty mask that can span `side` pixels each way without allocating. NULL when out of
 * memory. */
hl_mask *mask_with_room(int side);

/* The distance from a corner of the pixel grid within which all the mask's pixels lie. */
int radius_about(const hl_mask *mask, hl_point corner);

#endif
