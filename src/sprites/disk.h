/* Files and folders by UTF-8 path, with the reason for a failure, which SDL_RWFromFile() omits.
 * Failures return NULL or false, and SDL_GetError() reads "path: cause". */
#ifndef SPRITES_DISK_H
#define SPRITES_DISK_H

#include <stdbool.h>
#include <stdio.h>

/* `mode` is as for fopen(). A folder is refused. */
FILE *disk_open(const char *path, const char *mode);

/* Closes a file, and fails if any write to it did. */
bool disk_close_written(FILE *file, const char *path);

bool disk_is_folder(const char *path);

/* Whether both paths lead to one existing file. */
bool disk_is_same_file(const char *path, const char *other);

/* Calls `visit` with each name in a folder that does not start with a dot, in no special order. */
typedef void disk_visitor(const char *folder, const char *name, void *context);
bool disk_list(const char *folder, disk_visitor *visit, void *context);

/* "folder/name", which the caller frees with SDL_free(). */
char *disk_join(const char *folder, const char *name);

/* What follows a path's last slash. */
const char *disk_file_name(const char *path);

/* Reports errno as the cause, and returns false. */
bool disk_fail(const char *path);

#endif
