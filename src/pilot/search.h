/* A beam search for a way through the field, with the ship's real physics and the real masks.
 *
 * A plan is one move for each leg of LEG_TICKS. The search flies every move from every ship in the
 * beam, drops those that crash, and keeps the cheapest, at most one in each cell of a grid. */
#ifndef PILOT_SEARCH_H
#define PILOT_SEARCH_H

#include "pilot/taste.h"

enum { LEG_TICKS = 6, MAX_LEGS = 44, MAX_BEAM = 900, MIN_CELL = 6 };

typedef struct plan {
    uint8_t moves[MAX_LEGS];
    int legs; /* that are survived */
    int end_x;
} plan;

typedef struct search_effort {
    int beam; /* at most MAX_BEAM */
    int cell; /* at least MIN_CELL */
} search_effort;

typedef struct search search;

/* NULL when out of memory. */
search *search_create(const shape_table *shapes, const taste *likes);
void search_destroy(search *self);

/* `earlier`, the rest of the last plan, stays in the beam for as long as it is safe. Its moves
 * within the taste's reaction time are past changing. */
plan search_run(search *self, const game_state *game, const plan *earlier, search_effort effort);

command move_command(int move);

#endif
