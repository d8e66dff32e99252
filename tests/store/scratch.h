/* A folder of a test's own, and an ear for what the store says. */
#ifndef TESTS_STORE_SCRATCH_H
#define TESTS_STORE_SCRATCH_H

#include "store/store.h"

typedef struct scratch {
    char folder[200]; /* its name has spaces and two scripts, as a player's may */
    char path[PATH_SIZE];
} scratch;

void scratch_create(scratch *self);
void scratch_remove(scratch *self);

/* Valid until the next call. */
const char *scratch_path(scratch *self, const char *name);

void scratch_write(scratch *self, const char *name, const char *text);
bool scratch_holds(scratch *self, const char *name, const char *text);
bool scratch_mentions(scratch *self, const char *name, const char *part);
int scratch_count(scratch *self, const char *folder);

typedef struct transcript {
    char text[8192];
    int count;
} transcript;

listener transcript_listener(transcript *self);

/* Fails the test unless one of the messages has these words. */
void transcript_expect(const transcript *self, const char *words);

/* A run of no ticks that is said to have scored. It needs no clearing. */
replay made_up_run(run_ranking ranking, uint64_t seed, int64_t score);

#endif
