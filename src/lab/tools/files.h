/* The user's own images and atlases, on their way onto the sprites. */
#ifndef LAB_TOOLS_FILES_H
#define LAB_TOOLS_FILES_H

#include "lab/state.h"

/* Dresses a sprite in an image, or in an atlas's, and sets the two side by side. False with
 * SDL_SetError(). */
bool lab_open_file(lab *self, int who, const char *path);

/* Chooses the sprite, and shows any failure. */
void lab_drop_file(lab *self, const char *path);

#endif
