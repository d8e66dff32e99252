/* Finds the painted stage that a name, a command line or a replay asks for. Whoever is given one
 * lets go of it. Failures leave their cause in SDL_GetError(). */
#ifndef APP_STAGE_FINDER_H
#define APP_STAGE_FINDER_H

#include "stages/kept.h"
#include "stages/sources.h"

/* A trial, or a stage that was kept. NULL on failure. */
painted_stage *stage_find_named(const store *data, const char *name);

/* `offered` may be NULL, and is taken if it is the very stage. `found` becomes NULL if the run
 * needs none. */
bool stage_find_for_run(const store *data, const replay *recording, painted_stage *offered,
                        painted_stage **found);

/* The picture of a command line, to offer to a replay. NULL on failure. */
painted_stage *stage_offer_file(const char *path);

/* Prints mistakes on standard error. */
listener stage_critic(void);

#endif
