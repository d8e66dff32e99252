/* Times work that may be far shorter than a tick of the clock, which a browser makes as coarse as a
 * millisecond, or more. */
#ifndef LAB_SUBJECTS_STOPWATCH_H
#define LAB_SUBJECTS_STOPWATCH_H

#include <stdbool.h>

typedef struct stopwatch {
    double (*now)(void); /* in milliseconds */
    double began, tick;
    int runs;
    bool is_useless; /* its tick is too long to wait for */
} stopwatch;

/* On SDL's clock. */
stopwatch stopwatch_create(void);

/* It waits for the clock to tick, so that it knows where in a tick it began. */
void stopwatch_start(stopwatch *self);

/* Call it after each run of the work: true while a few ticks have yet to pass. */
bool stopwatch_wants_more(stopwatch *self);

/* Of one run, in milliseconds. */
double stopwatch_read(const stopwatch *self);

#endif
