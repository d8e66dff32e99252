/* The files of assets/ that the build embeds, and the folder that may replace them one by one.
 * A replacement lies in that folder or in its sprites/, and its name may be in any case.
 * Failures return NULL or false, and SDL_GetError() names the file and the cause. */
#ifndef SPRITES_ASSET_H
#define SPRITES_ASSET_H

#include <SDL.h>
#include <stdbool.h>

/* `name` has no extension: "ship" is the built-in sprites/ship.png, unless `folder` (NULL for none)
 * holds an image called ship, of any format. `replaced`, if not NULL, says which it was. */
SDL_Surface *asset_load_image(const char *name, const char *folder, bool *replaced);

/* Any other file, such as "font.ttf". The caller closes it. */
SDL_RWops *asset_open(const char *file_name, const char *folder);

/* The same, but `file` becomes NULL if nothing replaces the built-in one. */
bool asset_open_replacement(const char *file_name, const char *folder, SDL_RWops **file);

/* Fails if `folder` cannot be read. Otherwise calls `report_unused`, if that is not NULL, with the
 * path of each file in it that replaces nothing. */
bool asset_check_folder(const char *folder, void (*report_unused)(const char *path, void *context),
                        void *context);

#endif
