/* What all the screens share. Whatever only one of them needs is in its own state. */
#ifndef APP_STATE_H
#define APP_STATE_H

#include "app/arguments.h"
#include "app/platform/window.h"
#include "app/play/mode.h"
#include "app/stage_watch.h"
#include "art/shelf.h"
#include "audio/audio.h"
#include "input/input.h"
#include "input/pads.h"
#include "render/scene.h"
#include "store/store.h"
#include "ui/notices.h"

typedef struct screen screen;

/* The collision view, and the tools that go with it. */
typedef struct debug_view {
    bool shown;
    bool held;    /* the run stands still */
    int slowdown; /* its speed is halved this many times */
} debug_view;

typedef struct app {
    arguments given;
    art_shelf pictures;
    font *face;
    scene *scene;
    canvas *frame;
    window display;
    audio *sound;
    pads gamepads;
    input devices;
    store data;
    notices messages;

    screen *top;
    screen *closed; /* those that have left, until nothing can be using them */
    mode_choices choices;
    uint64_t dice; /* for the seeds that nobody chose */
    debug_view debug;
    stage_watch watch;
    char last_picked[PATH_SIZE]; /* the file picker opens there again */
    replay best_answer;          /* to the challenge that was last raced */
    struct sketchbook *sketch;   /* NULL until something is first drawn */
    struct lab *lab;             /* NULL until it is first opened */

    int64_t host_time; /* of the last call, or -1 */
    int64_t now;       /* microseconds, without the stalls */
    int64_t window_moved_at, save_tried_at;
    int64_t confirmed_at;  /* a control, by a click or a key */
    hl_box confirmed_box;  /* where that lay */
    bool recording_failed; /* the file of --record could not be written */
    bool minimised, unfocused, needs_drawing, done;
} app;

int app_milliseconds_since(const app *self, int64_t then);

/* Whether the event may be only the window's, which has opened or moved under a resting mouse. */
bool app_mouse_is_resting(const app *self, const input_event *event);

/* Whether a click or a press now would be the second half of a double one. */
bool app_has_just_confirmed(const app *self);

/* Whether the event is that second half, on the same spot. It must not paint or cut. */
bool app_repeats_choice(const app *self, const input_event *event);

void app_tell(app *self, const char *message, bool is_trouble);

/* Shows the message, and prints it on standard error. */
void app_report(app *self, const char *message);

void app_obey_options(app *self);

/* Obeys the options, and saves them. */
void app_apply_options(app *self);

void app_toggle_debug(app *self);

/* The part of the field that may be drawn over: all but the collision view's legend. */
hl_box app_room(const app *self);

/* What the options say about drawing the field. */
scene_options app_scene_options(const app *self);

/* The chosen seed, or else a new one. */
uint64_t app_next_seed(app *self);

#endif
