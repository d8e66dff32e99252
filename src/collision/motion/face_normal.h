/* The normal of one face of whatever stops a mover. */
#ifndef COLLISION_MOTION_FACE_NORMAL_H
#define COLLISION_MOTION_FACE_NORMAL_H

#include <hairline/collision.h>

/* Says at which positions the mover does not fit. */
typedef struct face_probe {
    bool (*is_blocked)(const void *context, hl_point at);
    const void *context;
} face_probe;

/* hl_face_normal(), for a step from `free_at` that is blocked. */
hl_point hl_face_normal_across(face_probe probe, hl_point free_at, hl_point step);

#endif
