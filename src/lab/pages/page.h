/* What a page of the Lab is, and which there are. */
#ifndef LAB_PAGES_PAGE_H
#define LAB_PAGES_PAGE_H

#include "input/event.h"
#include "render/draw/label.h"

typedef struct lab lab;

/* Between the tabs at the top and the hint at the bottom lies the page, with a sidebar at right. */
enum { PAGE_TOP = 19, PAGE_BOTTOM = 345, SIDEBAR_LEFT = 484, CARDS_TOP = 243, TOOL_HEIGHT = 13 };

/* A button or a stepper. One row of a table gives its place, its keys, its help and its effect, so
 * the mouse, the keyboard and the screen cannot disagree. */
typedef struct tool {
    hl_box box;
    const char *name;
    const char *key_names;  /* shown beside the name */
    SDL_Keycode less, more; /* a button has only `more` */
    int stride;             /* steps at once with Shift or the wheel; 0 counts as 1 */
    const char *hint;       /* NULL leaves the page's */
    void (*act)(lab *self, int steps);
    label (*value)(const lab *self); /* makes it a stepper */
    bool (*is_on)(const lab *self);  /* makes it a button that lights up */
} tool;

/* What the bottom line says while the pointer is in a box. */
typedef struct gloss {
    hl_box box;
    const char *text;
} gloss;

typedef struct page {
    const tool *tools;    /* ends with one that has no name */
    bool has_sprites;     /* and so the sidebar that chooses them */
    bool has_own_sprites; /* that no other page shows */
    void (*advance)(lab *self, int milliseconds);
    bool (*is_moving)(const lab *self);
    void (*nudge)(lab *self, hl_point by);
    void (*draw)(const lab *self, canvas *target);
    const char *(*hint)(const lab *self);

    /* These may be NULL. The pointer's are called only for what is not a tool. */
    const gloss *glosses; /* ends with one that has no text */
    const tool *(*more_tools)(const lab *self);
    bool (*open)(lab *self);
    void (*show_sprites)(lab *self); /* in place of fitting the view to them */
    void (*press)(lab *self, pointer_button button);
    void (*drag)(lab *self, hl_point from);
    void (*scroll)(lab *self, int steps);
    void (*turn)(lab *self, int degrees);
} page;

extern const page PAGE_LESSON, PAGE_METHODS, PAGE_MASKS, PAGE_SWARM, PAGE_SANDBOX;

/* Starts the step again with that sprite selected, and in the image that the lesson has for it. */
void lesson_show_image(lab *self, int who);

#endif
