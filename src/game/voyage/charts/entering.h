/* A chart's ground, bodies and marks, as they come in from the right. */
#ifndef GAME_VOYAGE_CHARTS_ENTERING_H
#define GAME_VOYAGE_CHARTS_ENTERING_H

#include "game/voyage/state.h"

/* Empties the ground, and gives it the chart's material and colours. */
void entering_begin(voyage *game);

/* All that the scrolling has brought near since the last call. */
void entering_bring_in(voyage *game);

#endif
