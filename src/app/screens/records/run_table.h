/* A list of runs in pages, which the scores and the replays share. A row's id is its place in the
 * whole list. */
#ifndef APP_SCREENS_RECORDS_RUN_TABLE_H
#define APP_SCREENS_RECORDS_RUN_TABLE_H

#include "app/screens/page.h"
#include "app/screens/screens.h"

enum { TABLE_TURN_PAGE = -3, TABLE_BACK = -4, TABLE_OWN_CONTROL = -5 };

/* Added to a row's id, it gives that of the row's Share. */
enum { TABLE_SHARE = 1 << 24 };

enum { TABLE_MOST_ROWS = 10 };

typedef struct run_table {
    app *host;
    int count;
    int shown; /* any row of the page that is shown */
} run_table;

hl_box run_table_page(const app *host);

/* The rows of its page, the control that turns pages, and Back. */
void run_table_lay_out(run_table self, menu *controls);

/* At the right of the heading. */
hl_box run_table_own_box(const app *host, int width);

/* Handles what is not a row. Returns a row of the page that is then shown. */
int run_table_choose(run_table self, int id, int step);

/* For `take_press`: lets a key or a pad's button choose the selected row's Share. */
bool run_table_take_press(screen *owner, const input_event *press);

/* The rows on its page go from the first up to the end. */
int run_table_first(run_table self);
int run_table_end(run_table self);

void run_table_draw_heads(run_table self, ui_context ui, const char *first, const char *if_empty);

/* With a NULL `run`, `note` stands in for its figures. */
void run_table_draw_row(run_table self, ui_context ui, int index, const char *name,
                        const run_summary *run, const char *note);

void run_table_draw_hints(run_table self, const screen *owner, ui_context ui);

/* Watches or shares, as `id` says. `name` is a file in the replays folder, and `run` is NULL if
 * that cannot be read. */
void run_table_open(app *host, int id, const char *name, const run_summary *run);

#endif
