/* The player's settings, scores, progress, replays and stages, in memory and in the data folder.
 *
 * Every save takes the folder's lock, reads the files again and merges, so copies of the game may
 * share a folder. No call fails: what cannot be saved waits in memory for the next save, and the
 * listener is told. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/data_folder.h"
#include "store/names.h"
#include "store/replays/replay.h"
#include "store/scores/progress.h"
#include "store/scores/scores.h"
#include "store/settings/settings.h"
#include "store/waiting.h"

/* A save in play waits for another copy's lock only as long as a player would not notice. */
enum { SAVE_PATIENCE_MS = 20, CLOSING_PATIENCE_MS = 5000 };

enum { STAGE_MAX_FILE_SIZE = 16 << 20 };

typedef struct store {
    data_folder folder;
    settings options;       /* change them, then call store_save_settings */
    settings saved_options; /* as they last were on disk */
    bool lacks_settings;    /* there is no such file yet, and saving would make one */
    scores tables;
    progress reached;
    uint64_t scores_stamp; /* of their file, when store_refresh last read it */

    /* What has yet to be saved. */
    bool settings_wait, scores_wait, progress_waits;
    waiting_list waiting;
    bool is_closing;
    bool is_stuck;     /* a run waits because saving failed, and not just for its turn */
    bool has_told_why; /* the last save that had its turn left something waiting */
} store;

/* `folder` is created if need be. NULL means SDL's preference folder. */
void store_open(store *self, const char *folder, listener told);

/* Tries once more to save what waits. All zero is harmless. */
void store_close(store *self);

/* Frees it without saving. A store of all zero has no folder, so everything in it waits. */
void store_release(store *self);

/* Saves what waits. */
void store_save(store *self);

/* For a long wait that is to be shown: writes a few of the files that wait, from that place in
 * their list, and returns the next place. A save must follow once that is their count. */
int store_write_ahead(store *self, int place);

void store_save_settings(store *self);

/* Keeps a finished run as the last replay and, if it earns a place, on the score tables with a
 * replay of its own. */
void store_save_run(store *self, const replay *recording);

/* For the next save. A lower value than the one that is known changes nothing. */
void store_raise_progress(store *self, const char *what, const char *subject, int64_t value);

/* Sets a number of the progress that may fall as well as rise, for the next save. It outdates the
 * one that is known even if the clock says otherwise. */
void store_set_progress(store *self, const char *what, const char *subject, int64_t value,
                        int64_t now);

/* Saves a replay under run_kept_name. */
void store_keep_replay(store *self, const replay *recording);

/* Takes a file of a player's own stage, for the next save. One without data is one that could not
 * be made. */
void store_keep_stage_file(store *self, const char *name, bytes file);

/* Calls `visit` with the name of each such file, saved or waiting; with some perhaps twice. */
void store_list_stage_files(const store *self, folder_visitor *visit, void *context);

/* For the next save: its files, its scores and every replay of it. */
void store_remove_stage(store *self, const char *name);

/* A replay or a stage's file, saved or waiting. */
read_status store_read_file(const store *self, const char *name, bytes *file);

/* The furthest sector of a stage that any run has opened. */
int store_sector_reached(const store *self, const stage *flown);

bool store_is_waiting(const store *self);

/* Saves what waits without waiting for the lock. Of failures in a row only the first is told. */
void store_retry(store *self);

/* Takes in what other copies of the game have scored and reached. */
void store_refresh(store *self);

/* Of a file in the replays' folder. */
data_path store_replay_path(const store *self, const char *name);

#endif
