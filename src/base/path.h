/* The names of files, as UTF-8 text. Nothing here touches a disk. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

/* "folder/name", which the caller frees with SDL_free(). NULL when out of memory. */
char *path_join(const char *folder, const char *name);

/* `name`, in the folder of the file at `path`. It is cut to fit. */
void path_beside(char *joined, size_t size, const char *path, const char *name);

/* What follows a path's last slash. */
const char *path_file_name(const char *path);

/* The length of a path without its extension. */
size_t path_stem_length(const char *path);

/* In any letter case. `extension` includes its dot. */
bool path_has_extension(const char *path, const char *extension);

/* Whether two files have one name but for their folders, extensions and letter case. */
bool path_stems_match(const char *path, const char *other);

#endif
