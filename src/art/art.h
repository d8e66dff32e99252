/* Every sprite that a version of the rules names: its masks for the game, its pixels for drawing.
 */
#ifndef ART_ART_H
#define ART_ART_H

#include <SDL.h>

#include "game/shape.h"

typedef struct art art;

/* Files in `folder` (NULL for none) replace the built-in ones of the same name.
 * NULL on failure, and SDL_GetError() names the file and the cause. */
art *art_load(const game_rules *rules, const char *folder);
void art_destroy(art *self);

const shape_table *art_shapes(const art *self);

/* Whether any sprite came from the folder. Such runs stay off the score tables. */
bool art_is_replaced(const art *self);

/* A shape has either colours or a relief, and NULL for the other. Its frames lie side by side. */

/* ARGB8888, opaque where the masks are solid. */
const SDL_Surface *art_colors(const art *self, const shape *of);

/* RGB555, to be lit when drawn. Red and green are the surface normal's x and y, with 0 at
 * RELIEF_FLAT. Blue is how pale the stone is, or from RELIEF_CRYSTAL up how bright the crystal. */
const SDL_Surface *art_relief(const art *self, const shape *of);

enum { RELIEF_STEPS = 32, RELIEF_FLAT = 16, RELIEF_PLAIN_STONE = 12, RELIEF_CRYSTAL = 24 };

#endif
