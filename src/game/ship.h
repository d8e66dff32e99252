/* The ship's movement. */
#ifndef GAME_SHIP_H
#define GAME_SHIP_H

#include "game/command.h"
#include "game/shape.h"

typedef struct ship {
    vector position; /* of the image's corner */
    vector velocity;
    hl_point was_at; /* before the last move */
} ship;

/* A command, worked out into what it asks of the engines. */
typedef struct steering {
    vector velocity;
    int32_t acceleration;
} steering;

ship ship_at_start(const shape_table *shapes);
steering ship_steering(const game_rules *rules, command input);

/* One tick's move. The hull stays inside the field. */
void ship_move(ship *self, const shape_table *shapes, steering wanted);

static inline hl_point ship_at(const ship *self) {
    return vector_pixel(self->position);
}

#endif
