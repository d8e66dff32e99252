/* The replays in a folder, for a player to choose from. All zero is an empty list. */
#ifndef STORE_REPLAYS_REPLAY_LIST_H
#define STORE_REPLAYS_REPLAY_LIST_H

#include "base/file.h"
#include "store/runs/run_summary.h"

#define LAST_REPLAY_NAME "last.hlr"

typedef struct replay_entry {
    const char *name;
    read_status status;
    run_summary run; /* if the status is READ_OK */
} replay_entry;

typedef struct replay_list {
    struct listed_replay *files;
    int count;
    char folder[PATH_SIZE];
} replay_list;

/* Every .hlr file: the last run first, then from the newest to the oldest. One that the game named
 * is placed by its name, and is not read until it is asked for. */
void replay_list_read(replay_list *self, const char *folder);
void replay_list_clear(replay_list *self);

replay_entry replay_list_at(const replay_list *self, int index);

#endif
