#include "lab/lab.h"
#include "app/screens/screens.h"
#include "app/sharing.h"
#include "store/replays/replay_file.h"

static lab *lab_of(const screen *self) {
    return self->app->lab;
}

static bool save(void *host, const char *stem, const char *extension, bytes file, char *outcome,
                 size_t room) {
    return sharing_put_file(host, (file_title){"exports", stem, extension}, file, outcome, room);
}

static void pick_files(void *host) {
    screen_ask_for_file(host, FILE_ANY);
}

/* It outlasts its screen, so that leaving loses nothing. */
static bool enter(screen *self, const void *images) {
    static const char *const BUILT_IN[2] = {NULL, NULL};
    app *host = self->app;
    if (!host->lab) {
        host->lab = lab_create(host->face, &host->devices, (lab_host){host, save, pick_files},
                               images ? images : BUILT_IN, host->given.assets);
    }
    return host->lab != NULL;
}

static void let_go(screen *self) {
    if (lab_of(self)) {
        lab_let_go(lab_of(self));
    }
}

static bool take_input(screen *self, const input_event *event) {
    if (event->kind == INPUT_DROP && replay_is_at(event->path)) {
        return false;
    }
    lab_handle(lab_of(self), event);
    if (lab_wants_to_leave(lab_of(self))) {
        audio_play(self->app->sound, AUDIO_CUE_BACK);
        screen_pop(self->app);
    }
    return true;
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

const screen_kind SCREEN_LAB = {.enter = enter,
                                .leave = let_go,
                                .take_input = take_input,
                                .interrupt = let_go,
                                .advance = advance,
                                .is_moving = is_moving,
                                .draw = draw};
