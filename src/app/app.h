/* The game in its window.
 *
 * The app reads no clock to play by. Its host hands it each event with the time at which it
 * happened, and the app plays up to that time first, so a run does not depend on the frame rate. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/state.h"

/* Time beyond this between two calls is a stall, and is not made up for. */
enum { LONGEST_STEP_MICROSECONDS = 70000 };

/* NULL on failure, and SDL_GetError() says why. */
app *app_create(const arguments *given);
void app_destroy(app *self);

/* What can be slow, and so waits for the first frame: sound, gamepads, a first settings file. */
void app_finish_starting(app *self);

/* Closes every screen, which saves a run that is under way. Destroying does this too. */
void app_close_screens(app *self);

/* Gives another store what closing would save. The screens go on. */
void app_save_as_if_closed(const app *self, store *into);

/* Times are microseconds from any start. */
void app_advance(app *self, int64_t until);

/* Composes `frame`. */
void app_draw(app *self);

/* Whether the picture stands still, or is not seen, until the next event. */
bool app_is_idle(const app *self);

#endif
