/* The user's own images and atlases, on their way onto the sprites. */
#ifndef LAB_TOOLS_FILES_H
#define LAB_TOOLS_FILES_H

#include "lab/state.h"

/* Files that came together, in any order. Each image dresses a sprite, which is then the selected
 * one, and each atlas cuts its image. A bad file does not keep the others out: then it returns
 * false, with SDL_SetError(). */
bool lab_open_files(lab *self, const char *const *paths, int count);

/* The first only notes the file. The second opens all that were noted, and shows any failure. */
void lab_drop_file(lab *self, const char *path);
void lab_open_dropped(lab *self);

void dropped_files_release(dropped_files *self);

#endif
