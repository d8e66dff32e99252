/* Scores, progress, replays and kept stages on their way from one store to another. What arrives
 * is merged, so nothing that was there is lost, and arriving twice changes nothing. Settings belong
 * to a device, and stay. Failures leave their cause in SDL_GetError(). */
#ifndef STORE_TRANSFER_H
#define STORE_TRANSFER_H

#include "store/store.h"

/* Is handed each part of an export, and frees it. False ends the export. */
typedef bool export_taker(void *context, bytes part);

/* With what has yet to be saved. What does not fit in `part_size` bytes goes into further parts.
 * Each has all the scores and the progress, so they can be imported in any order. */
bool transfer_export_parts(const store *from, size_t part_size, export_taker *take, void *context);

/* In one part. `data` is NULL on failure. */
bytes transfer_export(const store *from);

/* Is handed each file of a stage that is not in `into` as it is, and adds to `arrived` what is to
 * be written. The export's progress is there already. False when out of memory. */
typedef bool stage_merger(const store *into, store *arrived, const char *file_name, bytes file);

/* The one that adds the file, whatever is there. */
stage_merger transfer_take_file;

/* What an import has brought. */
typedef struct arrivals {
    int runs;      /* that won a place */
    int stages;    /* that were new, changed or mended */
    int displaced; /* of the player's own runs */
} arrivals;

/* An export, which may be someone else's. It takes all of the file or none of it, for the next
 * save. A run that loses its place keeps its
 * replay, and the player's own place and choices stand. Without `merge` it is what this very
 * store had yet to save, and so has the last word. */
bool transfer_import(store *into, bytes file, stage_merger *merge, arrivals *news);

/* Copies the tables, the progress and all that waits. They then wait in `into` too. */
bool transfer_unsaved(store *into, const store *from);

#endif
