/* The ship's movement. */
#ifndef GAME_CLASSIC_SHIP_H
#define GAME_CLASSIC_SHIP_H

#include "game/classic/shape.h"

typedef struct ship {
    vector position; /* of the image's corner */
    vector velocity;
    hl_point was_at; /* before the last move */
} ship;

/* A command, worked out into what it asks of the engines. */
typedef struct steering {
    vector velocity;
    int32_t speed_up, slow_down; /* a tick, along each axis */
    vector lowest, highest;      /* the positions that keep the hull inside the field */
} steering;

PRIVATE ship ship_at_start(const shape_table *shapes);
PRIVATE steering ship_steering(const shape_table *shapes, command input);

static inline hl_point ship_at(const ship *self) {
    return vector_pixel(self->position);
}

static inline int32_t ship_accelerate(int32_t speed, int32_t goal, const steering *wanted) {
    int32_t most_up = speed < 0 ? wanted->slow_down : wanted->speed_up;
    int32_t most_down = speed > 0 ? wanted->slow_down : wanted->speed_up;
    return int_clamp(goal, speed - most_down, speed + most_up);
}

/* One tick's move. Inline, because the autopilot tries millions of them a second. */
static inline void ship_move(ship *self, const steering *wanted) {
    self->was_at = ship_at(self);
    self->velocity.x = ship_accelerate(self->velocity.x, wanted->velocity.x, wanted);
    self->velocity.y = ship_accelerate(self->velocity.y, wanted->velocity.y, wanted);
    vector to = vector_add(self->position, self->velocity);
    self->position.x = int_clamp(to.x, wanted->lowest.x, wanted->highest.x);
    self->position.y = int_clamp(to.y, wanted->lowest.y, wanted->highest.y);
}

#endif
