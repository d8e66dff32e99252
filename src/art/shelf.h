/* The art of each set of rules, loaded when it is first needed and then kept.
 * Failures return NULL, and SDL_GetError() gives the cause. */
#ifndef ART_SHELF_H
#define ART_SHELF_H

#include "art/art.h"
#include "game/catalog.h"

/* Set `folder` and leave the rest zero. */
typedef struct art_shelf {
    const char *folder; /* with the player's own images; NULL for none */
    art *usual[CATALOG_CAPACITY];
    art *built_in[CATALOG_CAPACITY]; /* only where a replay did not suit the folder's */
} art_shelf;

void art_shelf_release(art_shelf *self);

/* With the folder's images. */
const art *art_shelf_get(art_shelf *self, const game_rules *rules);

/* The art that a run of this fingerprint was made with: the folder's, or else the built-in. */
const art *art_shelf_match(art_shelf *self, const stage *flown, uint64_t fingerprint);

#endif
