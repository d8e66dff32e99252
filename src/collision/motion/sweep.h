/* hl_sweep(), by the conventions of obstacle.h. */
#ifndef COLLISION_MOTION_SWEEP_H
#define COLLISION_MOTION_SWEEP_H

#include "collision/motion/path.h"
#include "collision/query/obstacle.h"

/* Takes a path from its start to the first overlap, if there is one. Then it writes all of the hit
 * but what hl_contact_describe() adds. */
bool hl_sweep_along(const hl_mask *a, sweep_path *path, const obstacle *b, hl_hit *hit);

#endif
