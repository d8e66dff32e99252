#include "app/flight.h"
#include "app/page.h"
#include "app/screen_input.h"
#include "app/screens/screens.h"
#include "input/steering.h"

enum { RESUME, RESTART, OPTIONS, END_RUN, CHOICE_COUNT };
enum { VEIL = 110, CELL_WIDTH = 60 };

static const hl_box PAGE = {236, 112, 168, 116};

/* Under F1 the field is what the player has paused for, so the menu shrinks to a strip. */
static const hl_box STRIP = {164, FIELD_TOP + 4, 314, 25};

static void lay_out(const screen *self, menu *controls) {
    static const char *const names[CHOICE_COUNT] = {"RESUME", "RESTART", "OPTIONS", "END RUN"};
    hl_box row = {PAGE.x + 6, PAGE.y + HEADING_HEIGHT, PAGE.w - 12, ROW_HEIGHT};
    for (int id = 0; id < CHOICE_COUNT; id++) {
        if (self->app->debug.shown) {
            row =
                (hl_box){STRIP.x + 62 + id * (CELL_WIDTH + 2), STRIP.y + 4, CELL_WIDTH, ROW_HEIGHT};
        }
        menu_add(controls, id, self->app->debug.shown ? CONTROL_CELL : CONTROL_ROW, &row,
                 names[id]);
    }
}

static session *session_of(const screen *self) {
    return self->below->state;
}

static void resume(screen *self) {
    screen_pop(self->app);
    steering_forget_taps(&self->app->devices);
}

static void choose(screen *self, int id, int step) {
    app *host = self->app;
    session *run = session_of(self);
    (void)step;
    if (id == RESUME) {
        resume(self);
    } else if (id == OPTIONS) {
        screen_push(host, &SCREEN_OPTIONS, NULL);
    } else if (id == RESTART || id == END_RUN) {
        flight_finish(host, run);
        screen_pop(host);
        if (id == END_RUN || !screen_switch(host, &SCREEN_PLAY, &run->mode)) {
            screen_push(host, &SCREEN_RESULTS, NULL);
        }
    }
}

static bool take_press(screen *self, const input_event *press) {
    app *host = self->app;
    if (press->intent == INTENT_BACK ||
        (press->action == ACTION_PAUSE && press->kind == INPUT_PRESS)) {
        resume(self);
        return true;
    }
    flight_tool tool = flight_tool_for(host, session_of(self), press);
    if (tool == TOOL_HOLD || tool == TOOL_STEP) {
        resume(self);
        host->debug.held = false;
        screen_work_menu(host->top, press);
    } else {
        flight_use_tool(host, session_of(self), tool);
    }
    return tool != TOOL_NONE;
}

static audio_scene sound(const screen *self) {
    (void)self;
    return AUDIO_PAUSED;
}

static void draw(screen *self, ui_context ui) {
    flight_words words;
    scene_options options = flight_scene_options(self->app, session_of(self), &words);
    options.shake = false;
    scene_draw(self->app->scene, ui.target, session_of(self)->game, &options);
    if (self->app->debug.shown) {
        theme_panel(ui.target, STRIP);
        widget_text(ui, (hl_point){STRIP.x + 12, STRIP.y + 9}, INK_WHITE, "PAUSED");
    } else {
        widget_veil(ui, VEIL);
        widget_page(ui, PAGE, "PAUSED");
        hints_draw(self->app, ui, "select", "resume");
    }
    screen_draw_menu(self, ui);
}

const screen_kind SCREEN_PAUSE = {
    .take_press = take_press, .lay_out = lay_out, .choose = choose, .sound = sound, .draw = draw};
