/* The files of assets/, as cmake/EmbedFiles.cmake compiles them in. */
#ifndef SPRITES_EMBEDDED_H
#define SPRITES_EMBEDDED_H

#include <stddef.h>

typedef struct embedded_file {
    const char *name; /* with its extension, without its folder */
    const unsigned char *bytes;
    size_t size;
} embedded_file;

/* Ends with a NULL name. */
extern const embedded_file embedded_files[];

#endif
