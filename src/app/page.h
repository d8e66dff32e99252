/* A panel over the demo or the paused run, as most screens are. */
#ifndef APP_PAGE_H
#define APP_PAGE_H

#include "app/hints.h"
#include "app/screen.h"

/* The darkened backdrop, the panel, and the screen's menu. */
void page_draw(const screen *self, ui_context ui, hl_box box, const char *heading);

/* The rows of a page that lists its controls from under its heading. */
hl_box page_first_row(hl_box box);

#endif
