/* A text file in which every line has a checksum of its own, so that damage costs only that line:
 *
 *     hairline-NAME FORMAT
 *     totals COUNTED=N ... crc=...
 *     ... crc=...                      N of these
 */
#ifndef STORE_SCORES_CHECKED_LINES_H
#define STORE_SCORES_CHECKED_LINES_H

#include "base/file.h"
#include "base/span.h"

enum { CHECKED_LINE_SIZE = 688 };

typedef struct checked_lines_kind {
    const char *name, *counted;
    int latest_format;
    size_t max_size;
    /* What follows the count on the line of totals. NULL if nothing does. */
    bool (*take_totals)(void *context, span rest);
    read_status (*take_line)(void *context, span line);
} checked_lines_kind;

/* Even with READ_DAMAGED all the sound lines have been taken. SDL_GetError() gives the cause. */
read_status checked_lines_parse(const checked_lines_kind *kind, const uint8_t *data, size_t size,
                                void *context);

/* Takes a field "NAME=N" off the front of a line. */
bool checked_lines_take_number(span *line, const char *name, uint64_t most, uint64_t *value);

/* It remembers a failure, so that only checked_lines_finish needs checking. */
typedef struct checked_lines_writer {
    const checked_lines_kind *kind;
    bytes file;
} checked_lines_writer;

/* `more_totals` is empty, or starts with a space. */
checked_lines_writer checked_lines_begin(const checked_lines_kind *kind, int format, int count,
                                         const char *more_totals);
void checked_lines_add(checked_lines_writer *self, const char *line);

/* `data` is NULL when out of memory, or when the file would be over the limit. */
bytes checked_lines_finish(checked_lines_writer *self);

#endif
