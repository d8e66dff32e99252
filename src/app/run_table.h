/* A list of runs in pages, which the scores and the replays share. A row's menu id is its place in
 * the whole list. */
#ifndef APP_RUN_TABLE_H
#define APP_RUN_TABLE_H

#include "app/screen.h"

enum { TABLE_ROWS = 10, TABLE_TURN_PAGE = -3, TABLE_BACK = -4, TABLE_OWN_ITEM = -5 };

extern const hl_box TABLE_PAGE;

/* The rows of the screen's page, the item that turns pages, and Back. */
void run_table_lay_out(const app *self, menu *items, int count);

/* Handles what is not a row. */
void run_table_choose(app *self, int id, int step, int count);

/* One past the last row on the screen's page; the first is page * TABLE_ROWS. */
int run_table_end(const app *self, int count);

void run_table_draw_heads(pen with, const char *first, const char *if_empty, int count);

/* With a NULL `run`, `note` stands in for its figures. */
void run_table_draw_row(pen with, int index, const char *name, const run_summary *run,
                        const char *note);

/* `name` is a file in the replays folder. */
void run_table_watch(app *self, const char *name);

#endif
