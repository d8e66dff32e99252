/* A button or a stepper. One entry of a table gives its place, its keys, its help and its effect,
 * so the mouse, the keyboard and the screen cannot disagree. */
#ifndef LAB_CONTROL_H
#define LAB_CONTROL_H

#include "lab/lab.h"

typedef struct short_text {
    char text[72];
} short_text;

typedef struct control {
    hl_box box;
    const char *label;
    const char *key_names;  /* shown beside the label */
    SDL_Keycode less, more; /* a button has only `more` */
    int stride;             /* steps at once with Shift or the wheel; 0 counts as 1 */
    const char *hint;
    void (*act)(lab *self, int steps);
    short_text (*value)(const lab *self); /* makes it a stepper */
    bool (*is_on)(const lab *self);       /* makes it a button that lights up */
} control;

short_text short_text_of(SDL_PRINTF_FORMAT_STRING const char *format, ...)
    SDL_PRINTF_VARARG_FUNC(1);

/* With commas between the thousands. */
short_text short_text_of_count(int64_t count);

/* With its end replaced by an ellipsis if it is wider than `width`. */
short_text short_text_fitted(const font *face, const char *text, int width);

/* -1 or 1: which way a click at `pointer` steps. */
int control_direction(const control *self, hl_point pointer);

void control_draw(const control *self, canvas *target, const lab *owner);

#endif
