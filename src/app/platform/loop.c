#include "app/platform/loop.h"

#include "app/app.h"
#include "app/app_events.h"
#include "app/platform/frame_clock.h"
#include "app/platform/process.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

typedef struct loop {
    app *game;
    int64_t started;
    int64_t polled; /* when the queue was last emptied */
    frame_clock clock;
    uint64_t frames;
} loop;

/* SDL cannot tell when an event came, only that it was after the last look. Taking the earliest
 * time lets the coming frame show its effect. */
static void poll_events(loop *self) {
    int64_t now = process_microseconds();
    app_take_events(self->game, frame_clock_between(&self->clock, self->polled));
    self->polled = now;
}

static void measure(loop *self) {
    if (self->frames == 1) {
        printf("first_frame_ms=%" PRId64 "\n", (process_microseconds() - self->started) / 1000);
        fflush(stdout);
    }
    if (self->frames == self->game->given.frames) {
        printf("frames=%" PRIu64 " peak_memory_kb=%" PRId64 "\n", self->frames,
               process_peak_kilobytes());
        self->game->done = true;
    }
}

/* Never waits, except for the display. */
static void run_frame(void *context) {
    loop *self = context;
    app *game = self->game;
    poll_events(self);
    app_advance(game, frame_clock_next(&self->clock, self->polled));
    audio_recover(game->sound, self->polled);
    process_guard_shift(!game->unfocused && !game->minimised);
    if (game->needs_drawing && !game->minimised) {
        app_draw(game);
        window_present(&game->display, game->frame);
    }
    self->frames++;
    if (game->given.frames > 0) {
        measure(self);
    }
    if (self->frames == 1) {
        app_finish_starting(game);
    }
}

#ifdef __EMSCRIPTEN__

static void drive(const loop *start) {
    /* The stack is unwound when the browser takes over. */
    static loop state;
    state = *start;
    emscripten_set_main_loop_arg(run_frame, &state, 0, 1);
}

#else

enum { IDLE_MS = 30, NAP_MS = 2 };

/* Presenting may take no time even with vsync, so the loop keeps a pace of its own: a little faster
 * than the display's, to stay out of the way of a vsync that works. */
static void wait_for_frame(loop *self, int64_t *due) {
    *due += 1000000 / (window_refresh_rate(&self->game->display) + 1);
    *due = SDL_max(*due, process_microseconds());
    for (int64_t left = *due - process_microseconds(); left >= 1000;
         left = *due - process_microseconds()) {
        SDL_Delay((Uint32)SDL_min(left / 1000, NAP_MS));
        poll_events(self);
    }
}

static void drive(const loop *start) {
    loop state = *start;
    int64_t due = state.polled;
    while (!state.game->done) {
        run_frame(&state);
        if (app_is_idle(state.game)) {
            SDL_Delay(IDLE_MS);
            state.polled = process_microseconds();
        } else {
            wait_for_frame(&state, &due);
        }
    }
}

#endif

static app *running;

/* Xlib ends the process when its display goes, as on logging out. No window may be touched then. */
static void save_on_exit(void) {
    if (running) {
        app_save_as_if_closed(running, &running->data);
        store_close(&running->data);
    }
}

bool loop_run(const arguments *given, int64_t started) {
    app *game = app_create(given);
    if (!game) {
        return false;
    }
    running = game;
    atexit(save_on_exit);
    int64_t now = process_microseconds();
    drive(
        &(loop){.game = game, .started = started, .polled = now, .clock = frame_clock_start(now)});
    running = NULL;
    app_close_screens(game);
    bool recorded = !game->recording_failed;
    app_destroy(game);
    if (!recorded) {
        SDL_SetError("a run could not be recorded to %s", given->record);
    }
    return recorded;
}
