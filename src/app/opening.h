/* What a file does that was dropped, picked, or named on the command line. */
#ifndef APP_OPENING_H
#define APP_OPENING_H

#include "app/state.h"

/* Exported progress is taken in whichever screen is up. */
bool opening_is_progress(const char *path);

/* Imports it, previews it or plays it, and pauses any run. The player is told of a failure. */
void opening_take(app *host, const char *path);

/* Whether it is a challenge's file, or a text with a link in it. Either can be opened as a file is.
 */
bool opening_is_challenge(const char *path);

/* The challenge on a desktop's clipboard. */
void opening_paste(app *host);

#endif
