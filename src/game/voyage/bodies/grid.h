/* Finds which bodies are near a box, without looking at the others.
 *
 * The screen is cut into columns and into rows, and each keeps a bit for every body whose box
 * reaches into it. Only a body that is in one of a box's columns and in one of its rows can meet
 * it. What lies beyond the screen counts as being in the outermost. */
#ifndef GAME_VOYAGE_BODIES_GRID_H
#define GAME_VOYAGE_BODIES_GRID_H

#include "game/voyage/state.h"

enum { GRID_CELL = 20, GRID_WORDS = (BODY_SLOTS + 63) / 64 };

/* Of indices into the list of bodies. */
typedef struct body_set {
    uint64_t words[GRID_WORDS];
} body_set;

/* All zero, it is empty. */
typedef struct grid {
    body_set columns[FIELD_WIDTH / GRID_CELL], rows[FIELD_HEIGHT / GRID_CELL];
} grid;

void grid_add(grid *self, int index, hl_box box);

/* All that were added with a box that meets this one, and a few more. */
body_set grid_near(const grid *self, hl_box box);

/* Takes the lowest index out. -1 if it is empty. */
int body_set_take(body_set *self);

#endif
