/* A button or a stepper. One entry of a table gives its place, its keys, its help and its effect,
 * so the mouse, the keyboard and the screen cannot disagree. */
#ifndef LAB_CONTROL_H
#define LAB_CONTROL_H

#include "lab/lab.h"
#include "render/label.h"

typedef struct control {
    hl_box box;
    const char *name;
    const char *key_names;  /* shown beside the name */
    SDL_Keycode less, more; /* a button has only `more` */
    int stride;             /* steps at once with Shift or the wheel; 0 counts as 1 */
    const char *hint;
    void (*act)(lab *self, int steps);
    label (*value)(const lab *self); /* makes it a stepper */
    bool (*is_on)(const lab *self);  /* makes it a button that lights up */
} control;

/* -1 or 1: which way a click at `pointer` steps. */
int control_direction(const control *self, hl_point pointer);

void control_draw(const control *self, canvas *target, const lab *owner);

#endif
