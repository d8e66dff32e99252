/* The game in its window: everything that the screens share, and the stack of screens.
 *
 * The app reads no clock to play by. Its host hands it each event with the time at which it
 * happened, and the app plays up to that time first, so a run does not depend on the frame rate. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/arguments.h"
#include "app/demo.h"
#include "app/menu.h"
#include "app/notices.h"
#include "app/pads.h"
#include "app/playback.h"
#include "app/session.h"
#include "app/window.h"
#include "audio/audio.h"
#include "lab/lab.h"
#include "store/replay_list.h"

/* Time beyond this between two calls is a stall, and is not made up for. */
enum { LONGEST_STEP_MICROSECONDS = 70000, SCREEN_DEPTH = 6 };

typedef struct screen screen;

typedef struct open_screen {
    const screen *kind;
    int selected; /* the id of a menu item */
    int page, tab;
    int64_t opened_at;
} open_screen;

typedef struct viewer {
    playback *playing;
    replay loaded; /* empty while the session's own recording is shown */
    pacer pace;
    int speed; /* an index, with 0 for real time */
    bool paused, dragging;
    int64_t touched_at, ended_at;
} viewer;

typedef struct app {
    arguments given;
    art *pictures;
    font *face;
    scene *stage;
    canvas *frame;
    game_state *game; /* the demo's under the title, and otherwise the session's */
    window display;
    audio *sound;
    pads gamepads;
    store data;

    input devices;
    bool mouse_is_leading; /* it was used last */
    notices messages;

    open_screen screens[SCREEN_DEPTH];
    int depth;
    demo attract;
    session run;
    viewer watching;
    lab *playground;
    replay_list replays;
    int practice_sector, practice_speed;
    int rebinding; /* the menu item that waits for a key or button, or NO_ITEM */
    bool debug;

    int64_t host_time; /* of the last call, or -1 */
    int64_t now;       /* microseconds, without the stalls */
    int64_t window_moved_at;
    bool recording_failed; /* the file of --record could not be written */
    bool minimised, unfocused, needs_drawing, done;
} app;

/* NULL on failure, and SDL_GetError() says why. Destroying saves a run that is under way. */
app *app_create(const arguments *given);
void app_destroy(app *self);

/* What can be slow, and so waits for the first frame: sound, gamepads, a first settings file. */
void app_finish_starting(app *self);

/* Times are microseconds from any start. A dropped file's name stays the caller's to free. */
void app_handle(app *self, const SDL_Event *incoming, int64_t when);
void app_advance(app *self, int64_t until);

/* Composes `frame`. */
void app_draw(app *self);

/* Whether the picture stands still, or is not seen, until the next event. */
bool app_is_idle(const app *self);

#endif
