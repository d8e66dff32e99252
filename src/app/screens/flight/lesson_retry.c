/* After a crash in the first lessons: a look at what hit, and then the same lesson again. */
#include "app/play/flight.h"
#include "app/screens/hints.h"
#include "app/screens/screens.h"

enum { SHOWN_MS = 2200, GRACE_MS = 500, PANEL_HEIGHT = 86 };

static void retry(screen *self) {
    const session *run = session_under(self);
    if (!screen_switch(self->app, &SCREEN_PLAY, &run->mode)) {
        screen_switch(self->app, &SCREEN_TITLE, NULL);
    }
}

/* As after any other crash. */
static void look_back(screen *self) {
    const session *run = session_under(self);
    *(bool *)self->state = true;
    screen_push(
        self->app, &SCREEN_VIEWER,
        &(viewing){.recording = &run->recording, .stage = run->mode.painted, .at_end = true});
}

static bool take_input(screen *self, const input_event *event) {
    if (hints_is_masks(event)) {
        return false;
    }
    bool is_press = event->kind == INPUT_PRESS || event->kind == INPUT_POINTER_DOWN;
    if (!is_press || screen_milliseconds_open(self) < GRACE_MS) {
        return event->kind != INPUT_DROP;
    }
    if (event->intent == INTENT_LEFT) {
        look_back(self);
    } else {
        retry(self);
    }
    return true;
}

static bool is_moving(const screen *self) {
    return !self->app->unfocused;
}

/* Whoever has rewound or put the masks up may look for as long as they like. */
static void advance(screen *self, int64_t microseconds) {
    (void)microseconds;
    bool *is_studied = self->state;
    *is_studied |= self->app->debug.shown;
    if (screen_milliseconds_open(self) >= SHOWN_MS && is_moving(self) && !*is_studied) {
        retry(self);
    }
}

static audio_scene sound(const screen *self) {
    (void)self;
    return AUDIO_PLAY;
}

static void draw(screen *self, ui_context ui) {
    const session *run = session_under(self);
    flight_words words;
    scene_options options = flight_scene_options(self->app, run, &words);
    options.crash_ms = screen_milliseconds_open(self);
    scene_draw(self->app->scene, ui.target, run->game, &options);
    if (options.crash_ms >= CRASH_FREEZE_MS) {
        game_view view = game_view_of(run->game);
        hl_box box = scene_results_box(&view, app_room(self->app));
        box = (hl_box){box.x, box_center(box).y - PANEL_HEIGHT / 2, box.w, PANEL_HEIGHT};
        widget_page(ui, box, "ONCE MORE");
        text_draw_wrapped(ui.target, ui.face, (hl_point){box.x + 14, box.y + HEADING_HEIGHT + 6},
                          box.w - 28, (text_style){.color = INK_MINT},
                          "Your bright core was hit. Nothing else ends a run.");
        widget_text(ui, (hl_point){box.x + 14, box.y + box.h - 16}, INK_DIM,
                    label_of("%s to go on", hint_for_confirm(self->app).text).text);
    }
}

const screen_kind SCREEN_LESSON_RETRY = {.state_size = sizeof(bool),
                                         .take_input = take_input,
                                         .advance = advance,
                                         .is_moving = is_moving,
                                         .sound = sound,
                                         .draw = draw};
