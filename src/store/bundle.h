/* Several named files as one; docs/formats.md gives the layout. */
#ifndef STORE_BUNDLE_H
#define STORE_BUNDLE_H

#include "base/file.h"

#define BUNDLE_EXTENSION ".hlsave"

enum { BUNDLE_FORMAT = 1, BUNDLE_MAX_SIZE = 256 << 20, BUNDLE_NAME_SIZE = 280 };

/* It remembers a failure, so that only bundle_finish needs checking. All zero is empty. */
typedef struct bundle_writer {
    bytes file;
    size_t room;
    bool failed;
} bundle_writer;

/* Contents without data are a failure, whose cause is in SDL_GetError(). */
void bundle_add(bundle_writer *self, const char *name, bytes contents);

/* `data` is NULL after any failure, and SDL_GetError() says why. */
bytes bundle_finish(bundle_writer *self);

/* Whether the file begins as a bundle does, whatever its name. */
bool bundle_is_at(const char *path);

/* `contents` lies within the bundle. Anything but READ_OK ends the reading. */
typedef read_status bundle_visitor(void *context, const char *name, bytes contents);

/* Visits nothing unless all of it is whole. SDL_GetError() gives a failure's cause. */
read_status bundle_read(bytes file, bundle_visitor *visit, void *context);

#endif
