/* A map's ground, bodies and marks, as they come in from the right. */
#ifndef GAME_VOYAGE_MAPS_MAP_SPAWNER_H
#define GAME_VOYAGE_MAPS_MAP_SPAWNER_H

#include "game/voyage/state.h"

/* Empties the ground, and gives it the map's material and colours. */
/* With that column of the map at the left edge. */
void map_spawner_begin(voyage *game, int column);

/* All that the scrolling has brought near since the last call. */
void map_spawner_bring_in(voyage *game);

#endif
