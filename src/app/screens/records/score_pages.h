/* The scores as a player leafs through them: a page for each table, but one for all the versions
 * of a player's own stage. All zero is none. */
#ifndef APP_SCREENS_RECORDS_SCORE_PAGES_H
#define APP_SCREENS_RECORDS_SCORE_PAGES_H

#include "app/state.h"

typedef struct score_row {
    run_summary run;
    int place;   /* on its own table, from 1 */
    int family;  /* of a player's own stage, from 1 for the last flown; otherwise 0 */
    int version; /* within that, as the page of versions numbers it; 0 for an only one */
} score_row;

typedef struct score_page {
    run_summary like; /* a run that would stand on it */
    const char *if_empty;
    int first, count; /* among the rows */
} score_page;

typedef struct score_pages {
    score_row *rows;
    score_page *pages; /* first the modes', even if empty */
    int count;
} score_pages;

/* False when out of memory; clear it even then. */
bool score_pages_read(score_pages *self, app *host);
void score_pages_clear(score_pages *self);

/* That shows the run's table, or else the first. */
int score_pages_find(const score_pages *self, const run_summary *run);

#endif
