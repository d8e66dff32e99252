/* A path as Windows' own functions take it. */
#ifndef BASE_PATH_WINDOWS_H
#define BASE_PATH_WINDOWS_H

#include "base/file.h"

#include <wchar.h>

typedef struct wide_path {
    wchar_t text[PATH_SIZE];
} wide_path;

/* Fills `wide` with the absolute path, in a form that may pass 260 characters, and returns its
 * text. A path that does not fit becomes an empty one, which every call refuses. */
const wchar_t *path_widen(wide_path *wide, const char *path);

/* Whether it names a pipe, the console, NUL or the like. */
bool path_is_device(const wide_path *wide);

#endif
