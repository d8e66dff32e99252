/* The files of assets/, as cmake/EmbedFiles.cmake compiles them in. */
#ifndef SPRITES_EMBEDDED_H
#define SPRITES_EMBEDDED_H

#include <stddef.h>
#include <string.h>

typedef struct embedded_file {
    const char *name; /* with its extension, without its folder */
    const unsigned char *bytes;
    size_t size;
} embedded_file;

/* Ends with a NULL name. */
extern const embedded_file embedded_files[];

/* In a list such as that one. NULL if it has no such file. */
static inline const embedded_file *embedded_find(const embedded_file *files, const char *stem,
                                                 const char *extension) {
    size_t length = strlen(stem);
    for (; files->name; files++) {
        if (strncmp(files->name, stem, length) == 0 &&
            strcmp(files->name + length, extension) == 0) {
            return files;
        }
    }
    return NULL;
}

#endif
