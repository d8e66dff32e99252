/* Shows that long work is under way, and how far it has got. */
#include "app/screens/page.h"
#include "app/screens/screens.h"
#include "base/path.h"
#include "render/draw/theme.h"

enum { PANEL_WIDTH = 280, PANEL_ROOM = 40, BAR_HEIGHT = 6 };

typedef struct busy {
    long_work work;
    bool has_been_seen;
} busy;

static bool enter(screen *self, const void *argument) {
    ((busy *)self->state)->work = *(const long_work *)argument;
    return true;
}

static bool take_input(screen *self, const input_event *event) {
    (void)self;
    return event->kind != INPUT_DROP;
}

static bool is_moving(const screen *self) {
    (void)self;
    return true;
}

/* One step for each frame that was drawn. */
static void advance(screen *self, int64_t microseconds) {
    busy *state = self->state;
    (void)microseconds;
    if (state->has_been_seen) {
        state->has_been_seen = false;
        if (!state->work.step || !state->work.step(self->app, &state->work)) {
            screen_pop(self->app);
            state->work.finish(self->app, &state->work);
        }
    }
}

static void draw(screen *self, ui_context ui) {
    busy *state = self->state;
    const long_work *work = &state->work;
    hl_box box = page_centered(PANEL_WIDTH, PANEL_ROOM);
    hl_box bar = {box.x + 14, box.y + HEADING_HEIGHT + 24, box.w - 28, BAR_HEIGHT};
    page_draw(self, ui, box, work->heading);
    widget_text(ui, (hl_point){bar.x, bar.y - 17}, INK_TEXT,
                label_fitted(ui.face, path_file_name(work->path), bar.w).text);
    canvas_fill(ui.target, bar, INK_BORDER);
    bar.w = (int)((int64_t)bar.w * work->done.part / SDL_max(work->done.whole, 1));
    canvas_fill(ui.target, bar, INK_MINT);
    state->has_been_seen = true;
}

static const screen_kind SCREEN_BUSY = {.state_size = sizeof(busy),
                                        .enter = enter,
                                        .take_input = take_input,
                                        .advance = advance,
                                        .is_moving = is_moving,
                                        .draw = draw,
                                        .is_page = true,
                                        .saves_for_itself = true};

void screen_work(app *host, long_work *work, int64_t large) {
    SDL_RWops *file = SDL_RWFromFile(work->path, "rb");
    bool is_large = file && SDL_RWsize(file) >= large;
    if (file) {
        SDL_RWclose(file);
    }
    /* Work that is under way is finished first, as if it had been quick. */
    while (host->top->kind == &SCREEN_BUSY) {
        ((busy *)host->top->state)->has_been_seen = true;
        advance(host->top, 0);
    }
    screen_interrupt(host->top);
    if (!is_large || !screen_try_push(host, &SCREEN_BUSY, work)) {
        while (work->step && work->step(host, work)) {
        }
        work->finish(host, work);
    }
}
