/* The names of files, as UTF-8 text. Nothing here touches a disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

/* "folder/name", which the caller frees with SDL_free(). NULL when out of memory. */
char *path_join(const char *folder, const char *name);

/* What follows a path's last slash. */
const char *path_file_name(const char *path);

/* The length of a path without its extension. */
size_t path_stem_length(const char *path);

/* In any letter case. `extension` includes its dot. */
bool path_has_extension(const char *path, const char *extension);

#endif
