/* Files that are read or written piece by piece, and so may be pipes.
 * Failures return NULL or false, and SDL_GetError() reads "path: cause". */
#ifndef BASE_STREAM_H
#define BASE_STREAM_H

#include <SDL.h>
#include <stdbool.h>
#include <stdio.h>

/* `mode` is as for fopen(). A folder is refused. */
FILE *stream_open(const char *path, const char *mode);

/* For SDL to read. SDL_RWFromFile() gives no cause, and on Windows takes no long path. */
SDL_RWops *stream_open_source(const char *path);

/* Closes a stream, and fails if any write to it did. */
bool stream_close_written(FILE *stream, const char *path);

/* Makes `data` the whole of the file. A failure never leaves a part: the file stays as it was, or
 * empty if it could only be written in place. */
bool stream_save(const char *path, const void *data, size_t size);

/* Reports errno as the cause. */
bool stream_fail(const char *path);

/* With that text, of at most 32 bytes. It sets no error, and is false if the file cannot be read.
 */
bool stream_file_begins_with(const char *path, const char *text);

#endif
