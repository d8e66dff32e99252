#include "app/challenges.h"
#include "app/play/career.h"
#include "app/play/flight.h"
#include "app/play/sketchbook.h"
#include "app/play/trials.h"
#include "app/screens/flight/run_facts.h"
#include "app/screens/flight/verdict.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"

enum {
    RETRY,
    REWIND,
    WATCH,
    TITLE,
    SHARE,
    RETRY_OTHERWISE,
    START_OVER,
    NEXT_TRIAL,
    KEEP_PLACE,
    KEEP_STAGE
};
enum {
    /* Hands go on flying for a moment after a crash. Until this has passed, only Enter counts. */
    GRACE_MS = 600,
    SCORE_COUNT_MS = 400,
    MARGIN = 14,
    TALLY_WIDTH = 176,
};

typedef struct results {
    bool is_asking; /* whether to give up the place in the Voyage */
} results;

static bool has_crashed(const screen *self) {
    return session_under(self)->recording.run.end == END_CRASHED;
}

/* A run that had help wins no medal. */
static bool has_tally(const screen *self) {
    const session *run = session_under(self);
    game_view view = game_view_of(run->game);
    return view.end == END_WON && view_is_in_world(&view) &&
           (!view.trial.plan || (view.trial.plan->has_medals && !run->recording.run.assisted));
}

/* Only a crash has a freeze and a time of grace, so any other end starts past both. */
static int milliseconds_since_end(const screen *self) {
    int head_start = has_crashed(self) ? 0 : GRACE_MS;
    return screen_milliseconds_open(self) + head_start;
}

static hl_box panel_box(const screen *self) {
    game_view view = game_view_of(session_under(self)->game);
    hl_box centered = {212 + (has_tally(self) ? (TALLY_WIDTH + MARGIN) / 2 : 0), 55, 216, 250};
    hl_box room = app_room(self->app);
    centered.y = int_clamp(centered.y, room.y + 4, room.y + room.h - centered.h - 4);
    return has_crashed(self) ? scene_results_box(&view, room) : centered;
}

static bool is_voyage(const session *run) {
    return run->mode.asks == ASKS_FIRST_WORLD;
}

/* A drawing has been flown to its end, but not from its start. */
static bool is_rehearsed(const session *run) {
    return run->mode.is_draft && run->mode.start > 0 && run->recording.run.end == END_WON;
}

static bool offers_stage(const session *run) {
    const painted_stage *flown = run->mode.painted;
    return run->mode.rival && flown && flown->record->kind == STAGE_OWN && !flown->is_kept;
}

/* The sector at which a choice starts again, or -1 if it is not offered. After a crash the Voyage
 * goes on from the world or the boss that it had reached. A world that is flown alone, for its
 * table, starts where it did before. */
static int start_for(const session *run, int id) {
    game_view view = game_view_of(run->game);
    if (run->mode.painted || run->mode.rival) {
        return id != RETRY ? -1 : is_rehearsed(run) ? 0 : run->mode.start;
    }
    bool goes_on = view_is_in_world(&view) && view.end != END_WON;
    int world = goes_on ? session_start_of_world(run) : 0;
    int last = goes_on ? int_min(run->sector, game_setup_of(run->game).stage->last_start) : 0;
    int again = is_voyage(run) ? last : run->mode.start;
    switch (id) {
    case RETRY:
        return again;
    case RETRY_OTHERWISE:
        return last == world ? -1 : again == last ? world : last;
    case START_OVER:
        return world > 0 ? 0 : -1;
    default:
        return -1;
    }
}

static bool starts_at_boss(const session *run, int id) {
    return game_view_of(run->game).world.theme && !run->mode.painted &&
           start_for(run, id) % SECTORS_PER_WORLD == SECTOR_BOSS;
}

typedef struct choice {
    int id;
    const char *name, *short_name;
} choice;

/* The ways to fly again. Returns how many there are. */
static int list_retries(const session *run, choice found[3]) {
    bool is_new = is_voyage(run) && run->recording.run.end == END_WON;
    int count = 0;
    found[count++] = (choice){RETRY,
                              is_new                       ? "NEW VOYAGE"
                              : starts_at_boss(run, RETRY) ? "RETRY THE BOSS"
                              : is_rehearsed(run)          ? "FLY IT FROM THE START"
                              : is_voyage(run)             ? "RETRY THIS WORLD"
                                                           : "RETRY",
                              is_new ? "AGAIN" : "RETRY"};
    if (starts_at_boss(run, RETRY_OTHERWISE)) {
        found[count++] = (choice){RETRY_OTHERWISE, "FROM THE BOSS", "BOSS"};
    } else if (start_for(run, RETRY_OTHERWISE) >= 0) {
        found[count++] = (choice){RETRY_OTHERWISE, "WHOLE WORLD", "WORLD"};
    }
    if (start_for(run, START_OVER) >= 0) {
        found[count++] = (choice){START_OVER, "NEW VOYAGE", "NEW"};
    }
    if (offers_stage(run)) {
        found[count++] = (choice){KEEP_STAGE, "KEEP THE STAGE", "KEEP"};
    }
    if (trials_next(mode_stage(&run->mode)) && !run->mode.rival) {
        found[count++] = (choice){NEXT_TRIAL, "NEXT TRIAL", "NEXT"};
    }
    return count;
}

/* Where the run's stage is chosen. */
static const char *name_of_way_back(const mode *way) {
    const painted_stage *flown = way->painted;
    return way->is_draft                      ? "DRAW"
           : !flown || way->rival             ? "TITLE"
           : flown->origin.picture[0]         ? "PREVIEW"
           : flown->record->kind == STAGE_OWN ? "PICTURES"
                                              : "TRIALS";
}

static choice way_out(const session *run) {
    const char *name = name_of_way_back(&run->mode);
    return (choice){TITLE, name, name};
}

static choice way_to_share(const session *run) {
    const char *name = run->mode.rival ? "ANSWER" : run->mode.is_draft ? "SEND" : "SHARE";
    return (choice){SHARE, name, name};
}

/* Side by side. Moves `row` down. */
static void add_row(menu *controls, hl_box *row, const choice *choices, int count, bool as_cells) {
    int pitch = (row->w + 2 * as_cells) / count;
    for (int i = 0; i < count; i++) {
        hl_box cell = {row->x + i * pitch, row->y, pitch - 2 * as_cells, row->h - as_cells};
        menu_add(controls, choices[i].id, as_cells ? CONTROL_CELL : CONTROL_ROW, &cell,
                 as_cells ? choices[i].short_name : choices[i].name);
    }
    row->y += row->h;
}

static const choice LOOKS_BACK[] = {{REWIND, "REWIND", "REWIND"}, {WATCH, "WATCH", "WATCH"}};

/* In two rows of cells, since four rows for thumbs would cover the figures. */
static void lay_out_for_thumbs(const session *run, hl_box row, menu *controls) {
    choice first[4];
    int count = list_retries(run, first);
    first[count++] = way_out(run);
    row.h *= 2;
    add_row(controls, &row, first, count, true);
    add_row(controls, &row, (choice[]){LOOKS_BACK[0], LOOKS_BACK[1], way_to_share(run)}, 3, true);
}

static void set_value(menu *controls, int id, label value) {
    controls->controls[menu_find(controls, id) - controls->controls].value = value;
}

static void lay_out(const screen *self, menu *controls) {
    const app *host = self->app;
    if (milliseconds_since_end(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    hl_box row = {box.x + 6, box.y + box.h - 5 - 4 * ROW_HEIGHT, box.w - 12, ROW_HEIGHT};
    if (((const results *)self->state)->is_asking) {
        row.h *= 2;
        menu_add(controls, KEEP_PLACE, CONTROL_ROW, &row, "NO, KEEP MY PLACE");
        menu_add(controls, START_OVER, CONTROL_ROW, &row, "YES, START OVER")->is_final = true;
        return;
    }
    if (host->devices.for_thumbs) {
        lay_out_for_thumbs(session_under(self), row, controls);
        return;
    }
    choice retries[3];
    int count = list_retries(session_under(self), retries);
    add_row(controls, &row, retries, 1, false);
    if (count > 1) {
        add_row(controls, &row, retries + 1, count - 1, false);
        add_row(controls, &row, LOOKS_BACK, 2, false);
    } else {
        add_row(controls, &row, LOOKS_BACK, 1, false);
        add_row(controls, &row, &(choice){WATCH, "WATCH THE RUN", NULL}, 1, false);
    }
    add_row(controls, &row,
            (choice[]){way_out(session_under(self)), way_to_share(session_under(self))}, 2, false);
    if (!input_pointer_leads(&host->devices)) {
        set_value(controls, REWIND, label_of("HOLD ←"));
        set_value(controls, TITLE, hint_for_back(host));
    }
    set_value(controls, SHARE, hint_for_share(host));
    if (self->selected < RETRY_OTHERWISE || count < 3) {
        set_value(controls, self->selected, hint_for_confirm(host));
    }
}

static void go_back(screen *self) {
    app *host = self->app;
    const mode *way = &session_under(self)->mode;
    if (way->is_draft) {
        sketchbook_return(host);
        return;
    }
    painted_stage *flown = painted_hold(way->rival ? NULL : way->painted);
    if (screen_switch(host, &SCREEN_TITLE, NULL) && flown) {
        trials_show_pictures(host, painted_name(flown));
        if (flown->origin.picture[0]) {
            screen_push(host, &SCREEN_PREVIEW, flown->origin.picture);
        }
    }
    painted_let_go(flown);
}

static void choose(screen *self, int id, int step) {
    bool rewinding = id == REWIND || (id == CONTROL_SIDEWAYS && step < 0);
    session *run = session_under(self);
    mode again = run->mode;
    again.start = start_for(run, id);
    results *state = self->state;
    bool loses_place = id == START_OVER && !run->recording.run.chosen_seed;
    if (id == KEEP_PLACE || (loses_place && !state->is_asking)) {
        state->is_asking = loses_place;
        self->selected = loses_place ? KEEP_PLACE : RETRY;
        return;
    }
    if (loses_place) {
        career_set_place(&self->app->data, 0);
    }
    if (again.start >= 0) {
        screen_switch(self->app, &SCREEN_PLAY, &again);
    } else if (id == NEXT_TRIAL) {
        trials_fly(self->app, trials_next(mode_stage(&run->mode))->name);
    } else if (id == KEEP_STAGE) {
        trials_keep_stage(self->app, run->mode.painted);
        self->selected = RETRY;
    } else if (id == TITLE) {
        go_back(self);
    } else if (id == SHARE) {
        const replay *sent = challenge_answer(self->app, run);
        screen_push(self->app, &SCREEN_SHARE,
                    &(shared_run){&sent->run, sent, .stage = run->mode.painted});
    } else if (rewinding || id == WATCH) {
        screen_push(self->app, &SCREEN_VIEWER,
                    &(viewing){.recording = &run->recording,
                               .stage = run->mode.painted,
                               .at_end = rewinding});
    }
}

/* A hand that was flying is still on the glass or the button. */
static bool take_input(screen *self, const input_event *event) {
    return event->kind == INPUT_POINTER_DOWN && milliseconds_since_end(self) < GRACE_MS;
}

static bool take_press(screen *self, const input_event *press) {
    bool in_grace = milliseconds_since_end(self) < GRACE_MS;
    bool is_flying_key = press->action <= ACTION_FIRE;
    if ((in_grace && press->intent == INTENT_CONFIRM && !is_flying_key) ||
        flight_is_retry(session_under(self), press)) {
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
        go_back(self);
    }
    return press->intent == INTENT_BACK;
}

static bool enter(screen *self, const void *argument) {
    const session *run = session_under(self);
    (void)argument;
    const bool is_proud = run->mode.rival ? run_has_won_race(&run->recording.run)
                                          : run->mode.is_draft && run->place > 0 && has_tally(self);
    self->selected = is_proud ? SHARE : self->selected;
    return true;
}

static void advance(screen *self, int64_t microseconds) {
    int64_t since_counted =
        self->app->now - self->opened_at - INT64_C(1000) * (CRASH_FREEZE_MS + SCORE_COUNT_MS);
    if (verdict_is_record(session_under(self)) && since_counted >= 0 &&
        since_counted < microseconds) {
        audio_play(self->app->sound, AUDIO_CUE_RECORD);
    }
}

static bool is_moving(const screen *self) {
    return !self->app->unfocused || milliseconds_since_end(self) < 1000;
}

static audio_scene sound(const screen *self) {
    bool has_ended = is_voyage(session_under(self)) && has_tally(self);
    return has_crashed(self) ? AUDIO_PLAY : has_ended ? AUDIO_ENDING : AUDIO_MENU;
}

static void draw_score(const screen *self, ui_context ui, hl_box box) {
    int counted = int_min(milliseconds_since_end(self) - CRASH_FREEZE_MS, SCORE_COUNT_MS);
    const run_id *id = &session_under(self)->recording.run.id;
    int64_t score = session_under(self)->recording.run.score;
    int64_t shown =
        score / SCORE_COUNT_MS * counted + score % SCORE_COUNT_MS * counted / SCORE_COUNT_MS;
    bool fits = text_width(ui.face, label_score(id, score).text, 3) <= box.w - 2 * MARGIN;
    text_style style = {.color = INK_GOLD, .scale = fits ? 3 : 2, .align = ALIGN_CENTER};
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 3};
    text_draw(ui.target, ui.face, at, style, label_score(id, shown).text);
    uint32_t color = 0;
    label words = verdict_of(session_under(self), &color);
    widget_text_centered(ui, (hl_point){at.x, at.y + 28}, color, words.text);
    if (self->app->data.is_stuck) {
        widget_text_centered(ui, (hl_point){at.x, at.y + 39}, INK_ALARM, "NOT SAVED YET");
    }
}

/* A stage that is not kept is known only to the run. */
static label title_of(const screen *self) {
    const session *run = session_under(self);
    return run->mode.painted && !run->mode.painted->is_kept &&
                   run->mode.painted->record->kind == STAGE_OWN
               ? label_upper(run->mode.painted->text.plan.title)
               : label_title_of(&self->app->data, &run->recording.run);
}

static void draw(screen *self, ui_context ui) {
    static const char *const HEADINGS[] = {
        [END_NONE] = "RUN ENDED", [END_CRASHED] = "CRASHED", [END_WON] = "WON"};
    const run_summary *summary = &session_under(self)->recording.run;
    flight_words words;
    scene_options options = flight_scene_options(self->app, session_under(self), &words);
    options.crash_ms = milliseconds_since_end(self);
    options.shake &= has_crashed(self);
    scene_draw(self->app->scene, ui.target, session_under(self)->game, &options);
    if (milliseconds_since_end(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    const bool has_raced = session_under(self)->mode.rival && summary->end == END_WON;
    const char *heading = has_raced ? "FINISHED" : HEADINGS[summary->end];
    widget_page(ui, box, heading);
    int room = box.w - 2 * MARGIN - text_width(ui.face, heading, 2) - 6;
    widget_text_right(ui, (hl_point){box.x + box.w - MARGIN, box.y + 17}, INK_DIM,
                      label_fitted(ui.face, title_of(self).text, room).text);
    draw_score(self, ui, box);
    run_facts_draw(ui, session_under(self), (hl_point){box.x + MARGIN, box.y + 90},
                   box.w - 2 * MARGIN);
    if (has_tally(self)) {
        run_facts_draw_tally(ui, session_under(self),
                             (hl_box){box.x - MARGIN - TALLY_WIDTH, box.y, TALLY_WIDTH, box.h});
    }
    screen_draw_menu(self, ui);
}

const screen_kind SCREEN_RESULTS = {.state_size = sizeof(results),
                                    .enter = enter,
                                    .take_input = take_input,
                                    .take_press = take_press,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .advance = advance,
                                    .is_moving = is_moving,
                                    .sound = sound,
                                    .draw = draw};
