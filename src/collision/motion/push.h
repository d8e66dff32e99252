/* Freeing a body that overlaps its surroundings, without taking it through them. */
#ifndef COLLISION_MOTION_PUSH_H
#define COLLISION_MOTION_PUSH_H

#include "collision/motion/surroundings.h"

/* As hl_slide() describes it. False, with `at` as it was, if the body is crushed. */
bool hl_push_free(const surroundings *world, hl_point *at);

#endif
