/* A body: a rock, a piece of one, or a part of a boss.
 *
 * Its mask lies in its picture's frame, and is carved there. Whenever the mask changes or its angle
 * has gone on by a step it is turned anew, so `turned` is both what hits and what is drawn. */
#ifndef GAME_VOYAGE_BODY_H
#define GAME_VOYAGE_BODY_H

#include "game/voyage/material.h"
#include "game/voyage/shapes.h"

typedef enum body_hold {
    HOLD_PATH,   /* it keeps its authored path, and nothing moves it */
    HOLD_ANCHOR, /* the middle of a boss */
    HOLD_BOUND,  /* it moves with the anchor for as long as it is joined to it */
    HOLD_LOOSE,  /* a piece, with mass and spin */
} body_hold;

/* What has happened to the rim within a square of EDGE_CELL pixels. */
enum { EDGE_CELL = 4 };
typedef struct edge_cell {
    uint8_t paid; /* how many of the skimming zones, from the widest, have paid for it */
    uint8_t face; /* a face_kind */
} edge_cell;
typedef enum face_kind { FACE_NATURAL, FACE_CARVED, FACE_FRESH } face_kind;

typedef enum body_meeting { MET_NOTHING, MET_BOX, MET_PIXELS } body_meeting;

typedef struct body {
    hl_box bounds; /* on screen */
    body_hold hold;
    bool is_gone; /* it leaves the list when the list is next tidied */
    int id;
    const shape *shape;
    const material *material;
    const struct boss_layer *layer; /* NULL unless it is part of a boss */

    hl_point pivot;  /* a corner of the pixel grid in its own frame; a piece's centre of mass */
    vector position; /* of the pivot */
    vector velocity;
    hl_point was; /* the pivot's pixel before this tick */
    uint32_t angle;
    int32_t spin;
    int radius;      /* about the pivot */
    int mass;        /* its pixels */
    int64_t inertia; /* only a piece's */

    int fresh_ticks; /* for which its newest faces still glow */
    int fuse_ticks;  /* for which it has been burning */
    hl_point lit_at; /* in its own frame */
    body_meeting met;

    uint32_t turned_to, step; /* the angle of `turned`, and how far `angle` may run on from it */
    hl_sampler sampler;       /* from `turned` to `mask` */
    hl_mask *mask, *turned;
    edge_cell *edges;
} body;

/* Gives an empty slot all the room that any body needs. Release it even if that fails. */
bool body_reserve(body *self, const shape_set *shapes);
/* The same, but it becomes a copy of `from` with no room to spare. */
bool body_snapshot(body *self, const body *from);
void body_release(body *self);

void body_copy(body *self, const body *from);

/* A whole shape with its middle at `position`, at rest on its path. */
void body_begin(body *self, const shape *of, const material *made_of, vector position,
                uint32_t angle);

/* Call after changing its mask or its hold. A piece takes its new centre as its pivot. */
void body_refresh(body *self);

void body_move(body *self);
void body_shift(body *self, hl_point by);

/* Where `turned` lies. */
static inline hl_point body_at(const body *self) {
    return point_subtract(vector_pixel(self->position), self->pivot);
}

static inline hl_point body_center(const body *self) {
    return vector_pixel(self->position);
}

static inline bool body_is_bound(const body *self) {
    return self->hold == HOLD_ANCHOR || self->hold == HOLD_BOUND;
}

static inline bool bodies_overlap(const body *a, const body *b) {
    return boxes_meet(a->bounds, b->bounds) &&
           hl_overlaps(a->turned, body_at(a), b->turned, body_at(b));
}

/* Between pixels on screen and pixels of its own frame. */
hl_point body_from_screen(const body *self, hl_point pixel);
hl_point body_to_screen(const body *self, hl_point in_frame);

/* Of the point of it that is at this pixel. */
vector body_velocity_at(const body *self, hl_point pixel);

/* How many cells there are each way, and the one that holds a pixel of its frame. */
hl_point edge_cells_of(const shape *of);
edge_cell *body_edge(const body *self, hl_point in_frame);

#endif
