/* The shape of the ground before anything has happened to it: solid, but for the passage's tunnel
 * and its fork. */
#ifndef GAME_VOYAGE_FIELD_TUNNEL_H
#define GAME_VOYAGE_FIELD_TUNNEL_H

#include "game/voyage/state.h"

/* Half the height of a way that leaves no ground in sight. */
enum { OPEN_HALF = 240 };

/* The rows from `top` up to `bottom`; none if they are equal. */
typedef struct opening {
    int top, bottom;
} opening;

/* At `x` from the start of the passage that is entering. */
opening tunnel_opening(const voyage *game, int x);
opening tunnel_fork_opening(const voyage *game, int x);

/* Where that passage's tunnel ends, as the next one's first knot. */
knot tunnel_end(const voyage *game);

#endif
