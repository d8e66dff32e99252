/* Drives the app by the real clock: a loop of its own on a desktop, the browser's on the web. */
#ifndef APP_PLATFORM_LOOP_H
#define APP_PLATFORM_LOOP_H

#include "app/arguments.h"

/* `started` is process_microseconds() at the start of main. False if the app could not start, and
 * SDL_GetError() says why. In a browser it returns only then. */
bool loop_run(const arguments *given, int64_t started);

#endif
