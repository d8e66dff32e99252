/* The sprites that one frame shows, each with the very mask and position that the game uses. */
#ifndef RENDER_CAST_H
#define RENDER_CAST_H

#include "game/game.h"

typedef struct figure {
    const shape *shape;
    const hazard *rock; /* NULL for the ship and for pickups */
    const hl_mask *mask;
    hl_point at;
    hl_box bounds; /* on screen */
} figure;

/* In drawing order: pickups, rocks, comets (which no rock may hide), the ship. */
typedef struct cast {
    figure figures[PICKUP_SLOTS + HAZARD_SLOTS + 1];
    int count;
    /* The game turns a mask only when it needs it; those that it has not are turned here. */
    hl_mask *spares[HAZARD_SLOTS];
    hl_mask *scratch;
} cast;

/* False when out of memory; release it even then. */
bool cast_reserve(cast *self, const shape_table *shapes);
void cast_release(cast *self);

void cast_gather(cast *self, const game_state *game);

static inline const figure *cast_ship(const cast *self) {
    return &self->figures[self->count - 1];
}

#endif
