#include "app/platform/frame_clock.h"

#include "game/field.h"

#include <SDL.h>
#include <stdbool.h>

#define TICK (1e6 / TICKS_PER_SECOND)
#define MOST_JITTER 2500.0 /* a frame that is later than this has been dropped */
#define SETTLING_FRAMES 32
#define MOST_STRAYS 12
#define SNAP 0.01

frame_clock frame_clock_start(int64_t now) {
    return (frame_clock){.woke_at = now, .shown_at = now, .period = 2 * TICK, .kept_at = now};
}

/* 59.94 Hz is taken for 60, so that every frame has just two ticks. */
static int64_t step_of(const frame_clock *self) {
    double whole = TICK * SDL_floor(self->period / TICK + 0.5);
    return (int64_t)SDL_ceil(SDL_fabs(self->period - whole) < SNAP * whole ? whole : self->period);
}

/* A few strays are dropped frames. Many are another pace: a new display's, or an idle screen's. */
static void measure(frame_clock *self, int64_t now) {
    double late = (double)(now - self->woke_at) - self->period;
    self->woke_at = now;
    if (SDL_fabs(late) <= MOST_JITTER) {
        self->period += late / SETTLING_FRAMES;
    } else if (++self->strays == MOST_STRAYS) {
        self->period = (double)(now - self->kept_at) / MOST_STRAYS;
    } else {
        return;
    }
    self->strays = 0;
    self->kept_at = now;
}

int64_t frame_clock_next(frame_clock *self, int64_t now) {
    measure(self, now);
    int64_t even = self->shown_at + step_of(self);
    bool is_in_step = self->strays == 0 && SDL_fabs((double)(now - even)) < TICK * 3 / 4;
    self->shown_at = is_in_step ? even : SDL_max(now, self->shown_at);
    return self->shown_at;
}

int64_t frame_clock_between(const frame_clock *self, int64_t now) {
    return self->shown_at + SDL_min(now - self->woke_at, step_of(self));
}
