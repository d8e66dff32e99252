/* Turns real time into ticks. Nothing is rounded, so how the time is cut into frames makes no
 * difference. All zero is a pacer that owes nothing. */
#ifndef APP_PLATFORM_PACER_H
#define APP_PLATFORM_PACER_H

#include "game/field.h"

enum { FULL_SPEED = 100 };

#define PACER_TICK_COST (INT64_C(1000000) * FULL_SPEED)

typedef struct pacer {
    int64_t credit;
} pacer;

static inline void pacer_add(pacer *self, int64_t microseconds, int speed_percent) {
    self->credit += microseconds * speed_percent * TICKS_PER_SECOND;
}

static inline void pacer_hold_back(pacer *self, int milliseconds, int speed_percent) {
    pacer_add(self, INT64_C(-1000) * milliseconds, speed_percent);
}

/* Whether a tick is due, which is then counted as played. */
static inline bool pacer_take(pacer *self) {
    bool due = self->credit >= PACER_TICK_COST;
    self->credit -= due ? PACER_TICK_COST : 0;
    return due;
}

#endif
