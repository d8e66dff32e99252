/* In the Deep a split throws off a chip: a sliver of that rock. It harms nothing and passes behind
 * rock. If the hull touches it in time it sticks there, and is hull from then on.
 *
 * A chip is a body, but in a list of its own, which no other rule sees. */
#ifndef GAME_VOYAGE_DEEP_CHIPS_H
#define GAME_VOYAGE_DEEP_CHIPS_H

#include "game/voyage/state.h"

enum { CHIP_TICKS = 4 * SECOND };

/* In pixels. A chip that makes the hull more than full knocks another off its far side. */
enum { LEAST_CHIP = 8, FULL_HULL = 600 };

/* During a Cut, which has just split this rock near that pixel. Nothing outside the Deep. */
void chips_throw(voyage *game, const body *rock, hl_point split);

/* Wears the hull, moves the chips, and sticks those that the hull touches. */
void chips_tick(voyage *game);

/* The pixels that the hull would gain if it took the chip by the shortest way, in the hull's frame.
 * Returns where the chip's turned mask would then lie in that frame. It uses up `scratch`. */
hl_point chips_find_seat(const voyage *game, const body *chip, hl_mask *gained, hl_mask *scratch);

/* Where its middle will be, unless the hull draws it. */
hl_point chips_foresee(const body *chip, int ticks);

#endif
