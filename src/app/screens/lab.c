#include "lab/lab.h"
#include "app/screens/screens.h"
#include "base/path.h"

static lab *lab_of(const screen *self) {
    return *(lab **)self->state;
}

static bool enter(screen *self, const void *images) {
    static const char *const BUILT_IN[2] = {NULL, NULL};
    app *host = self->app;
    *(lab **)self->state =
        lab_create(host->face, &host->devices, images ? images : BUILT_IN, host->given.assets);
    if (lab_of(self) && host->given.browser) {
        lab_offer_picker(lab_of(self), host->given.browser->pick_files);
    }
    return lab_of(self) != NULL;
}

static void leave(screen *self) {
    lab_destroy(lab_of(self));
}

static bool take_input(screen *self, const input_event *event) {
    if (event->kind == INPUT_DROP && path_has_extension(event->path, ".hlr")) {
        return false;
    }
    lab_handle(lab_of(self), event);
    if (lab_wants_to_leave(lab_of(self))) {
        audio_play(self->app->sound, AUDIO_CUE_BACK);
        screen_pop(self->app);
    }
    return true;
}

static void interrupt(screen *self) {
    lab_let_go(lab_of(self));
}

static void advance(screen *self, int64_t microseconds) {
    int64_t now = self->app->now;
    lab_update(lab_of(self), (int)(now / 1000 - (now - microseconds) / 1000));
}

static bool is_moving(const screen *self) {
    /* Whoever is dragging a sprite wants the display's rate, and not the idle one. */
    return lab_is_animating(lab_of(self)) || pointers_are_down(&self->app->devices.pointers);
}

static void draw(screen *self, ui_context ui) {
    lab_draw(lab_of(self), ui.target);
}

const screen_kind SCREEN_LAB = {.state_size = sizeof(lab *),
                                .enter = enter,
                                .leave = leave,
                                .take_input = take_input,
                                .interrupt = interrupt,
                                .advance = advance,
                                .is_moving = is_moving,
                                .draw = draw};
