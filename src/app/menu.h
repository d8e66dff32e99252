/* The things on a screen that can be chosen. A screen lays its menu out afresh whenever one is
 * needed, so a menu keeps no state; moving through it follows where the items lie. */
#ifndef APP_MENU_H
#define APP_MENU_H

#include "app/input.h"
#include "app/widgets.h"

typedef enum item_kind {
    ITEM_BUTTON, /* its name on the left, and its value, if any, on the right */
    ITEM_CELL,   /* its name in the middle */
    ITEM_CHOICE, /* left and right change its value */
    ITEM_SLIDER, /* left and right change its level */
} item_kind;

enum { MENU_CAPACITY = 32, SLIDER_STEPS = 10, ROW_HEIGHT = 18, NO_ITEM = -1 };

typedef struct menu_item {
    int id;
    item_kind kind;
    hl_box box;
    label name, value;
    int level; /* from 0 to SLIDER_STEPS */
} menu_item;

typedef struct menu {
    menu_item items[MENU_CAPACITY];
    int count;
} menu;

/* Adds an item in `row`, and moves `row` down by its height. */
menu_item *menu_add(menu *self, int id, item_kind kind, hl_box *row, const char *name);

/* The item of that id, or else the first; NULL in an empty menu. */
const menu_item *menu_find(const menu *self, int id);

/* NULL if there is none. */
const menu_item *menu_item_at(const menu *self, hl_point at);

/* The nearest item in that direction. Up and down wrap around; left and right may give NULL. */
const menu_item *menu_neighbor(const menu *self, const menu_item *from, intent direction);

bool menu_item_is_adjustable(const menu_item *item);

/* Where a choice shows its value, and a slider its bar. */
hl_box menu_item_control(const menu_item *item);

/* The steps by which a click there changes the item; 0 simply confirms it. */
int menu_item_click_step(const menu_item *item, hl_point at);

void menu_draw(const menu *self, pen with, int selected_id);

#endif
