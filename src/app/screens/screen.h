/* What a screen is, and the stack of those that are open. The app asks the top one's record what to
 * do, and never which it is. */
#ifndef APP_SCREENS_SCREEN_H
#define APP_SCREENS_SCREEN_H

#include "app/state.h"
#include "ui/menu.h"

/* Given to `choose` for a left or right that leads to no other control. */
enum { CONTROL_SIDEWAYS = -2 };

enum { NO_FINGER = -1 };

/* The field that the lowest screen shows behind pages. */
typedef struct screen_backdrop {
    void (*draw)(screen *self, canvas *target);
    /* Both NULL if it stands still. It rests while it is covered, to free its memory. */
    void (*advance)(screen *self, int64_t microseconds);
    void (*rest)(screen *self);
} screen_backdrop;

/* Only `draw` is required. A screen may close itself in any of these: its memory lasts until the
 * app next advances. */
typedef struct screen_kind {
    size_t state_size;
    /* False, with the cause in SDL_GetError(), keeps it from opening. It is left even then. */
    bool (*enter)(screen *self, const void *argument);
    void (*leave)(screen *self);
    /* The screen above it has closed, or what the store holds has changed. */
    void (*uncover)(screen *self);
    /* Saves in another store what leaving would save, for a page that may go without notice. */
    void (*save_copy)(screen *self, store *into);

    /* First looks: at every event, and then at those that a menu would act on. True keeps the
     * event from going further. */
    bool (*take_input)(screen *self, const input_event *event);
    bool (*take_press)(screen *self, const input_event *press);
    /* The player has been called away. */
    void (*interrupt)(screen *self);

    void (*lay_out)(const screen *self, menu *controls);
    /* `step` is 0 to confirm, and otherwise the steps by which to change a value. */
    void (*choose)(screen *self, int id, int step);

    void (*advance)(screen *self, int64_t microseconds);
    bool (*is_moving)(const screen *self);
    /* Then notices wait, since one could hide a rock. */
    bool (*is_flying)(const screen *self);
    /* Then the screensaver is kept away, though nothing may be pressed. */
    bool (*is_watched)(const screen *self);
    audio_scene (*sound)(const screen *self); /* without it, the menus' tune */

    /* Covers the frame, menu included. */
    void (*draw)(screen *self, ui_context ui);
    bool is_page;          /* the lowest screen's backdrop goes on behind it */
    bool saves_for_itself; /* so the app does not retry what waits */
    screen_backdrop backdrop;
} screen_kind;

struct screen {
    const screen_kind *kind;
    app *app;
    screen *below;
    void *state;  /* of the kind's size, and zero at first */
    int selected; /* the id of a control, or NO_CONTROL for the first */
    int finger;   /* the last to have landed here, or NO_FINGER */
    int64_t opened_at;
};

/* Both report a failure to the player, and then change nothing. Pushing the kind that is on top
 * replaces it, and switching closes all the others. */
bool screen_push(app *host, const screen_kind *kind, const void *argument);
bool screen_switch(app *host, const screen_kind *kind, const void *argument);

void screen_interrupt(screen *self);

/* As screen_push, but a run under way is paused first. */
bool screen_break_in(app *host, const screen_kind *kind, const void *argument);

/* As screen_push, but leaves a failure's cause in SDL_GetError(). */
bool screen_try_push(app *host, const screen_kind *kind, const void *argument);

void screen_pop(app *host);

/* Frees those that have closed. No screen's function may be under way. */
void screen_free_closed(app *host);

screen *screen_lowest(const app *host);

int screen_milliseconds_open(const screen *self);

void screen_lay_out(const screen *self, menu *controls);
void screen_draw_menu(const screen *self, ui_context ui);

#endif
