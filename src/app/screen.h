/* What a screen is, which there are, and what the app does for them. */
#ifndef APP_SCREEN_H
#define APP_SCREEN_H

#include "app/app.h"

/* Given to `choose` for a left or right that leads to no other item. */
enum { ITEM_SIDEWAYS = -2 };

/* Only `draw` is required. */
struct screen {
    void (*leave)(app *self);
    /* First looks, with mouse positions in the frame's coordinates. True keeps it from the menu. */
    bool (*take_event)(app *self, const SDL_Event *incoming);
    bool (*take_press)(app *self, press pressed);

    void (*lay_out)(const app *self, menu *items);
    /* `step` is 0 to confirm, and otherwise the steps by which to change a value. */
    void (*choose)(app *self, int id, int step);

    /* Without these, the demo moves on if the title is underneath, and otherwise nothing does. */
    void (*advance)(app *self, int64_t microseconds);
    bool (*is_moving)(const app *self);

    /* Covers the frame, menu included. */
    void (*draw)(app *self, pen with);
};

extern const screen SCREEN_TITLE, SCREEN_MODES, SCREEN_PLAY, SCREEN_PAUSE, SCREEN_RESULTS,
    SCREEN_SCORES, SCREEN_REPLAYS, SCREEN_VIEWER, SCREEN_OPTIONS, SCREEN_CONTROLS, SCREEN_LAB;

/* ---- Ways in, for the screens that need more than screen_push ------------------------------- */

void title_open(app *self);
void scores_open(app *self);
void replays_open(app *self);

/* These fail with the cause in SDL_GetError(). */
bool playground_open(app *self, const char *image_a, const char *image_b);
bool viewer_open_file(app *self, const char *path);
bool viewer_open_session(app *self, bool at_end);

void play_start(app *self, run_mode mode);
void play_pause(app *self);
void play_resume(app *self);

/* Saves the run, if one is under way. */
void play_finish(app *self);

/* F1's keys. True if the press was one of them. */
bool play_use_tool(app *self, press pressed);

/* The session's field and HUD. */
void play_draw_field(app *self, int crash_ms);

/* What today's Daily is, and has to beat. */
run_summary daily_of_today(void);

/* ---- The stack ------------------------------------------------------------------------------ */

void screen_push(app *self, const screen *kind);
void screen_pop(app *self);

/* Closes every screen, and opens this one. */
void screen_switch(app *self, const screen *kind);

static inline open_screen *screen_top(app *self) {
    return &self->screens[self->depth - 1];
}

static inline const open_screen *screen_shown(const app *self) {
    return &self->screens[self->depth - 1];
}

static inline bool screen_is(const app *self, const screen *kind) {
    return self->depth > 0 && screen_shown(self)->kind == kind;
}

int screen_milliseconds_since(const app *self, int64_t then);

/* ---- Shared parts --------------------------------------------------------------------------- */

/* Offers it to the screen, and then to its menu. */
void screen_take_press(app *self, press pressed);
void screen_take_mouse(app *self, const SDL_Event *incoming);

void screen_lay_out(const app *self, menu *items);
void screen_draw_menu(const app *self, pen with);

/* What the options say about drawing the field. */
scene_view screen_view(const app *self);

/* The demo or the paused run, darkened, and a panel over it. */
void screen_draw_page(app *self, pen with, hl_box box, const char *heading);

/* How to confirm and how to go back, along the bottom. */
void screen_draw_hints(const app *self, pen with, const char *confirming, const char *backing);

/* The first key or button of an action, on the device last used. */
label screen_action_label(const app *self, action wanted);

/* `key` if the keyboard was used last, and otherwise the button. */
label screen_fixed_label(const app *self, const char *key, int button);

/* Shows the message, and prints it on standard error. */
void screen_report(app *self, const char *message);

/* Makes the options take effect, and saves them. */
void screen_apply_options(app *self);

/* The seed of --seed, or else a new one. */
uint64_t screen_next_seed(const app *self);

#endif
