/* Moving things: bouncing, walking, and meeting something that turns. A part of collision.h, whose
 * conventions hold. All of these are queries. */
#include <hairline/collision.h>

#ifndef HAIRLINE_COLLISION_MOTION_H
#define HAIRLINE_COLLISION_MOTION_H

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Bouncing ------------------------------------------------------------------------------- */

/* The normal of just the face that a hit touched, for a hit of a (or NULL, for a ray) on b.
 * hit->normal blends all that lies within 5 pixels, so a wall beside the contact tilts it; this one
 * is not tilted. It always opposes the step from free_at to hit_at.
 *
 * The border between a's free and overlapping positions is followed from that step, for up to 8
 * edges each way, and the normal is square to the sum of the chords between corners that are
 * equally many edges away. A side ends early where the border turns back, or before a straight run
 * of 3 or more edges that heads another way than the nearest such run does.
 *
 * If the hit started overlapping, the face is the one that hl_separation() leaves by. Where that is
 * more than 32 pixels away, the result is hit->normal. A sweep from `at` to `at` gives such a hit
 * for any overlap. */
HL_API hl_point hl_face_normal(const hl_mask *a, const hl_hit *hit, const hl_mask *b,
                               hl_point b_at);

/* The velocity after an elastic bounce, in the same unit. Each part of `velocity` is first limited
 * to +-2^29. The result never leads back into the same hit: a sweep from free_at along it does not
 * take the step to hit_at. Its length is the old one to within a unit.
 *
 * It is the velocity mirrored in hit->normal, if it went against that and the result is clear of
 * the step; where rounding would send it straight back from a slope, it gets one unit sideways. If
 * the step is in the way but is only a stair in a slope, the result hops it, going up twice as fast
 * as on. Otherwise any part that heads along the step is reversed. */
HL_API hl_point hl_bounce(const hl_hit *hit, hl_point velocity);

/* ---- Walking -------------------------------------------------------------------------------- */

/* How something on a floor follows it, for each pixel that it moves sideways. All zero only slides,
 * as in a view from above. */
typedef struct hl_gait {
    int step_up;   /* it climbs a step of up to this many pixels */
    int snap_down; /* it keeps to a floor that drops by up to this many, unless it is moving up */
} hl_gait;

typedef struct hl_footing {
    hl_point at;  /* never overlapping */
    bool floor;   /* it cannot move down from there */
    bool wall;    /* a step to the side was refused */
    bool ceiling; /* a step up was refused */
} hl_footing;

/* Takes the steps of hl_sweep() from `from` to `to`, but leaves out each that is blocked, so that a
 * slides along what it meets. The cost follows the number of steps.
 *
 * If a overlaps b at the start, it is first moved by hl_separation(). False only if that is further
 * than the longer side of a's bounds: it is buried. */
HL_API bool hl_slide(const hl_mask *a, hl_point from, hl_point to, hl_gait gait, const hl_mask *b,
                     hl_point b_at, hl_footing *footing);

/* ---- Turning -------------------------------------------------------------------------------- */

/* A mask that starts as hl_mask_transform() makes it with `pose`, and turns about the pivot. */
typedef struct hl_spin {
    hl_transform pose;
    int turn; /* clockwise if positive, 65536 to a turn */
} hl_spin;

/* hl_sweep() while b turns, evenly, so that neither can slip through the other. False for a pose
 * that hl_sampler_from_transform() refuses.
 *
 * On a path of n steps, b has turned by turn * k / (n + 1), rounded towards zero, when a takes its
 * k-th. In between it turns in strides of max(1, 5215 / r), which move no pixel by more than half a
 * pixel up to r = 5215. r is the greatest |dx| + |dy| from the pivot to a corner of b's bounds,
 * times the greater scale, rounded up.
 *
 * `angle` gets b's angle at the first overlap, and `hit` what a sweep of a's last step gives
 * against b at that angle. If it was b that moved last, the hit started overlapping at a's
 * position. */
HL_API bool hl_sweep_turning(const hl_mask *a, hl_point from, hl_point to, const hl_mask *b,
                             hl_point b_at, const hl_spin *spin, hl_hit *hit, hl_angle *angle);

#ifdef __cplusplus
}
#endif

#endif
