/* How far the player has got: named numbers, such as reached.classic, and their text in
 * progress.txt. Names that this release does not know are kept. All zero is no progress. */
#ifndef STORE_SCORES_PROGRESS_H
#define STORE_SCORES_PROGRESS_H

#include "base/file.h"

enum { PROGRESS_FORMAT = 1, PROGRESS_MAX_FILE_SIZE = 8 << 20, PROGRESS_NAME_SIZE = 80 };

/* Of two entries with one name the later wins, and of equal times the higher. So a number that
 * only rises leaves its time at 0. */
typedef struct progress_entry {
    char name[PROGRESS_NAME_SIZE];
    int64_t time; /* seconds since 1970 */
    int64_t value;
} progress_entry;

typedef struct progress {
    progress_entry *entries; /* in the order of their names */
    int count;
} progress;

/* Named "WHAT.SUBJECT", with no time. `value` must not be negative. */
progress_entry progress_entry_of(const char *what, const char *subject, int64_t value);

void progress_clear(progress *self);

/* NULL if there is none. */
const progress_entry *progress_named(const progress *self, const char *name);

/* If there is no such entry, its value and its time are 0. */
progress_entry progress_find(const progress *self, const char *what, const char *subject);
int64_t progress_get(const progress *self, const char *what, const char *subject);

/* False only when out of memory. */
bool progress_merge(progress *self, progress_entry entry);
bool progress_merge_all(progress *self, const progress *other);

/* These two work as scores_parse and scores_encode do. */
read_status progress_parse(progress *self, const uint8_t *data, size_t size);
bytes progress_encode(const progress *self);

#endif
