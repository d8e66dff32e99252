/* Every public function that does real work, and what it is measured against. Those that take a
 * few nanoseconds at any size are left out, and an X_into() is timed through its X(). */
#ifndef BENCH_CALLS_H
#define BENCH_CALLS_H

#include "bench/collision/workbench.h"

/* A call's answer, where pygame's is of another kind or differs by design. */
#define UNCHECKED (-1)

typedef struct timed_call {
    const char *name;
    /* Returns how many solid pixels it made, which pygame's count must equal, or UNCHECKED. */
    int64_t (*run)(workbench *w);
    const char *pygame;    /* the same work as a Python expression, or NULL */
    const char *yardstick; /* without one, the name of the call to compare with */
    double goal; /* the most that it may take at 1024 px, as a multiple; 0 if none is set */
    bool edits;  /* it gets a fresh copy of the rock, as `copy` */
} timed_call;

extern const timed_call CALLS[];
extern const int CALL_COUNT;

#endif
