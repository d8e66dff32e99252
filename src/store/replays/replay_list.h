/* The replays in a folder, for a player to choose from. All zero is an empty list. */
#ifndef STORE_REPLAYS_REPLAY_LIST_H
#define STORE_REPLAYS_REPLAY_LIST_H

#include "base/file.h"
#include "store/runs/run_summary.h"

#define LAST_REPLAY_NAME "last.hlr"

typedef struct replay_entry {
    char *name;
    read_status status;
    run_summary run; /* if the status is READ_OK */
} replay_entry;

typedef struct replay_list {
    replay_entry *entries;
    int count;
} replay_list;

/* Every .hlr file: the last run first, then from the newest to the oldest. */
void replay_list_read(replay_list *self, const char *folder);
void replay_list_clear(replay_list *self);

#endif
