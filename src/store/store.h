/* The data folder: settings, scores and replays, kept so that nothing is lost.
 *
 * Every save takes the folder's lock, reads the file again and merges, so copies of the game may
 * share a folder. A damaged file is set aside, and one from a newer release is left alone. No call
 * fails: what cannot be saved is kept in memory for the next save, and the listener is told. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/replay.h"
#include "store/scores.h"
#include "store/settings.h"

typedef struct store {
    char folder[FOLDER_MAX_LENGTH + 1]; /* empty if there is none */
    listener told;
    settings options;       /* change them, then call store_save_settings */
    settings saved_options; /* as they last were on disk */
    bool lacks_settings;    /* there is no such file yet, and saving would make one */
    scores tables;
} store;

/* `folder` is created if need be. NULL means SDL's preference folder. */
void store_open(store *self, const char *folder, listener told);
void store_close(store *self);

void store_save_settings(store *self);

/* Keeps a finished run as the last replay and, if it earns a place, on the score tables with a
 * replay of its own. `sector` is the furthest that it opens for Practice. */
void store_save_run(store *self, const replay *recording, int sector);

/* Takes in what other copies of the game have scored. */
void store_refresh_scores(store *self);

/* Of something in the data folder; an empty path, which nothing can open, if there is no folder. */
void store_path(const store *self, const char *name, char path[PATH_SIZE]);
void store_replay_path(const store *self, const char *name, char path[PATH_SIZE]);

#endif
