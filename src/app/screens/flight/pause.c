#include "app/play/flight.h"
#include "app/play/lessons.h"
#include "app/screens/page.h"
#include "app/screens/screen_input.h"
#include "app/screens/screens.h"
#include "render/hud/deep_signs.h"

enum { RESUME, RESTART, OPTIONS, END_RUN, LEAVE, MASKS, CHOICE_COUNT };
enum { VEIL = 110, PAGE_WIDTH = 168, PAGE_INSET = 76, CELL_WIDTH = 62, WARNING_ROW = 40 };
enum { LIST_INSET = 40 };

/* Under F1 the field is what the player has paused for, so the menu shrinks into the HUD. */
static const hl_box STRIP = {102, 0, 396, FIELD_TOP};

static bool has_begun(const screen *self) {
    return game_ticks(session_under(self)->game) > 0;
}

static bool is_voyage(const screen *self) {
    return session_under(self)->mode.asks == ASKS_FIRST_WORLD;
}

/* In place of ending its run a lesson skips the others, so it needs a way out besides. */
static bool is_lesson(const screen *self) {
    return session_under(self)->mode.is_lesson;
}

static int choice_count(const screen *self) {
    return CHOICE_COUNT - !is_lesson(self);
}

/* On the side that the ship is not on, and beside the loupe if that is open. */
static hl_box page_box(const screen *self) {
    game_view view = game_view_of(session_under(self)->game);
    hl_box box = page_centered(PAGE_WIDTH, choice_count(self) * page_row_height(self->app));
    bool ship_is_left = box_center(figure_bounds(&view.ship.hull)).x < FRAME_WIDTH / 2;
    box.x = ship_is_left ? FRAME_WIDTH - PAGE_INSET - PAGE_WIDTH : PAGE_INSET;
    box.x = scene_shows_bite(&view)
                ? box_center(scene_results_box(&view, app_room(self->app))).x - box.w / 2
                : box.x;
    return box;
}

static void lay_out(const screen *self, menu *controls) {
    const char *names[CHOICE_COUNT] = {has_begun(self) ? "RESUME" : "FLY",    "RESTART", "OPTIONS",
                                       has_begun(self) ? "END RUN" : "TITLE", "TITLE",   "MASKS"};
    bool in_strip = self->app->debug.shown;
    if (is_voyage(self) && !in_strip) {
        names[RESTART] = "RESTART THIS WORLD";
    }
    if (is_lesson(self)) {
        names[END_RUN] = in_strip ? "SKIP" : "SKIP THE LESSONS";
    }
    hl_box row = page_first_row(self->app, page_box(self));
    for (int id = 0; id < CHOICE_COUNT; id++) {
        if (id == LEAVE && !is_lesson(self)) {
            continue;
        }
        int place = CHOICE_COUNT - choice_count(self) + controls->count;
        hl_box cell = {STRIP.x + 3 + place * (CELL_WIDTH + 3), 1, CELL_WIDTH, ROW_HEIGHT};
        control *added = menu_add(controls, id, in_strip ? CONTROL_CELL : CONTROL_ROW,
                                  in_strip ? &cell : &row, names[id]);
        added->slack = in_strip && self->app->devices.for_thumbs ? THUMB_HEIGHT - ROW_HEIGHT : 0;
    }
    controls->controls[controls->count - 1].value = hint_for_masks(self->app);
}

static void resume(screen *self) {
    flight_resume(self->app, session_under(self));
    screen_pop(self->app);
}

static void choose(screen *self, int id, int step) {
    app *host = self->app;
    session *run = session_under(self);
    (void)step;
    if (id == RESUME) {
        resume(self);
    } else if (id == OPTIONS) {
        screen_push(host, &SCREEN_OPTIONS, NULL);
    } else if (id == MASKS) {
        app_toggle_debug(host);
    } else if (id == END_RUN && run->mode.is_lesson) {
        lessons_skip(host);
    } else if (id == LEAVE || (id == END_RUN && !has_begun(self))) {
        screen_switch(host, &SCREEN_TITLE, NULL);
    } else if (id == RESTART || id == END_RUN) {
        mode again = run->mode;
        again.start = is_voyage(self) ? session_start_of_world(run) : again.start;
        flight_finish(host, run);
        screen_pop(host);
        if (id == END_RUN || !screen_switch(host, &SCREEN_PLAY, &again)) {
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
    flight_tool tool = flight_tool_for(host, session_under(self), press);
    if (tool == TOOL_HOLD || tool == TOOL_STEP) {
        resume(self);
        host->debug.held = false;
        screen_work_menu(host->top, press);
    } else {
        flight_use_tool(host, session_under(self), tool);
    }
    return tool != TOOL_NONE;
}

static audio_scene sound(const screen *self) {
    (void)self;
    return AUDIO_PAUSED;
}

/* On the side that the page leaves free. */
static void draw_twists(const screen *self, ui_context ui, const deep_view *deep) {
    hl_point size = deep_signs_list_size(deep);
    hl_box page = page_box(self);
    hl_box list = {box_center(page).x > FRAME_WIDTH / 2 ? LIST_INSET
                                                        : FRAME_WIDTH - LIST_INSET - size.x,
                   box_center(page).y - size.y / 2, size.x, size.y};
    if (deep->twist_count > 0) {
        theme_panel(ui.target, hl_box_grown(list, 8));
        deep_signs_list_twists(ui.target, ui.face, (hl_point){list.x, list.y + 3}, deep);
    }
}

static void draw(screen *self, ui_context ui) {
    flight_words words;
    scene_options options = flight_scene_options(self->app, session_under(self), &words);
    const char *heading = has_begun(self) ? "PAUSED" : "READY";
    options.shake = false;
    options.is_still = true;
    if (session_under(self)->mode.painted) {
        flight_add_hints(self->app, session_under(self), &options, &words);
        options.lesson_note = NULL;
    }
    flight_note_stillness(self->app, session_under(self));
    scene_draw(self->app->scene, ui.target, session_under(self)->game, &options);
    if (self->app->debug.shown) {
        canvas_fill(ui.target, STRIP, INK_PANEL);
        widget_text(ui, (hl_point){STRIP.x + 16, STRIP.y + 6}, INK_WHITE,
                    is_lesson(self) ? "" : heading);
    } else {
        game_view view = game_view_of(session_under(self)->game);
        widget_veil(ui, scene_shows_bite(&view) ? 0 : VEIL);
        widget_page(ui, page_box(self), heading);
        if (!scene_shows_bite(&view)) {
            draw_twists(self, ui, &view.deep);
        }
        if (!hl_boxes_overlap(figure_bounds(&view.ship.hull), widget_hints_box())) {
            hints_draw(self->app, ui, "select", "resume");
        }
    }
    const char *caution = flight_warning_of_looks(self->app, session_under(self));
    if (caution) {
        int row = int_max(WARNING_ROW, app_room(self->app).y + 3);
        text_draw(ui.target, ui.face, (hl_point){FRAME_WIDTH / 2, row},
                  (text_style){INK_GOLD, 1, ALIGN_CENTER, true}, caution);
    }
    screen_draw_menu(self, ui);
}

const screen_kind SCREEN_PAUSE = {
    .take_press = take_press, .lay_out = lay_out, .choose = choose, .sound = sound, .draw = draw};
