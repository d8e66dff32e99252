/* The first of the trials, through which Play leads a newcomer. */
#ifndef APP_PLAY_LESSONS_H
#define APP_PLAY_LESSONS_H

#include "app/state.h"

enum { LESSON_COUNT = 5 };

/* The first that has not been won. False if there is none, or they have been skipped. */
bool lessons_begin(app *host);

/* The next, or after the last the Voyage. */
void lessons_go_on(app *host, const stage *won);
void lessons_skip(app *host);

#endif
