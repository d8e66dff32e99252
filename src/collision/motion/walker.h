/* A body on its way through its surroundings. Every place that it passes through is tested first,
 * one pixel from the last, so it neither ends inside anything nor passes through. */
#ifndef COLLISION_MOTION_WALKER_H
#define COLLISION_MOTION_WALKER_H

#include "collision/motion/surroundings.h"

typedef struct walker {
    const surroundings *world;
    hl_gait gait;
    hl_footing footing;
    /* A step up or down a stair is longer than the pixel that was asked for. The excess, in 16.16,
     * is paid off by leaving later steps out. */
    int64_t debt;
    bool keeps_debt; /* from one walk to the next */
    bool knows_fall;
    hl_point fall_at, fall; /* the latest place that it tried to go down from, and the move */
} walker;

/* Takes the steps from `from` to `to`, beginning at the footing's position, which must be clear. */
void hl_walk(walker *self, hl_point from, hl_point to);

static inline bool gait_is_from_above(hl_gait gait) {
    return gait.step_up <= 0 && gait.snap_down <= 0;
}

#endif
