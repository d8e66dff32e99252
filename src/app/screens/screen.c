#include "app/screens/screen.h"

#include "app/platform/process.h"
#include "base/error.h"

#include <assert.h>

static void close_screen(screen *self) {
    if (self->kind->leave) {
        self->kind->leave(self);
        process_release_memory();
    }
    self->below = self->app->closed;
    self->app->closed = self;
}

/* It is not on the stack yet. */
static screen *open_screen(app *host, const screen_kind *kind, const void *argument) {
    screen *lowest = screen_lowest(host);
    if (lowest && lowest->kind->backdrop.rest && !kind->is_page) {
        lowest->kind->backdrop.rest(lowest);
    }
    screen *self = SDL_malloc(sizeof *self);
    void *state = SDL_calloc(1, SDL_max(kind->state_size, 1));
    if (!self || !state) {
        SDL_free(self);
        SDL_free(state);
        error_out_of_memory();
        return NULL;
    }
    *self = (screen){kind, host, NULL, state, NO_CONTROL, NO_FINGER, host->now};
    if (kind->enter && !kind->enter(self, argument)) {
        close_screen(self);
        return NULL;
    }
    return self;
}

static void put_on_top(screen *self) {
    app *host = self->app;
    assert(host->top || self->kind->backdrop.draw);
    self->below = host->top;
    host->top = self;
    host->needs_drawing = true;
}

bool screen_try_push(app *host, const screen_kind *kind, const void *argument) {
    screen *opened = open_screen(host, kind, argument);
    if (!opened) {
        return false;
    }
    if (host->top && host->top->kind == kind) {
        screen_pop(host);
    }
    put_on_top(opened);
    return true;
}

bool screen_push(app *host, const screen_kind *kind, const void *argument) {
    bool pushed = screen_try_push(host, kind, argument);
    if (!pushed) {
        app_report(host, SDL_GetError());
        audio_play(host->sound, AUDIO_CUE_DENIED);
    }
    return pushed;
}

void screen_interrupt(screen *self) {
    self->app->needs_drawing = true;
    if (self->kind->interrupt) {
        self->kind->interrupt(self);
    }
}

bool screen_break_in(app *host, const screen_kind *kind, const void *argument) {
    screen_interrupt(host->top);
    return screen_push(host, kind, argument);
}

bool screen_switch(app *host, const screen_kind *kind, const void *argument) {
    screen *opened = open_screen(host, kind, argument);
    if (!opened) {
        app_report(host, SDL_GetError());
        return false;
    }
    while (host->top) {
        screen_pop(host);
    }
    put_on_top(opened);
    return true;
}

void screen_pop(app *host) {
    screen *left = host->top;
    assert(left);
    host->top = left->below;
    host->needs_drawing = true;
    input_stop_repeating(&host->devices);
    close_screen(left);
    if (host->top && host->top->kind->uncover) {
        host->top->kind->uncover(host->top);
    }
}

void screen_free_closed(app *host) {
    while (host->closed) {
        screen *gone = host->closed;
        host->closed = gone->below;
        SDL_free(gone->state);
        SDL_free(gone);
    }
}

screen *screen_lowest(const app *host) {
    screen *lowest = host->top;
    while (lowest && lowest->below) {
        lowest = lowest->below;
    }
    return lowest;
}

int screen_milliseconds_open(const screen *self) {
    return app_milliseconds_since(self->app, self->opened_at);
}

void screen_lay_out(const screen *self, menu *controls) {
    controls->count = 0;
    if (self->kind->lay_out) {
        self->kind->lay_out(self, controls);
    }
}

void screen_draw_menu(const screen *self, ui_context ui) {
    menu controls;
    screen_lay_out(self, &controls);
    const control *selected = menu_find(&controls, self->selected);
    menu_draw(&controls, ui, selected ? selected->id : NO_CONTROL,
              self->app->devices.pointers.mouse);
}
