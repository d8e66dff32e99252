/* Files and folders: all that differs between operating systems. Paths are UTF-8 everywhere.
 * After a failure SDL_GetError() gives the cause; the caller adds the file's name. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* The longest folder name, and room for any path that the game makes within it. */
enum { FOLDER_MAX_LENGTH = 3500, PATH_SIZE = 4096 };

/* How reading a file went, from the disk up to its parser. */
typedef enum read_status {
    READ_OK,
    READ_MISSING,
    READ_FAILED,  /* the file may be sound, but cannot be had now */
    READ_DAMAGED, /* cut, altered, oversized or of another kind */
    READ_NEWER,   /* from a later release */
} read_status;

/* Release `data` with SDL_free. */
typedef struct bytes {
    uint8_t *data;
    size_t size;
} bytes;

/* The whole file, with room for one more byte. One of more than `limit` bytes is READ_DAMAGED, and
 * is not read. */
read_status file_read(const char *path, size_t limit, bytes *contents);

/* Writes a temporary file, flushes it and renames it, so that whatever happens `path` holds either
 * its old contents or all of the new. Two writers of one path must hold a lock. A link stays a link
 * and the file keeps its mode; a read-only one is refused. */
bool file_write(const char *path, const void *data, size_t size);

/* False for what can only be written in place: a pipe, a device, standard output by any name, or a
 * file whose folder takes no other. */
bool file_is_replaceable(const char *path);

/* From now on a write past the process's limit on file sizes fails, rather than ending it. */
void file_survive_size_limit(void);

/* fopen(), which on Windows cannot spell every path. The cause of a failure is in errno. */
FILE *file_fopen(const char *path, const char *mode);

/* Whether both paths lead to one existing file. */
bool file_is_same(const char *path, const char *other);

/* A number that changes when the file is written. 0 if there is none. */
uint64_t file_stamp(const char *path);

/* A number that stands for where the file lies, however the path spells that. */
uint64_t file_place(const char *path);

bool file_exists(const char *path);
bool file_is_ordinary(const char *path); /* no folder, pipe or device */
bool file_move(const char *from, const char *to);
bool file_remove(const char *path);

bool folder_exists(const char *path);

/* With its parents. A folder that exists is a success. */
bool folder_make(const char *path);

/* Calls `visit` with the name of everything in the folder, in no set order. */
typedef void folder_visitor(void *context, const char *folder, const char *name);
bool folder_list(const char *folder, folder_visitor *visit, void *context);

/* Held between processes, and freed by the system if its holder dies. */
typedef struct file_lock {
    intptr_t handle;
} file_lock;

typedef enum lock_status { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED } lock_status;

/* Creates the file if need be, and waits that long for another holder. */
lock_status file_lock_take(file_lock *lock, const char *path, int patience_ms);
void file_lock_release(file_lock *lock);

#define FILE_TEMPORARY_SUFFIX ".hairline-new"

#endif
