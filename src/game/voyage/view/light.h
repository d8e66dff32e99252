/* The pixels that the beams light, as a figure. */
#ifndef GAME_VOYAGE_VIEW_LIGHT_H
#define GAME_VOYAGE_VIEW_LIGHT_H

#include "game/voyage/state.h"

/* Adds one figure for all the beams that shine, and traces of some of their rays. */
void light_list(const voyage *game, figure_list *list);

#endif
