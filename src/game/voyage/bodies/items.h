/* Gems and repairs: adrift, sealed in rock, or flying to the ship. */
#ifndef GAME_VOYAGE_BODIES_ITEMS_H
#define GAME_VOYAGE_BODIES_ITEMS_H

#include "game/voyage/state.h"

/* Both distances are from an item's middle: to the core, and to the nearest clear pixel. */
enum { PICKUP_REACH = 20, SEAL_DEPTH = 7 };

void items_set_adrift(voyage *game, bool is_gem, vector position);

/* Both take a pixel of the rock's own frame. */
bool items_would_be_sealed(const hl_mask *rock, hl_point pixel);
void items_seal_at(voyage *game, const body *host, hl_point pixel);

/* Seals up to `count` gems where the body is deep enough, the first in its middle. */
void items_seal(voyage *game, const body *host, int count, uint64_t random);

/* Call once a body has been carved. Its gems go to whichever of its pieces, the bodies from
 * `first_new` on, now seals them. The others fly to the ship if a Cut laid them bare, and are lost
 * if anything else did. */
void items_after_carving(voyage *game, const body *carved, int first_new, bool by_cut);

/* Moves and collects them, and grows back what repairs have paid for. */
void items_tick(voyage *game);

hl_point item_pixel(const voyage *game, const item *self);

#endif
