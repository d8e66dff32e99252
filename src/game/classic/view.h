/* Classic as the rest of the program sees it. */
#ifndef GAME_CLASSIC_VIEW_H
#define GAME_CLASSIC_VIEW_H

#include "game/classic/world.h"

PRIVATE void world_describe(const world *game, game_view *view);

/* In drawing order: pickups, rocks, and comets, which no rock may hide. */
PRIVATE void world_list_figures(const world *game, figure_list *list);

#endif
