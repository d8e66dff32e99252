/* The events that mean the same on every screen, and the way of the others to the top one. */
#ifndef APP_APP_EVENTS_H
#define APP_APP_EVENTS_H

#include "app/state.h"

/* Plays up to `when` first. A dropped file's name stays the caller's to free. */
void app_handle(app *self, const SDL_Event *incoming, int64_t when);

/* Handles all that SDL has queued. */
void app_take_events(app *self, int64_t when);

#endif
