/* What differs between the editions of these rules. A released edition never changes, so that its
 * replays keep their scores: a fault is mended by a new column, which only the newest row has.
 * Each column is named for a behaviour, and is read in one place. */
#ifndef GAME_VOYAGE_EDITIONS_H
#define GAME_VOYAGE_EDITIONS_H

typedef struct edition {
    int release; /* in tenths: the first that had it */
} edition;

/* From the oldest. */
static const edition EDITIONS[] = {
    {.release = 11},
};

enum { EDITION_COUNT = sizeof EDITIONS / sizeof EDITIONS[0] };

#endif
