/* One thing that kills: a shape that drifts, turns and animates, and that Pulse may have cut.
 *
 * It owns two masks. `uncut` is what Pulse has left of the shape's footprint. `turned` is the
 * current frame within that, at the current angle: what hits, and what is drawn. */
#ifndef GAME_CLASSIC_HAZARD_H
#define GAME_CLASSIC_HAZARD_H

#include "game/classic/shape.h"

/* All of a hazard that assignment copies. */
typedef struct hazard_state {
    const shape *shape; /* NULL in a free slot */
    bool gone;          /* cut to nothing; the slot stays held until it has scrolled by */
    bool cut;
    int sector; /* that it came with, which gives its colours */

    vector position, velocity; /* of the image's corner */
    hl_point was_at;           /* before the last move */
    vector pivot;              /* in the image */
    int radius;                /* no pixel is further from the pivot */
    hl_angle angle;
    int spin; /* a tick */
    int32_t age;
    int32_t ticks_left;

    int pass_ticks; /* until the pass under way counts as over; 0 if there is none */
    int pass_gap;   /* its closest */
    hl_point pass_at;
    bool met_box; /* it has counted as a death by boxes */
    bool was_hit; /* only shown, and so not hashed */
} hazard_state;

typedef struct hazard {
    hazard_state state;
    hl_mask *uncut, *turned;
    int turned_pose; /* the frame and angle that `turned` shows, or -1 */
    uint8_t *paid;   /* points so far for each of the shape's edge pixels */
} hazard;

/* Reserves room for the table's largest shape. False when out of memory. */
PRIVATE bool hazard_reserve(hazard *self, const shape_table *shapes);
/* A copy with no room to spare, which can only be copied from. False when out of memory. */
PRIVATE bool hazard_snapshot(hazard *to, const hazard *from);
PRIVATE void hazard_release(hazard *self);

/* A mask with room for any of the table's shapes at any angle. NULL when out of memory. */
PRIVATE hl_mask *hazard_create_mask(const shape_table *shapes);

PRIVATE void hazard_begin(hazard *self, const hazard_state *state);
PRIVATE void hazard_copy(hazard *to, const hazard *from);

/* One tick's drift, spin and animation. The slot is freed when its time is up. */
PRIVATE void hazard_move(hazard *self);

/* The mask that hits. It is turned anew only if the frame or the angle's step has changed.
 * `scratch` comes from hazard_create_mask. */
PRIVATE const hl_mask *hazard_turn(hazard *self, hl_mask *scratch);

/* The same mask, for those who may not write to the hazard: if `turned` is out of date, it is made
 * in `spare`. */
PRIVATE const hl_mask *hazard_peek(const hazard *self, hl_mask *spare, hl_mask *scratch);

/* Unturned: the shape's footprint, less what has been cut. */
PRIVATE const hl_mask *hazard_remains(const hazard *self);

/* The same, to be cut further. */
PRIVATE hl_mask *hazard_open_for_cutting(hazard *self);

/* Maps the turned mask's pixels back to the image's. */
PRIVATE hl_sampler hazard_sampler(const hazard *self);

/* The other way: where a point of the image lies in the turned mask. */
PRIVATE vector hazard_turn_point(const hazard *self, vector in_image);

/* The angle as the rules quantise it. */
PRIVATE hl_angle hazard_angle(const hazard *self);

PRIVATE int hazard_frame(const hazard *self);

/* On screen: holds the hazard at any angle. */
PRIVATE hl_box hazard_reach(const hazard *self);

/* How long until it is past the left edge, at any angle. */
PRIVATE int32_t hazard_ticks_to_leave(const hazard_state *state);

static inline bool hazard_is_solid(const hazard *self) {
    return self->state.shape && !self->state.gone;
}

static inline bool hazard_is_comet(const hazard *self) {
    return self->state.shape->rule->family == FAMILY_COMET;
}

static inline hl_point hazard_at(const hazard *self) {
    return vector_pixel(self->state.position);
}

#endif
