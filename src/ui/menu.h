/* A screen's controls. Moving through them follows where they lie. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include "input/event.h"
#include "ui/control.h"

/* More than fit on the screen in rows of four. */
enum { MENU_CAPACITY = 4 * FRAME_HEIGHT / ROW_HEIGHT + 1, NO_CONTROL = -1, COLUMN_GAP = 4 };

typedef struct menu {
    control controls[MENU_CAPACITY];
    int count;
} menu;

/* Adds a control in `row`, and moves `row` down by its height. */
control *menu_add(menu *self, int id, control_kind kind, hl_box *row, const char *name);

/* The control of that id, or else the first; NULL in an empty menu. */
const control *menu_find(const menu *self, int id);

/* NULL if there is none. */
const control *menu_control_at(const menu *self, hl_point at);

/* Moves the controls, in their order, into columns of `rows` that run down from `first`. */
void menu_arrange_in_columns(menu *self, hl_box first, int rows);

/* The nearest control in that direction. Up and down wrap around; left and right may give NULL. */
const control *menu_neighbor(const menu *self, const control *from, intent direction);

void menu_draw(const menu *self, ui_context ui, int selected_id, hl_point pointer);

#endif
