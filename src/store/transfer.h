/* Scores, progress, replays and kept stages on their way from one store to another. What arrives
 * is merged, so nothing that was there is lost, and arriving twice changes nothing. Settings belong
 * to a device, and stay. Failures leave their cause in SDL_GetError(). */
#ifndef STORE_TRANSFER_H
#define STORE_TRANSFER_H

#include "store/store.h"

/* As a bundle, with what has yet to be saved. `data` is NULL on failure. */
bytes transfer_export(const store *from);

/* It takes all of the file or none of it. `new_runs` counts those that won a place. */
bool transfer_import(store *into, bytes file, int *new_runs);

/* Copies the tables, the progress and the files that wait. They then wait in `into` too. */
bool transfer_unsaved(store *into, const store *from);

#endif
