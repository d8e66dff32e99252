/* Classic's numbers. Lengths are pixels, and speeds are pixels a second. */
#ifndef GAME_CLASSIC_CONSTANTS_H
#define GAME_CLASSIC_CONSTANTS_H

#include "game/classic/units.h"

enum {
    CLASSIC_NUMBER = 1,

    SHIP_SPEED = 210,
    FOCUS_SPEED = 70,
    SPEED_UP_TICKS = 8,
    STOP_TICKS = 6,

    SKIM_REACH = 8,
    POINTS_PER_SECOND = 10,
    GEM_POINTS = 100,
    MAX_MULTIPLIER = 8,
    MULTIPLIER_STEP = 400, /* skim points, before multiplying, that raise it by one */
    MULTIPLIER_HOLD_TICKS = 2 * TICKS_PER_SECOND,

    PULSE_COST = 1800, /* skim points, before multiplying */
    MAX_PULSES = 2,
    PULSE_RADIUS = 36,
    CRATER_RADIUS = 24,
    SHIELD_TICKS = 72, /* a shield goes on carving for this long after its first hit */
    PICKUP_REACH = 4,
    PICKUP_RUN_OUT = 400, /* a pickup's slot is held until it is this far past the left edge */
    CRUMB_PIXELS = 60,    /* a smaller piece turns to dust */
    PIECE_DRIFT = 22,

    ANGLE_STEPS = 256, /* to a turn */
    RAMP_TICKS = 240 * TICKS_PER_SECOND,
    WARNING_TICKS = 108,
    SECTOR_TICKS = 30 * TICKS_PER_SECOND,
    REST_TICKS = 2 * TICKS_PER_SECOND, /* after a sector's monolith */
    LAST_START = 99,                   /* the last sector in which a run may begin */

    /* For the images, a player's own too. */
    SHAPE_MAX_SIDE = 400,
    SHIP_MAX_SIDE = 64,
    ALPHA_THRESHOLD = 127,
};

static const hl_point ORIGIN = {0, 0};
static const hl_point SHIP_START = {160, 190};

/* For an edge pixel, by the gap. */
static const int SKIM_POINTS[SKIM_REACH + 1] = {8, 8, 3, 3, 3, 1, 1, 1, 1};

/* A number that moves evenly from `start` to `end` over RAMP_TICKS. */
typedef struct ramp {
    int start, end;
} ramp;

static const ramp SCROLL_SPEED = {70, 190};
static const ramp CORRIDOR = {43, 21};     /* the narrowest way through */
static const ramp PATTERN_GAP = {44, 120}; /* clear space after a pattern */
static const ramp STRAY_GAP = {170, 130};  /* between the rocks that line the top and the bottom */

static inline int ramp_at(ramp range, int32_t field_tick) {
    int progress = int_clamp(field_tick, 0, RAMP_TICKS);
    return range.start + (range.end - range.start) * progress / RAMP_TICKS;
}

#endif
