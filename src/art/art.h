/* Every sprite that a version of the rules names: its masks for the game, its pixels for drawing.
 */
#ifndef ART_ART_H
#define ART_ART_H

#include "game/shape.h"
#include "sprites/sprite.h"

typedef struct art art;

/* Files in `folder` (NULL for none) replace the built-in ones of the same name.
 * NULL on failure, and SDL_GetError() names the file and the cause. */
art *art_load(const game_rules *rules, const char *folder);
void art_destroy(art *self);

const shape_table *art_shapes(const art *self);

/* Whether any sprite came from the folder. Such runs stay off the score tables. */
bool art_is_replaced(const art *self);

const sprite *art_sprite(const art *self, const shape *of);

/* The shape's surface normals, laid out like its sprite, or NULL if its own colours are to be
 * drawn. Red and green hold the normal's x and y around 128; blue is how pale the stone is, and
 * marks crystal from RELIEF_CRYSTAL up. */
const SDL_Surface *art_relief(const art *self, const shape *of);

enum { RELIEF_CRYSTAL = 192 };

#endif
