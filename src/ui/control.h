/* One thing on a screen that can be chosen or changed. The menus and the Lab both lay theirs out
 * afresh whenever they are needed, so a control keeps no state. */
#ifndef UI_CONTROL_H
#define UI_CONTROL_H

#include "ui/widgets.h"

typedef enum control_kind {
    CONTROL_ROW,     /* its name on the left, and its value, if any, on the right */
    CONTROL_CELL,    /* its name in the middle */
    CONTROL_CARD,    /* a tall row: its name large, and under that what it is about */
    CONTROL_TILE,    /* room for a picture, with its name under that */
    CONTROL_CHOICE,  /* left and right change its value */
    CONTROL_SLIDER,  /* left and right change its level */
    CONTROL_BUTTON,  /* small, with its keys beside it; it lights up while it is on */
    CONTROL_STEPPER, /* a small choice, with its keys beside it */
} control_kind;

enum { SLIDER_STEPS = 10, ROW_HEIGHT = 18, THUMB_HEIGHT = 34 };

typedef struct control {
    int id;
    control_kind kind;
    hl_box box;
    label name, value;
    const char *keys, *about;
    int level; /* from 0 to SLIDER_STEPS */
    bool on;
    int slack; /* how far outside its box a pointer still hits it, if it hits no other */
    bool
        is_final; /* it loses something for good, so the second half of a double click is ignored */
    bool is_shortcut; /* the arrows pass it by, since a key does the same */
} control;

bool control_is_adjustable(const control *self);

/* Where a choice or a stepper shows its value, and a slider its bar. */
hl_box control_value_box(const control *self);

/* The steps by which a click there changes it; 0 simply confirms it. */
int control_click_step(const control *self, hl_point at);

/* `pointer` matters only while it is selected. */
void control_draw(const control *self, ui_context ui, bool selected, hl_point pointer);

#endif
