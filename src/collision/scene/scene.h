/* The broad phase: the placed sprites in their index (lanes.h), and how they came there. */
#ifndef COLLISION_SCENE_SCENE_H
#define COLLISION_SCENE_SCENE_H

#include "collision/scene/lanes.h"

/* What hl_move() has done with a sprite since it was placed. */
typedef struct sprite_shift {
    bool has_moved;
    hl_point by;
} sprite_shift;

struct hl_scene {
    lane_table lanes;
    hl_buffer moves;  /* one for each sprite, unless the longest is 0 */
    int longest_move; /* along an axis */
    uint32_t placing; /* differs from one placing to the next */
    hl_buffer shifts; /* one for each sprite, unless the longest is 0 */
    int longest_shift;
    hl_buffer keys; /* for finding the pairs */
    hl_buffer pairs;
};

static inline hl_point scene_move_of(const hl_scene *scene, int sprite) {
    return scene->longest_move > 0 ? ((const hl_point *)scene->moves.items)[sprite] : ORIGIN;
}

static inline sprite_shift scene_shift_of(const hl_scene *scene, int sprite) {
    return scene->longest_shift > 0 ? ((const sprite_shift *)scene->shifts.items)[sprite]
                                    : (sprite_shift){0};
}

/* For the bodies that move after this one. */
void hl_scene_shift_to(hl_scene *scene, int sprite, hl_point at);

#endif
