/* What holds between any two ticks. Checking it all slows a tick several times over, so only a
 * build with HAIRLINE_COSTLY_CHECKS does, as the sanitizers' is. */
#ifndef GAME_VOYAGE_INVARIANTS_H
#define GAME_VOYAGE_INVARIANTS_H

#include "game/voyage/state.h"

/* The first that is broken, in words, or NULL. */
const char *voyage_broken_invariant(const voyage *game);

#endif
