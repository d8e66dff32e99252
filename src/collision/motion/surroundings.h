/* All that can stop one body: its ground, and a scene's sprites at some moment of their moves.
 * Positions are the body's, in the world. */
#ifndef COLLISION_MOTION_SURROUNDINGS_H
#define COLLISION_MOTION_SURROUNDINGS_H

#include "collision/query/obstacle.h"

#define DOWNWARDS ((hl_point){0, 1})

/* The block of terrain that was read last. A walk asks about a few places many times. All zero
 * holds none. */
typedef struct ground_window {
    hl_box block;
    uint64_t rows[BLOCK_SIDE];
} ground_window;

typedef struct surroundings {
    const hl_mask *body;
    obstacle ground; /* there is none if its extent is empty */
    ground_window *window;
    const hl_scene *scene; /* may be NULL */
    uint32_t solid, one_way;
    /* The layers of other bodies. Those that it overlaps at `began` count only while it steps clear
     * of them, and the rest only while it does not. */
    uint32_t others;
    hl_point began;
    bool is_stepping_clear;
    int ride; /* the platform that it has ridden, if there are `others`; or -1 */
    int own;  /* the sprite that is the body itself, or -1 */
    /* The sprites' moves take `beats`, of which so many are still to come along each axis. */
    int beats;
    hl_point beats_left;
} surroundings;

/* The sprite with the body's mask that was placed at `at`, or -1. For a body that `has_moved` since
 * the placing, first one that has moved there. */
int hl_surroundings_find_own(const surroundings *world, hl_point at, bool has_moved);

/* Whether the body may not be at `to`, which is near `from`. A one-way sprite counts only if the
 * body rests on it at `from`. */
bool hl_surroundings_block(const surroundings *world, hl_point from, hl_point to);

/* How many of its pixels at `to` overlap the ground, and each solid sprite, added up. INT64_MAX if
 * it would have entered anything that it was clear of at `from`. */
int64_t hl_surroundings_area(const surroundings *world, hl_point from, hl_point to);

/* The sprite that blocks it so, or -1; of several, the one that rises fastest, then the lowest. */
int hl_surroundings_blocker(const surroundings *world, hl_point from, hl_point to);

/* The sprite that it rests on, or -1. The ground comes before any that does not rise. */
int hl_surroundings_support(const surroundings *world, hl_point at);

/* The longest move along an axis of the sprites that could reach it in this frame. */
int hl_surroundings_longest_move(const surroundings *world, hl_point at);

hl_point hl_surroundings_sprite_at(const surroundings *world, int sprite);

/* hl_face_normal() for a step that is blocked. */
hl_point hl_surroundings_normal(const surroundings *world, hl_point at, hl_point step);

static inline bool surroundings_allow(const surroundings *world, hl_point at, hl_point step) {
    return !hl_surroundings_block(world, at, point_moved(at, step));
}

#endif
