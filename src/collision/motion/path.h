/* The path of hl_sweep(): one pixel along one axis at a time. It may be 2^33 steps long, so
 * stretches where nothing can happen are crossed by arithmetic. */
#ifndef COLLISION_MOTION_PATH_H
#define COLLISION_MOTION_PATH_H

#include "collision/core/geometry.h"

typedef struct path_axis {
    int from, sign;
    int64_t length, done; /* in steps along this axis */
    int64_t last;         /* the path is over once more than this is done */
} path_axis;

typedef struct sweep_path {
    path_axis x, y;
    int64_t lead; /* (2i + 1)|dy| - (2j + 1)|dx|, as collision.h has them */
} sweep_path;

sweep_path hl_path_between(hl_point from, hl_point to);

/* Keeps only the stretch on which the box `mover` meets `target`, whose origin lies at `origin`,
 * and the place before that stretch if there is one. */
void hl_path_confine(sweep_path *path, hl_box mover, hl_box target, hl_point origin);

/* Goes on to the last place at which the box `mover` is still inside `room`, as it is now. */
void hl_path_cross(sweep_path *path, hl_box mover, hl_box room);

static inline bool path_is_over(const sweep_path *path) {
    return path->x.done > path->x.last || path->y.done > path->y.last;
}

static inline int64_t path_steps_done(const sweep_path *path) {
    return path->x.done + path->y.done;
}

static inline hl_point path_position(const sweep_path *path) {
    return (hl_point){(int)(path->x.from + path->x.sign * path->x.done),
                      (int)(path->y.from + path->y.sign * path->y.done)};
}

/* Takes a step, and returns it. The step after the path's end makes it over. */
static inline hl_point path_step(sweep_path *path) {
    const bool along_x = path->lead <= 0;
    path->x.done += along_x;
    path->y.done += !along_x;
    path->lead += along_x ? 2 * path->y.length : -2 * path->x.length;
    return along_x ? (hl_point){path->x.sign, 0} : (hl_point){0, path->y.sign};
}

#endif
