#include "lab/subjects/stopwatch.h"

#include <SDL.h>

enum { TICKS_TIMED = 3 };

static const double LONGEST_TICK = 2.5;

static double sdl_milliseconds(void) {
    return (double)SDL_GetPerformanceCounter() * 1000 / (double)SDL_GetPerformanceFrequency();
}

static double wait_for_tick(stopwatch *self) {
    const double before = self->now();
    do {
        self->began = self->now();
    } while (self->began == before);
    return self->began - before;
}

stopwatch stopwatch_create(void) {
    return (stopwatch){.now = sdl_milliseconds};
}

/* The shorter of two ticks is taken, since the program may be put aside during one. */
void stopwatch_start(stopwatch *self) {
    if (self->tick == 0) {
        double first = wait_for_tick(self);
        double second = wait_for_tick(self);
        self->tick = SDL_min(first, second);
        self->is_useless = self->tick > LONGEST_TICK;
    } else if (!self->is_useless) {
        wait_for_tick(self);
    }
    self->runs = 0;
}

bool stopwatch_wants_more(stopwatch *self) {
    self->runs++;
    return !self->is_useless && self->now() - self->began < (TICKS_TIMED - 0.5) * self->tick;
}

double stopwatch_read(const stopwatch *self) {
    return self->is_useless ? 0 : (self->now() - self->began) / SDL_max(self->runs, 1);
}
