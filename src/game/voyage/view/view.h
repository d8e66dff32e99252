/* A run as the rest of the program sees it. */
#ifndef GAME_VOYAGE_VIEW_VIEW_H
#define GAME_VOYAGE_VIEW_VIEW_H

#include "game/voyage/state.h"

void voyage_introduce(const game_setup *setup, world_view *world);
void voyage_describe(const voyage *game, game_view *view);
cut_view voyage_guide(const voyage *game, command aimed);
void voyage_list_figures(const voyage *game, figure_list *list);

figure body_figure(const body *rock);

#endif
