/* Everything solid in one frame, each with the very mask and place that the rules use. */
#ifndef GAME_FIGURE_H
#define GAME_FIGURE_H

#include "game/field.h"
#include "game/picture.h"

typedef enum figure_kind {
    FIGURE_ROCK,
    FIGURE_COMET,
    FIGURE_SHIP,
    FIGURE_GEM,
    FIGURE_CELL,
    FIGURE_SHIELD,
    FIGURE_REPAIR,
    FIGURE_GROUND,
    FIGURE_CHIP, /* harmless, until it sticks to the hull and is hull */
    FIGURE_BEAM, /* all that is lit; it has no picture */
} figure_kind;

/* What has happened to a pixel on a figure's rim. */
typedef enum edge_state {
    EDGE_PLAIN,
    EDGE_CUT,   /* by a Pulse */
    EDGE_BARE,  /* by anything else, and it has cooled */
    EDGE_FRESH, /* it glows with the figure's heat */
    EDGE_RAW,   /* a hull was bitten here */
    EDGE_GROWING,
    EDGE_CHIP,
    EDGE_FAINT, /* this and the rest have paid, each more than the one before */
    EDGE_FAR,
    EDGE_NEAR,
    EDGE_GRAZED,
} edge_state;

/* What a relief is lit as. A plain one takes its colours from its sector's palette. */
typedef enum figure_surface {
    SURFACE_PLAIN,
    SURFACE_SANDSTONE,
    SURFACE_SLATE,
    SURFACE_RUST,
    SURFACE_IRON,
    SURFACE_EMBER,
    SURFACE_HEART,
    SURFACE_ICE,
    SURFACE_GLACIER,
    SURFACE_PLATING,
    SURFACE_HULK,
    SURFACE_GIRDER,
    SURFACE_BRASS,
    SURFACE_TOWER,
    SURFACE_SLAG,
    SURFACE_REEF,
    SURFACE_ROSE,
    SURFACE_AMBER,
    SURFACE_KELP,
    SURFACE_JELLY,
    SURFACE_WORM,
    SURFACE_CAVE,
    SURFACE_BASALT,
    SURFACE_OBSIDIAN,
    SURFACE_SCAB,
    SURFACE_COUNT
} figure_surface;

enum { FULL_HEAT = 256 };

/* A hull that chips can stick to has a frame of this size, with the core in its middle. */
enum { GROWN_HULL_WIDTH = 41, GROWN_HULL_HEIGHT = 31 };

/* The pixel of a rock's picture that a pixel of such a hull came from. */
typedef struct grain {
    const picture *picture; /* NULL if it is the ship's own */
    int16_t x, y;
    uint16_t chip; /* the same for all the pixels of one */
    uint8_t surface;
} grain;

typedef struct figure {
    figure_kind kind;
    const hl_mask *mask;
    hl_point at;
    hl_box full_box;      /* on screen: around the whole image, turned as it is */
    hl_point moved;       /* in the last tick */
    hl_point velocity;    /* in 1/HL_FIXED_ONE pixel a tick */
    hl_point center;      /* on screen: a piece's centre of mass, or the middle of a core */
    bool is_loose;        /* a piece, which bounces off other rock */
    bool is_sealed;       /* a gem inside the rock that is listed before it */
    bool is_joined;       /* it is never tested against another that is */
    bool is_hard;         /* nothing carves it */
    const hl_mask *limit; /* all that it will grow into, at the same place; or NULL */
    const hl_mask *seat;  /* of a chip: what it would add to the hull, at the hull's place */

    /* How to colour it. */
    const picture *picture;
    int frame;
    hl_point origin;    /* where in the picture the frame's (0, 0) is */
    bool is_tiled;      /* the picture repeats */
    hl_sampler sampler; /* from the mask's pixels to the frame's */
    int palette;
    figure_surface surface;
    int heat; /* up to FULL_HEAT: of a rock's fresh faces, or of a flaring ship */
    edge_state (*edge_at)(const void *owner, hl_point in_frame); /* NULL if all are plain */
    const void *owner;
    const grain (*grains)[GROWN_HULL_WIDTH]; /* of such a hull, or NULL */
} figure;

/* The picture's first frame, unturned and at rest. */
figure figure_of(figure_kind kind, const picture *shown, hl_point at);

/* On screen: around its solid pixels. */
static inline hl_box figure_bounds(const figure *self) {
    return hl_box_moved(hl_mask_bounds(self->mask), self->at);
}

static inline bool figure_is_hazard(const figure *self) {
    return self->kind == FIGURE_ROCK || self->kind == FIGURE_COMET || self->kind == FIGURE_GROUND ||
           self->kind == FIGURE_BEAM;
}

static inline bool figure_is_pickup(const figure *self) {
    return !figure_is_hazard(self) && self->kind != FIGURE_SHIP;
}

/* For the collision view: a step of how a figure came to be as it is. */
typedef enum trace_kind {
    TRACE_RAY,      /* of a beam, up to the last pixel that it lit */
    TRACE_CRACK,    /* a step of one */
    TRACE_KEEP_OUT, /* nothing grows in the circle about `from` through `to` */
} trace_kind;

typedef struct trace {
    trace_kind kind;
    hl_point from, to;
} trace;

enum { FIGURE_CAPACITY = 264, TRACE_CAPACITY = 256 };

/* In drawing order, with the ship last. All zero is an empty list. */
typedef struct figure_list {
    figure figures[FIGURE_CAPACITY];
    int count;
    /* Rules turn a mask only when a tick needs it. The others they turn into these, so that
     * drawing never writes to a game. */
    hl_mask *spares[FIGURE_CAPACITY];
    int spares_lent;
    uint8_t sketch[FIELD_HEIGHT][FIELD_WIDTH]; /* bytes from which to make a spare */
    trace traces[TRACE_CAPACITY];
    int trace_count;
} figure_list;

void figure_list_release(figure_list *self);

/* A hazard or pickup that lies outside the field is left out. */
void figure_list_add(figure_list *self, figure added);

/* One that does not fit is left out. */
void figure_list_trace(figure_list *self, trace added);

/* A mask with room for `side` pixels each way, lent until the list is next filled. NULL when out of
 * memory. */
hl_mask *figure_list_spare(figure_list *self, int side);

static inline const figure *figure_list_ship(const figure_list *self) {
    return &self->figures[self->count - 1];
}

#endif
