/* Every picture that a set of rules names: its masks for the game, its pixels for drawing. */
#ifndef ART_ART_H
#define ART_ART_H

#include "game/kit.h"

typedef struct art art;

/* Files in `folder` (NULL for none) replace the built-in ones of the same name.
 * NULL on failure, and SDL_GetError() names the file and the cause. */
art *art_load(const game_rules *rules, const char *folder);
void art_destroy(art *self);

const game_kit *art_kit(const art *self);

/* Whether any picture came from the folder. Such runs stay off the score tables. */
bool art_is_replaced(const art *self);

#endif
