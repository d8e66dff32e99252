/* The tasks that need no window. Each prints its result on standard output, and after a
 * failure returns false with the cause in SDL_GetError(). */
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "app/arguments.h"

void headless_list_stages(void);
bool headless_run(const arguments *given);
bool headless_verify(const arguments *given);

#endif
