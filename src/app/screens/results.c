#include "app/flight.h"
#include "app/page.h"
#include "app/screens/run_facts.h"
#include "app/screens/screens.h"

enum { RETRY, REWIND, WATCH, TITLE, SHARE };
enum {
    /* Hands go on flying for a moment after a crash. Until this has passed, only Enter counts. */
    GRACE_MS = 600,
    SCORE_COUNT_MS = 400,
    MARGIN = 14,
    TALLY_WIDTH = 176,
};

static session *session_of(const screen *self) {
    return self->below->state;
}

static bool has_crashed(const screen *self) {
    return session_of(self)->recording.run.end == END_CRASHED;
}

static bool has_tally(const screen *self) {
    game_view view = game_view_of(session_of(self)->game);
    return view.end == END_WON && view.world.name;
}

static int milliseconds_open(const screen *self) {
    int head_start = has_crashed(self) ? 0 : GRACE_MS;
    return app_milliseconds_since(self->app, self->opened_at) + head_start;
}

static hl_box panel_box(const screen *self) {
    game_view view = game_view_of(session_of(self)->game);
    hl_box centered = {212 + (has_tally(self) ? (TALLY_WIDTH + MARGIN) / 2 : 0), 55, 216, 250};
    return has_crashed(self) ? scene_results_box(&view) : centered;
}

static bool is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

/* In two rows of cells, since four rows for thumbs would cover the figures. */
static void lay_out_for_thumbs(hl_box room, menu *controls) {
    static const struct {
        int id;
        const char *name;
        hl_box thirds;
    } cells[] = {{RETRY, "RETRY", {0, 0, 2, 1}},
                 {TITLE, "TITLE", {2, 0, 1, 1}},
                 {REWIND, "REWIND", {0, 1, 1, 1}},
                 {WATCH, "WATCH", {1, 1, 1, 1}},
                 {SHARE, "SHARE", {2, 1, 1, 1}}};
    int pitch = (room.w + 2) / 3;
    for (size_t i = 0; i < SDL_arraysize(cells); i++) {
        hl_box thirds = cells[i].thirds;
        hl_box cell = {room.x + thirds.x * pitch, room.y + thirds.y * room.h / 2,
                       thirds.w * pitch - 2, room.h / 2 - 1};
        menu_add(controls, cells[i].id, CONTROL_CELL, &cell, cells[i].name);
    }
}

static void lay_out(const screen *self, menu *controls) {
    const app *host = self->app;
    if (milliseconds_open(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    hl_box row = {box.x + 6, box.y + box.h - 5 - 4 * ROW_HEIGHT, box.w - 12, ROW_HEIGHT};
    if (host->devices.for_thumbs) {
        lay_out_for_thumbs((hl_box){row.x, row.y, row.w, 4 * ROW_HEIGHT}, controls);
        return;
    }
    bool has_buttons = !input_pointer_leads(&host->devices);
    menu_add(controls, RETRY, CONTROL_ROW, &row, "RETRY");
    menu_add(controls, REWIND, CONTROL_ROW, &row, "REWIND")->value =
        label_of("%s", has_buttons ? "HOLD ←" : "");
    menu_add(controls, WATCH, CONTROL_ROW, &row, "WATCH THE RUN");
    row.w /= 2;
    hl_box beside = hl_box_moved(row, (hl_point){row.w, 0});
    menu_add(controls, TITLE, CONTROL_ROW, &row, "TITLE")->value =
        has_buttons ? hint_for_back(host) : label_of("%s", "");
    menu_add(controls, SHARE, CONTROL_ROW, &beside, "SHARE")->value = hint_for_share(host);
    controls->controls[int_clamp(self->selected, RETRY, SHARE)].value = hint_for_confirm(host);
}

static void choose(screen *self, int id, int step) {
    bool rewinding = id == REWIND || (id == CONTROL_SIDEWAYS && step < 0);
    session *run = session_of(self);
    if (id == RETRY) {
        screen_switch(self->app, &SCREEN_PLAY, &run->mode);
    } else if (id == TITLE) {
        screen_switch(self->app, &SCREEN_TITLE, NULL);
    } else if (id == SHARE) {
        screen_push(self->app, &SCREEN_SHARE,
                    &(shared_run){&run->recording.run, &run->recording, NULL});
    } else if (rewinding || id == WATCH) {
        screen_push(self->app, &SCREEN_VIEWER,
                    &(viewing){.recording = &run->recording, .at_end = rewinding});
    }
}

/* A hand that was flying is still on the glass or the button. */
static bool take_input(screen *self, const input_event *event) {
    return event->kind == INPUT_POINTER_DOWN && milliseconds_open(self) < GRACE_MS;
}

static bool take_press(screen *self, const input_event *press) {
    bool in_grace = milliseconds_open(self) < GRACE_MS;
    bool is_flying_key = press->action <= ACTION_FIRE;
    if (in_grace && press->intent == INTENT_CONFIRM && !is_flying_key) {
        choose(self, RETRY, 0);
        return true;
    }
    if (in_grace) {
        input_stop_repeating(&self->app->devices);
        return true;
    }
    if (hints_is_share(press)) {
        choose(self, SHARE, 0);
    } else if (press->intent == INTENT_BACK) {
        audio_play(self->app->sound, AUDIO_CUE_BACK);
        screen_switch(self->app, &SCREEN_TITLE, NULL);
    }
    return press->intent == INTENT_BACK;
}

static void advance(screen *self, int64_t microseconds) {
    int64_t since_counted =
        self->app->now - self->opened_at - INT64_C(1000) * (CRASH_FREEZE_MS + SCORE_COUNT_MS);
    if (is_record(session_of(self)) && since_counted >= 0 && since_counted < microseconds) {
        audio_play(self->app->sound, AUDIO_CUE_RECORD);
    }
}

static bool is_moving(const screen *self) {
    return !self->app->unfocused || milliseconds_open(self) < 1000;
}

static audio_scene sound(const screen *self) {
    return has_crashed(self) ? AUDIO_PLAY : AUDIO_MENU;
}

static label verdict(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    *color = run->place > 0 ? INK_MINT : INK_DIM;
    if (summary->replaced_art) {
        return label_of("Not ranked: replaced art");
    }
    if (game_view_of(run->game).ghosted) {
        return label_of("No score: flown as a ghost");
    }
    if (summary->ranking == RANKING_NONE) {
        return label_of("Practice at %d%% speed", run->speed);
    }
    if (summary->assisted) {
        return label_of("Not ranked: held or slowed");
    }
    if (is_record(run)) {
        return label_of("%s", summary->ranking == RANKING_DAILY ? "BEST OF THE DAY" : "NEW BEST");
    }
    if (run->place > 0) {
        return label_of("NUMBER %d OF YOUR TOP TEN", run->place);
    }
    int64_t missing = run->best_before - summary->score;
    return missing > 0 ? label_of("%s short of your best", label_count(missing).text) : (label){""};
}

static void draw_score(const screen *self, ui_context ui, hl_box box) {
    int counted = int_min(milliseconds_open(self) - CRASH_FREEZE_MS, SCORE_COUNT_MS);
    int64_t score = session_of(self)->recording.run.score;
    int64_t shown =
        score / SCORE_COUNT_MS * counted + score % SCORE_COUNT_MS * counted / SCORE_COUNT_MS;
    bool fits = text_width(ui.face, label_count(score).text, 3) <= box.w - 2 * MARGIN;
    text_style style = {.color = INK_GOLD, .scale = fits ? 3 : 2, .align = ALIGN_CENTER};
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 3};
    text_draw(ui.target, ui.face, at, style, label_count(shown).text);
    uint32_t color = 0;
    label words = verdict(session_of(self), &color);
    widget_text_centered(ui, (hl_point){at.x, at.y + 28}, color, words.text);
    if (self->app->data.is_stuck) {
        widget_text_centered(ui, (hl_point){at.x, at.y + 39}, INK_ALARM, "NOT SAVED YET");
    }
}

static void draw(screen *self, ui_context ui) {
    static const char *const HEADINGS[] = {
        [END_NONE] = "RUN ENDED", [END_CRASHED] = "CRASHED", [END_WON] = "WON"};
    const run_summary *summary = &session_of(self)->recording.run;
    flight_words words;
    scene_options options = flight_scene_options(self->app, session_of(self), &words);
    options.crash_ms = milliseconds_open(self);
    options.shake &= has_crashed(self);
    scene_draw(self->app->scene, ui.target, session_of(self)->game, &options);
    if (milliseconds_open(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    widget_page(ui, box, HEADINGS[summary->end]);
    widget_text_right(ui, (hl_point){box.x + box.w - MARGIN, box.y + 17}, INK_DIM,
                      mode_title_of_run(summary).text);
    draw_score(self, ui, box);
    run_facts_draw(ui, session_of(self), (hl_point){box.x + MARGIN, box.y + 90},
                   box.w - 2 * MARGIN);
    if (has_tally(self)) {
        run_facts_draw_tally(ui, session_of(self),
                             (hl_box){box.x - MARGIN - TALLY_WIDTH, box.y, TALLY_WIDTH, box.h});
    }
    screen_draw_menu(self, ui);
}

const screen_kind SCREEN_RESULTS = {.take_input = take_input,
                                    .take_press = take_press,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .advance = advance,
                                    .is_moving = is_moving,
                                    .sound = sound,
                                    .draw = draw};
