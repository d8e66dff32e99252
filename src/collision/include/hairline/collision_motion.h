/* Moving things: bouncing, walking, and meeting something that turns. A part of collision.h, whose
 * conventions hold. None of these can fail or allocates, and only hl_move() changes anything. */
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

/* The velocity after an elastic bounce, in the same unit. First put hl_face_normal() or
 * hl_terrain_face_normal() into hit->normal, or a wall near the contact deflects the bounce.
 *
 * Each part of `velocity` is first limited
 * to +-2^29. The result never leads back into the same hit: a sweep from free_at along it does not
 * take the step to hit_at. Its length is the old one to within a unit.
 *
 * It is the velocity mirrored in hit->normal, if it went against that and the result is clear of
 * the step; where rounding would send it straight back from a slope, it gets one unit sideways. If
 * the step is in the way but is only a stair in a slope, the result hops it, going up twice as fast
 * as on. Otherwise any part that heads along the step is reversed. */
HL_API hl_point hl_bounce(const hl_hit *hit, hl_point velocity);

/* ---- Walking -------------------------------------------------------------------------------- */

/* How a body follows the ground, for each pixel that it moves sideways.
 *
 * Seen from the side, it walks on ground that rises by at most step_up for each pixel: 1 is 45
 * degrees, 2 is 63 and 3 is 72. Steeper ground is a wall. The body cannot stand there, and slides
 * down as it falls. A ledge holds it to its last pixel, if it is at least 3 pixels wide. In the
 * same way a jump slides along an overhang that is too steep to be a ceiling. A round foot is a
 * slope of its own, and so gets over a higher step than a flat one does.
 *
 * All zero is for a view from above. The body then slides along a wall of any slant, with the share
 * of its move that lies along it, unless it meets the wall within about 14 degrees of square. */
typedef struct hl_gait {
    int step_up;   /* it climbs a step of up to this many pixels */
    int snap_down; /* it keeps to a floor that drops by up to this many, unless it is moving up */
} hl_gait;

/* A character that walks, jumps and rides. Set the first six fields, and leave the rest zero. Do
 * that anew to put it somewhere else. */
typedef struct hl_body {
    const hl_mask *mask;
    hl_point at;
    hl_gait gait;
    uint32_t solid;   /* the layers of the sprites that stop it */
    uint32_t one_way; /* and of those that only bear it; clear this to drop through them */
    uint32_t others;  /* and of other bodies, which stop only its own move */

    /* What its latest hl_move() found. */
    bool floor;       /* it stands on something */
    bool wall;        /* a step to the side was blocked */
    bool ceiling;     /* a step up was blocked */
    hl_point normal;  /* of its floor, as by hl_face_normal(); (0, 0) if it has none */
    int platform;     /* the sprite that it stands on; -1 on terrain or in the air */
    hl_point carried; /* how far it was carried, pushed or freed, before its own move */

    /* Kept from move to move. */
    hl_fixed fraction_x, fraction_y; /* its place within its pixel */
    hl_fixed debt;                   /* how far slopes have put it ahead */
    uint32_t placing;                /* of the scene, whose moves it has followed */
} hl_body;

struct hl_terrain;

/* Moves a body by (dx, dy) among terrain and a scene's sprites; either may be NULL. The move is in
 * 16.16 fixed point, so two pixels are 2 * HL_FIXED_ONE. The body neither ends inside anything
 * solid nor passes through it. False if it is crushed: it then stays where that happened,
 * though what crushed it may have gone on.
 *
 * 1. It is pushed out of anything that has appeared in it, as hl_slide() says.
 * 2. The sprites make the moves that hl_scene_place_moving() was told of, in straight lines.
 *    They carry the body if it stands on them, and solid ones push it. This happens only in its
 *    first move after each placing.
 * 3. It makes its own move, and slides along what it meets.
 *    On a slope, dx is measured along the ground, to within 8%.
 *
 * Gravity is yours: add it to a velocity, and set that to 0 when `floor` or `ceiling` is true.
 *
 * For bodies that stop each other, place each as a sprite too, with a move of (0, 0), and put those
 * sprites' layers in `others`. A sprite with the body's position and the same mask pointer is taken
 * for the body, so change a body's mask before placing. Later calls of hl_move() meet that sprite
 * where it has gone. That writes to the scene, so move such bodies on one thread.
 *
 * Bodies can stand on each other, but do not push or crush each other. Nor do they carry each
 * other: one on another's head stays behind when that goes sideways. A platform may carry one into
 * another. The other then steps clear in its next move, if there is a short way; until it has,
 * those two do not stop each other. So move the lowest of a stack first.
 *
 * A one-way sprite meets only the lower half of the body, and bears it if that comes down on it
 * from clear above. So one mask may hold many ledges, with more than half a body of room between
 * them. To drop through, clear `one_way` for one move with dy > 0; on a lift that is going down,
 * or while walking downhill, keep it clear until the body has sunk in. */
HL_API bool hl_move(hl_body *body, hl_fixed dx, hl_fixed dy, const struct hl_terrain *terrain,
                    hl_scene *scene);

typedef struct hl_footing {
    hl_point at;  /* never overlapping */
    bool floor;   /* it stands there: it cannot move down, and does not slide */
    bool wall;    /* a step to the side was blocked */
    bool ceiling; /* a step up was blocked */
} hl_footing;

/* The walk of hl_move(), in whole pixels and against one mask. It takes the steps of hl_sweep()
 * from `from` to `to`, and slides where one is blocked. The cost follows the number of steps.
 *
 * Distance is measured along the ground, so on a slope it ends short of to.x. It keeps no
 * fractions between calls, so it always climbs at least one stair of the slope. A very short move
 * is therefore too fast: 1 pixel covers 1.4 at 45 degrees, and 3.2 at 72. For so slow a walker use
 * hl_move(), with b as a scene's one sprite.
 *
 * If a overlaps b at the start, it is first pushed clear, by a short way on which the overlap never
 * grows. That may take it half the size of its bounds along each axis. If more than half of a is in
 * b it may go their whole size, but the overlap must shrink at every step. False if there is no
 * such way: a is crushed. */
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
