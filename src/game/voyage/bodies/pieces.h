/* How bodies move, and what pieces do when they meet other rock. */
#ifndef GAME_VOYAGE_BODIES_PIECES_H
#define GAME_VOYAGE_BODIES_PIECES_H

#include "game/voyage/state.h"

/* One tick's move of every body. Those that have left the field are gone. */
void pieces_move(voyage *game);

/* Afterwards no piece shares a pixel with another body. Each gives way to all that are heavier, and
 * is ground down where it is caught between them. On soft ground it shatters. It tidies the list.
 */
void pieces_settle(voyage *game);

#endif
