/* A text that grows. It remembers running out of memory, so its user checks once, at the end. All
 * zero is empty. */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include "base/file.h"

#include <SDL.h>

typedef struct writer {
    bytes text;
    size_t room;
    bool ran_out;
} writer;

void writer_print(writer *self, SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(2);

/* Any bytes, zeros too. */
void writer_put(writer *self, const void *data, size_t size);

/* In double quotes, as JSON reads it. The text must be sound UTF-8. */
void writer_quote(writer *self, const char *text);

/* The text, with a zero after it, for SDL_free(). `data` is NULL when out of memory. */
bytes writer_finish(writer *self);

#endif
