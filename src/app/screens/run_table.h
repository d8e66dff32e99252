/* A list of runs in pages, which the scores and the replays share. A row's id is its place in the
 * whole list. */
#ifndef APP_SCREENS_RUN_TABLE_H
#define APP_SCREENS_RUN_TABLE_H

#include "app/page.h"
#include "app/screens/screens.h"

enum { TABLE_ROWS = 10, TABLE_TURN_PAGE = -3, TABLE_BACK = -4, TABLE_OWN_CONTROL = -5 };

extern const hl_box TABLE_PAGE;

typedef struct run_table {
    int count, page;
} run_table;

/* The rows of its page, the control that turns pages, and Back. */
void run_table_lay_out(run_table self, menu *controls);

/* Handles what is not a row. Returns the page that is then shown. */
int run_table_choose(run_table self, app *host, int id, int step);

/* The rows on its page go from the first up to the end. */
int run_table_first(run_table self);
int run_table_end(run_table self);

void run_table_draw_heads(ui_context ui, const char *first, const char *if_empty, int count);

/* With a NULL `run`, `note` stands in for its figures. */
void run_table_draw_row(ui_context ui, int index, const char *name, const run_summary *run,
                        const char *note);

void run_table_draw_hints(run_table self, const screen *owner, ui_context ui);

/* `name` is a file in the replays folder. */
void run_table_watch(app *host, const char *name);

#endif
