/* The files of the data folder, read and replaced so that nothing is lost: a damaged one is set
 * aside, and one from a newer release is left alone. The listener hears of every failure. */
#ifndef STORE_DATA_FOLDER_H
#define STORE_DATA_FOLDER_H

#include "base/file.h"
#include "store/listener.h"

typedef struct data_folder {
    char path[FOLDER_MAX_LENGTH + 1]; /* empty if there is none */
    listener told;
    /* Where others decide when the folder may be changed, as in a browser: false means not now, and
     * asks for a turn. NULL elsewhere. */
    bool (*has_turn)(void);
    bool locked; /* by this copy of the game */
    file_lock lock;
} data_folder;

typedef struct data_path {
    char text[PATH_SIZE];
} data_path;

/* NULL means SDL's preference folder. */
void data_folder_choose(data_folder *self, const char *path, listener told);

/* An empty path, which nothing can open, if there is no folder. */
data_path data_folder_path(const data_folder *self, const char *name);

/* Creates the folder if need be. Nobody is told of LOCK_BUSY. */
lock_status data_folder_lock(data_folder *self, int patience_ms);
void data_folder_unlock(data_folder *self);

read_status data_folder_read(const data_folder *self, const char *name, size_t limit, bytes *file);

/* Whether a file whose reading has just ended in `status` may now be replaced. */
bool data_folder_make_way(data_folder *self, const char *name, read_status status);

/* It needs the lock. A `file` without data is one that could not be made. */
bool data_folder_write(data_folder *self, const char *name, bytes file);

#endif
