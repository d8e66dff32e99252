/* The ship meeting rock or a beam: a bite, a flare that carves, or the end of the run. */
#ifndef GAME_VOYAGE_SHIP_BITE_H
#define GAME_VOYAGE_SHIP_BITE_H

#include "game/voyage/state.h"

/* A bite's radius is the least, and one more for each BITE_SPEED pixels a second of closing.
 * A wider one than the widest would bare the core from the tip of a wing. */
enum { LEAST_BITE = 3, WIDEST_BITE = 6, BITE_SPEED = 40 };

/* Sweeps the hull along its path as each body saw it. A ghost only counts what it would have hit.
 * True if any body was carved. */
bool bite_tick(voyage *game, bool is_ghost);

#endif
