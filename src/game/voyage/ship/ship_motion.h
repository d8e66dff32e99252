/* How the ship handles, which is as in Classic. Inline, because a pilot tries it very often. */
#ifndef GAME_VOYAGE_SHIP_SHIP_MOTION_H
#define GAME_VOYAGE_SHIP_SHIP_MOTION_H

#include "game/voyage/units.h"

/* Speeds are pixels a second. A knock loses one part in KNOCK_FADE each tick. */
enum { SHIP_SPEED = 210, FOCUS_SPEED = 70, SPEED_UP_TICKS = 8, STOP_TICKS = 6, KNOCK_FADE = 14 };

static const hl_point SHIP_HOME = {160, MIDDLE_ROW};

typedef struct ship_motion {
    vector position; /* of the middle of the core */
    vector velocity; /* from the engines */
    vector knock;    /* from a bite */
} ship_motion;

/* A command, worked out into what it asks of the engines. */
typedef struct thrust {
    vector velocity;
    int32_t speed_up, slow_down; /* a tick, along each axis */
} thrust;

static inline thrust thrust_of(command input) {
    int32_t top = speed_of(input.focus ? FOCUS_SPEED : SHIP_SPEED);
    vector wanted = {top * input.x / COMMAND_FULL_TILT, top * input.y / COMMAND_FULL_TILT};
    if (point_squared((hl_point){input.x, input.y}) > COMMAND_FULL_TILT * COMMAND_FULL_TILT) {
        wanted = vector_with_length(wanted, top);
    }
    return (thrust){wanted, top / SPEED_UP_TICKS + 1, speed_of(SHIP_SPEED) / STOP_TICKS + 1};
}

static inline hl_point ship_motion_pixel(const ship_motion *self) {
    return vector_pixel(self->position);
}

static inline void ship_motion_put(ship_motion *self, hl_point pixel) {
    self->position = vector_add(vector_from_pixel(pixel), (vector){SUBPIXELS / 2, SUBPIXELS / 2});
}

/* `range` is the pixels that it may be on. */
static inline void ship_motion_shift(ship_motion *self, vector by, hl_box range) {
    vector to = vector_add(self->position, by);
    self->position.x = int_clamp(to.x, range.x * SUBPIXELS, (range.x + range.w) * SUBPIXELS - 1);
    self->position.y = int_clamp(to.y, range.y * SUBPIXELS, (range.y + range.h) * SUBPIXELS - 1);
}

static inline int32_t ship_motion_accelerate(int32_t speed, int32_t goal, const thrust *wanted) {
    int32_t most_up = speed < 0 ? wanted->slow_down : wanted->speed_up;
    int32_t most_down = speed > 0 ? wanted->slow_down : wanted->speed_up;
    return int_clamp(goal, speed - most_down, speed + most_up);
}

static inline void ship_motion_move(ship_motion *self, const thrust *wanted, hl_box range) {
    self->velocity.x = ship_motion_accelerate(self->velocity.x, wanted->velocity.x, wanted);
    self->velocity.y = ship_motion_accelerate(self->velocity.y, wanted->velocity.y, wanted);
    ship_motion_shift(self, vector_add(self->velocity, self->knock), range);
    if (self->knock.x | self->knock.y) {
        self->knock = vector_scaled(self->knock, KNOCK_FADE - 1, KNOCK_FADE);
    }
}

#endif
