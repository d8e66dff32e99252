/* A desktop's folders, for choosing a file in. */
#ifndef APP_PLATFORM_FOLDERS_H
#define APP_PLATFORM_FOLDERS_H

#include "base/file.h"

typedef struct file_path {
    char text[PATH_SIZE];
} file_path;

file_path file_path_in(const char *folder, const char *name);

/* The folder that holds it; empty for a root. */
file_path file_path_above(const char *path);

typedef struct folder_place {
    char name[16];
    file_path path;
} folder_place;

/* Those of the usual places that exist here, from the home folder on. Returns how many. */
int folders_find_places(folder_place *places, int room, const char *data_folder);

typedef struct folder_entry {
    char *name;
    bool is_folder;
} folder_entry;

/* Folders first, and then as a person would sort them, with 2 before 10. All zero is empty. */
typedef struct folder_contents {
    folder_entry *entries;
    int count;
} folder_contents;

/* Hidden names are left out. With `is_wanted` NULL every file is. A failure changes nothing, and
 * SDL_GetError() says why. */
bool folder_contents_read(folder_contents *self, const char *folder,
                          bool (*is_wanted)(const char *name));
void folder_contents_clear(folder_contents *self);

#endif
