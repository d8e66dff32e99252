/* The files that a store has yet to write, and the stages that it has yet to remove. All zero is
 * none. */
#ifndef STORE_WAITING_H
#define STORE_WAITING_H

#include "base/file.h"
#include "store/runs/run_summary.h"

enum { WAITING_NAME_SIZE = 256 };

/* A replay, or the picture or the text of a stage. One without a name is a gap. */
typedef struct waiting_file {
    char name[WAITING_NAME_SIZE];
    bytes file;
    bool needs_place; /* it is kept only while `run` is on the tables */
    bool is_removal;  /* it is no file: the stage of that name is to go */
    run_summary run;
} waiting_file;

typedef struct waiting_list {
    waiting_file *files;
    int count, removals; /* the second are among the first */
} waiting_list;

#define EACH_WAITING(name, list)                                                                  \
    for (waiting_file * (name) = (list)->files; (name) && (name) < (list)->files + (list)->count; \
         (name)++)

void waiting_clear(waiting_list *self);

/* Any of that name is written first, and then replaced. The list owns the file even on failure,
 * which is for want of memory. */
bool waiting_add(waiting_list *self, waiting_file added);

/* The latest of that name, or NULL. */
waiting_file *waiting_find(const waiting_list *self, const char *name);

bool waiting_removes(const waiting_list *self, const char *stage_name);

/* The same of a run's stage, for scores_drop. */
bool waiting_removes_run(const void *list, const run_summary *run);

/* Leaves a gap, so that the others keep their places. NULL is harmless. */
void waiting_forget(waiting_list *self, waiting_file *done);
void waiting_close_gaps(waiting_list *self);

#endif
