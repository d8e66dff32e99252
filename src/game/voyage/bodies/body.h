/* A body: a rock, a piece of one, a part of a boss, or the face of the ground.
 *
 * Its mask lies in its picture's frame, and is carved there. Whenever the mask changes or its angle
 * has gone on by a step it is turned anew, so `turned` is both what hits and what is drawn. */
#ifndef GAME_VOYAGE_BODIES_BODY_H
#define GAME_VOYAGE_BODIES_BODY_H

#include "game/voyage/bosses/boss_plan.h"
#include "game/voyage/shapes.h"

/* What has happened to the rim within a square of EDGE_CELL pixels. */
enum { EDGE_CELL = 4 };
typedef struct edge_cell {
    uint8_t paid; /* how many of the skimming zones, from the widest, have paid for it */
    uint8_t face; /* a face_kind */
} edge_cell;
typedef enum face_kind { FACE_NATURAL, FACE_CARVED, FACE_FRESH } face_kind;

/* Other bodies count from 1. */
enum { GROUND_ID = -1 };

/* With the ship. Only MET_BOX counts against the boxes. A body is settled once its pixels hit, or
 * if it broke off one that had been met. */
typedef enum body_meeting { MET_NOTHING, MET_BOX, MET_SETTLED } body_meeting;

typedef struct body {
    hl_box bounds; /* on screen */
    body_hold hold;
    bool is_gone; /* it leaves the list when the list is next tidied */
    int id;
    const shape *shape;
    const material *material;

    /* What it came from, if anything. A piece keeps these, but follows none of them. */
    const placement *script;
    const boss_layer *layer;
    const lamp *lamp;
    int place;      /* which of its layer's copies or of a worm's links it is */
    int clock;      /* in ticks, from its cue */
    int fall_room;  /* in pixels, once its fall has been announced */
    int growth;     /* in pixels a second */
    hl_box ungrown; /* in its own frame: around what it lacks of its picture, if it grows */
    bool is_mirrored;
    bool is_tiled;   /* its picture repeats */
    hl_point origin; /* where in that its frame begins */

    hl_point pivot;  /* a corner of the pixel grid in its own frame; a piece's centre of mass */
    vector position; /* of the pivot */
    vector velocity;
    hl_point was; /* the pivot's pixel before this tick */
    uint32_t angle;
    int32_t spin;
    int radius;      /* about the pivot */
    int full_radius; /* that all of its picture had */
    int mass;        /* its pixels */
    int64_t inertia; /* only a piece's */

    int fresh_ticks; /* for which its newest faces still glow */
    int fuse_ticks;  /* for which it has been burning */
    hl_point lit_at; /* in its own frame */
    body_meeting met;
    bool is_stranded;  /* it is bound, but nothing held it when the last blow began */
    bool has_split;    /* it is a part of a rock that a Cut has split */
    int32_t first_cut; /* the tick at which a Cut first reached it or that rock, or 0 */

    uint32_t turned_to, step; /* the angle of `turned`, and how far `angle` may run on from it */
    hl_sampler sampler;       /* from `turned` to `mask` */
    hl_mask *mask, *turned;
    edge_cell *edges;
    hl_point cells; /* how many there are each way, after which they repeat */
} body;

/* Gives an empty slot room for masks and edge cells of these sizes. Release it even if that fails.
 */
bool body_reserve(body *self, hl_point size, hl_point cells);
/* The same, but it becomes a copy of `from` with no room to spare. */
bool body_snapshot(body *self, const body *from);
void body_release(body *self);

void body_copy(body *self, const body *from);

/* A whole shape at rest, with its root or else its middle as its pivot. */
void body_begin(body *self, const shape *of, const material *made_of, body_hold hold, pose at);

/* With no pixels, and its frame's origin at the screen's. */
void body_begin_ground(body *self, const shape *tile, const material *made_of, hl_point cells);

/* A piece that has come out of the ground. `pixels` has its (0, 0) at `corner` in the terrain. */
void body_begin_island(body *self, const body *ground, const hl_mask *pixels, hl_point corner);

/* Call after changing its mask or its hold. A piece takes its new centre as its pivot. */
void body_refresh(body *self);

/* Sets its velocity and spin so that its next move takes it there. */
static inline void body_head_for(body *self, pose next) {
    self->velocity = vector_subtract(next.position, self->position);
    self->spin = (int32_t)(next.angle - self->angle);
}

void body_move(body *self);
void body_shift(body *self, hl_point by);

/* From `mask` to `turned`. */
hl_transform body_transform(const body *self);

/* It grows and heals. */
static inline bool body_is_alive(const body *self) {
    return self->growth > 0 && self->hold != HOLD_LOOSE;
}

/* Where `turned` lies. */
static inline hl_point body_at(const body *self) {
    return point_subtract(vector_pixel(self->position), self->pivot);
}

static inline hl_point body_center(const body *self) {
    return vector_pixel(self->position);
}

/* On screen. */
hl_point body_mass_center(const body *self);

static inline bool body_is_anchor(const body *self) {
    return self->hold == HOLD_ANCHOR || self->hold == HOLD_ROOT;
}

static inline bool body_is_of_boss(const body *self) {
    return self->layer && self->hold != HOLD_LOOSE;
}

static inline bool body_is_placed(const body *self) {
    return self->script && self->hold != HOLD_LOOSE;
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

/* Cells repeat past the last. Most pixels are before it, and are spared the division. */
static inline unsigned edge_cell_along(int pixel, int cells) {
    unsigned cell = (unsigned)pixel / EDGE_CELL;
    unsigned last = (unsigned)cells - 1;
    return cell <= last ? cell : cell % (last + 1);
}

/* The cell that holds a pixel of its frame. */
static inline edge_cell *body_edge(const body *self, hl_point in_frame) {
    unsigned column = edge_cell_along(in_frame.x, self->cells.x);
    unsigned row = edge_cell_along(in_frame.y, self->cells.y);
    return &self->edges[row * (unsigned)self->cells.x + column];
}

static inline hl_point edge_cells_for(hl_point size) {
    return (hl_point){(size.x - 1) / EDGE_CELL + 1, (size.y - 1) / EDGE_CELL + 1};
}

#endif
