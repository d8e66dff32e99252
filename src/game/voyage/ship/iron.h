/* The ship against what nothing carves. Iron stops it and pushes it along, and never lets it by. */
#ifndef GAME_VOYAGE_SHIP_IRON_H
#define GAME_VOYAGE_SHIP_IRON_H

#include "game/voyage/state.h"

/* After all has moved: puts the ship where it could really have got to. False if there is no room
 * for it. It is then where it was before the tick, and iron overlaps it or has passed its core. */
bool iron_make_way(voyage *game);

/* The iron that has met the core in this tick, and where; NULL if none has. */
const body *iron_on_core(const voyage *game, hl_point *pixel);

/* The first edition's way: out by the shortest move, even through the iron. */
void iron_squeeze_out(voyage *game, const body *rock);

/* Whether iron will soon pin the ship to an edge of the field, if it stays where it is. `pushed`
 * becomes the way to that edge. */
bool iron_is_closing_in(const voyage *game, hl_point *pushed);

#endif
