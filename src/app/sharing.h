/* What leaves the game as a file or a line of text, and what comes back. A browser downloads files;
 * elsewhere they go to the data folder. Each function tells the player how it went. */
#ifndef APP_SHARING_H
#define APP_SHARING_H

#include "app/state.h"

typedef struct shared_line {
    char text[384];
} shared_line;

/* The run's stage, level, ship, seed and score. In all of these, `flown` is its stage, or NULL. */
shared_line sharing_line(const app *host, const run_summary *run, const painted_stage *flown);

/* With the link, or the command, that flies the same field. */
void sharing_copy_line(app *host, const run_summary *run, const painted_stage *flown);

/* To the clipboard; `done` is what the player is then told. `text` may be NULL, after a failure. */
void sharing_copy(app *host, const char *text, const char *done);

/* As a picture and a text, which any paint program can take further. */
void sharing_save_map(app *host, const painted_stage *drawn);

void sharing_save_replay(app *host, const replay *recording, const painted_stage *flown);

/* Puts one that came from outside under Replays, unless it is there already. */
void sharing_keep_replay(app *host, const replay *recording);

typedef struct file_title {
    const char *folder, *stem, *extension;
} file_title;

/* This one tells nobody: it puts what became of the file in `outcome`, or fails with
 * SDL_SetError(). */
bool sharing_put_file(app *host, file_title title, bytes file, char *outcome, size_t room);

/* Of `frame`, as it is. */
void sharing_save_screenshot(app *host);

void sharing_export(app *host);
void sharing_import(app *host, const char *path);

/* Takes in what an earlier visit had yet to save, and speaks only of a failure. */
bool sharing_merge_file(app *host, const char *path, int *new_runs);

#endif
