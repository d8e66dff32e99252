/* The time that frames are shown at. A display shows them evenly, though the program wakes a little
 * early or late for each, and that jitter would make some frames a tick short and others a tick
 * long. All times are microseconds. */
#ifndef APP_PLATFORM_FRAME_CLOCK_H
#define APP_PLATFORM_FRAME_CLOCK_H

#include <stdint.h>

typedef struct frame_clock {
    int64_t woke_at, shown_at; /* the last frame's real time, and its even one */
    double period;             /* the display's, as measured */
    int strays;                /* frames in a row that have not kept to that */
    int64_t kept_at;           /* the last that did */
} frame_clock;

frame_clock frame_clock_start(int64_t now);

/* The time of the frame that begins now. It never goes back, and stays within a tick of `now`. */
int64_t frame_clock_next(frame_clock *self, int64_t now);

/* A moment between two frames, by the same clock. */
int64_t frame_clock_between(const frame_clock *self, int64_t now);

#endif
