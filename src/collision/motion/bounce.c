/* The velocity after a hit. */
#include "collision/core/geometry.h"

enum { MAX_SPEED = 1 << 29 };

static int rounded_quotient(int64_t dividend, int64_t divisor) {
    const int64_t quotient = (abs64(dividend) + divisor / 2) / divisor;
    return (int)(dividend < 0 ? -quotient : quotient);
}

/* The normal need not be of any one length, but must have one. */
static hl_point mirrored_in(hl_point velocity, hl_point normal) {
    const int64_t twice_along = 2 * point_dot(velocity, normal);
    const int64_t squared = point_dot(normal, normal);
    return (hl_point){velocity.x - rounded_quotient(twice_along * normal.x, squared),
                      velocity.y - rounded_quotient(twice_along * normal.y, squared)};
}

/* Whether a sweep along the velocity takes this step first. */
static bool begins_with(hl_point velocity, hl_point step) {
    const bool along_x = abs64(velocity.y) <= abs64(velocity.x);
    return point_dot(velocity, step) > 0 && along_x == (step.x != 0);
}

/* Rounding must not send a slow ball straight back from a slope: under gravity it would stand there
 * for good. */
static hl_point deflected(hl_point velocity, hl_point normal) {
    hl_point result = mirrored_in(velocity, normal);
    if (velocity.x == 0 && result.x == 0) {
        result.x = (int)clamp64(normal.x, -1, 1);
    } else if (velocity.y == 0 && result.y == 0) {
        result.y = (int)clamp64(normal.y, -1, 1);
    }
    return result;
}

/* A velocity of that squared length, along the step and twice as fast along `up`: steep enough to
 * stay clear of the step when a frame's gravity is taken off. */
static hl_point hopping(int64_t squared, hl_point step, hl_point up) {
    const int onward = (int)square_root((uint64_t)squared / 5);
    const int upward =
        ((int)square_root(4 * (uint64_t)(squared - (int64_t)onward * onward)) + 1) / 2;
    return (hl_point){onward * step.x + upward * up.x, onward * step.y + upward * up.y};
}

hl_point hl_bounce(const hl_hit *hit, hl_point velocity) {
    const hl_point normal = hit->normal;
    const hl_point step = point_seen_from(hit->hit_at, hit->free_at);
    velocity = (hl_point){(int)clamp64(velocity.x, -MAX_SPEED, MAX_SPEED),
                          (int)clamp64(velocity.y, -MAX_SPEED, MAX_SPEED)};
    const int64_t squared = point_dot(velocity, velocity);
    if (point_dot(velocity, normal) < 0) {
        velocity = deflected(velocity, normal);
        if (!begins_with(velocity, step)) {
            return velocity;
        }
    }
    /* A stair's face is square to the step, though the slope that it is part of is not. */
    const int64_t across = point_cross(step, normal);
    if (begins_with(velocity, step) && abs64(across) > abs64(point_dot(step, normal))) {
        return hopping(squared, step,
                       across > 0 ? (hl_point){-step.y, step.x} : (hl_point){step.y, -step.x});
    }
    return point_dot(velocity, step) > 0 ? mirrored_in(velocity, step) : velocity;
}
