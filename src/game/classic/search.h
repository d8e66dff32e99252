/* A beam search for a way through the field, with the ship's real physics and the real masks.
 *
 * A route is one move for each leg of LEG_TICKS. The search flies every move from every ship in the
 * beam, drops those that crash, and keeps the cheapest, at most one in each cell of a grid. */
#ifndef GAME_CLASSIC_SEARCH_H
#define GAME_CLASSIC_SEARCH_H

#include "game/classic/profile.h"
#include "game/classic/world.h"

enum { LEG_TICKS = 6, MAX_LEGS = 44, MAX_BEAM = 900, MIN_CELL = 6 };

typedef struct route {
    uint8_t moves[MAX_LEGS];
    int legs; /* that are survived */
    int end_x;
} route;

typedef struct search_effort {
    int beam; /* at most MAX_BEAM */
    int cell; /* at least MIN_CELL */
} search_effort;

typedef struct search search;

/* NULL when out of memory. */
PRIVATE search *search_create(const shape_table *shapes, const pilot_profile *profile);
PRIVATE void search_destroy(search *self);

/* `earlier`, the rest of the last route, stays in the beam for as long as it is safe. Its moves
 * within the profile's reaction time are past changing. */
PRIVATE route search_run(search *self, const world *game, const route *earlier,
                         search_effort effort);

PRIVATE command move_command(int move);

#endif
