/* A panel over the demo or the paused run, as most screens are. */
#ifndef APP_SCREENS_PAGE_H
#define APP_SCREENS_PAGE_H

#include "app/screens/hints.h"
#include "app/screens/screen.h"

enum { PAGE_MARGIN = 8 };

/* The darkened backdrop, the panel, and the screen's menu. */
void page_draw(const screen *self, ui_context ui, hl_box box, const char *heading);

/* Larger for thumbs. */
int page_row_height(const app *host);

/* A panel with that much room under its heading, in the middle of what the hints leave free. */
hl_box page_centered(int width, int room);

/* The rows of a page that lists its controls from under its heading. */
hl_box page_first_row(const app *host, hl_box box);

/* A button in the heading, up to `corner`, at the top of the panel. Returns where one to its left
 * would end. */
int page_add_button(const screen *self, menu *controls, int id, hl_point corner, const char *name);

#endif
