#include "app/screen.h"

enum { RETRY, REWIND, WATCH, TITLE };
enum {
    /* Hands go on flying for a moment after a crash. Until this has passed, only Enter counts. */
    GRACE_MS = 600,
    SCORE_COUNT_MS = 400,
    MARGIN = 14,
    FACT_HEIGHT = 13,
};

static int milliseconds_open(const app *self) {
    int head_start = self->game->run.crashed ? 0 : GRACE_MS;
    return screen_milliseconds_since(self, self->screens[0].opened_at) + head_start;
}

static hl_box panel_box(const app *self) {
    return self->game->run.crashed ? scene_results_box(self->game) : (hl_box){212, 55, 216, 250};
}

static bool is_record(const session *run) {
    return run->place == 1 && run->recording.run.score > run->best_before;
}

static void lay_out(const app *self, menu *items) {
    if (milliseconds_open(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    hl_box row = {box.x + 6, box.y + box.h - 5 - 4 * ROW_HEIGHT, box.w - 12, ROW_HEIGHT};
    menu_add(items, RETRY, ITEM_BUTTON, &row, "RETRY");
    menu_add(items, REWIND, ITEM_BUTTON, &row, "REWIND")->value = label_of("HOLD ←");
    menu_add(items, WATCH, ITEM_BUTTON, &row, "WATCH THE RUN");
    menu_add(items, TITLE, ITEM_BUTTON, &row, "TITLE")->value =
        screen_fixed_label(self, "ESC", SDL_CONTROLLER_BUTTON_B);
    int selected = int_clamp(self->screens[0].selected, RETRY, TITLE);
    items->items[selected].value = screen_fixed_label(self, "ENTER", SDL_CONTROLLER_BUTTON_A);
}

static void choose(app *self, int id, int step) {
    bool rewinding = id == REWIND || (id == ITEM_SIDEWAYS && step < 0);
    if (id == RETRY) {
        play_start(self, self->run.plan.mode);
    } else if (id == TITLE) {
        title_open(self);
    } else if ((rewinding || id == WATCH) && !viewer_open_session(self, rewinding)) {
        screen_report(self, SDL_GetError());
    }
}

static bool take_press(app *self, press pressed) {
    bool in_grace = milliseconds_open(self) < GRACE_MS;
    bool is_flying_key = pressed.action <= ACTION_PULSE;
    if (in_grace && pressed.intent == INTENT_CONFIRM && !is_flying_key) {
        choose(self, RETRY, 0);
        return true;
    }
    if (in_grace) {
        self->devices.holding.intent = INTENT_NONE;
        return true;
    }
    if (pressed.intent == INTENT_BACK) {
        audio_play(self->sound, AUDIO_CUE_BACK);
        title_open(self);
    }
    return pressed.intent == INTENT_BACK;
}

static void advance(app *self, int64_t microseconds) {
    int64_t since_counted = self->now - screen_top(self)->opened_at -
                            INT64_C(1000) * (CRASH_FREEZE_MS + SCORE_COUNT_MS);
    if (is_record(&self->run) && since_counted >= 0 && since_counted < microseconds) {
        audio_play(self->sound, AUDIO_CUE_RECORD);
    }
}

static bool is_moving(const app *self) {
    return !self->unfocused || milliseconds_open(self) < 1000;
}

static label verdict(const session *run, uint32_t *color) {
    const run_summary *summary = &run->recording.run;
    *color = run->place > 0 ? INK_MINT : INK_DIM;
    if (summary->replaced_art) {
        return label_of("Not ranked: replaced art");
    }
    if (run->game->run.ghosted) {
        return label_of("No score: flown as a ghost");
    }
    if (summary->mode == MODE_PRACTICE) {
        return label_of("Practice at %d%% speed", run->plan.speed);
    }
    if (summary->assisted) {
        return label_of("Not ranked: held or slowed");
    }
    if (is_record(run)) {
        return label_of("%s", summary->mode == MODE_DAILY ? "BEST OF THE DAY" : "NEW BEST");
    }
    if (run->place > 0) {
        return label_of("NUMBER %d OF YOUR TOP TEN", run->place);
    }
    int64_t missing = run->best_before - summary->score;
    return missing > 0 ? label_of("%s short of your best", label_count(missing).text) : (label){""};
}

static void draw_facts(const app *self, pen with, hl_box line) {
    const session *run = &self->run;
    const run_state *state = &self->game->run;
    int64_t best = run->place == 1 ? state->score : run->best_before;
    const struct {
        const char *name;
        label value;
        uint32_t color;
    } facts[] = {
        {"Best", best > 0 ? label_count(best) : label_of("-"), INK_GOLD},
        {"Time", label_time(state->tick), INK_TEXT},
        {"Sector", label_of("%d", game_sector(self->game) + 1), INK_TEXT},
        {"Closest shave", label_gap(state->closest_shave), INK_MINT},
        {"Boxes would have killed you", label_of("%d×", state->box_deaths), INK_ALARM},
        {"Seed", label_of("%llu", (unsigned long long)state->setup.seed), INK_DIM},
    };
    for (size_t i = 0; i < SDL_arraysize(facts); i++, line.y += FACT_HEIGHT) {
        widget_fact(with, line, facts[i].name, facts[i].value.text, facts[i].color);
    }
}

static void draw_score(const app *self, pen with, hl_box box) {
    int counted = int_min(milliseconds_open(self) - CRASH_FREEZE_MS, SCORE_COUNT_MS);
    int64_t score = self->game->run.score;
    int64_t shown = counted < SCORE_COUNT_MS ? score / SCORE_COUNT_MS * counted : score;
    bool fits = text_width(with.face, label_count(score).text, 3) <= box.w - 2 * MARGIN;
    text_style style = {.color = INK_GOLD, .scale = fits ? 3 : 2, .align = ALIGN_CENTER};
    hl_point at = {box_center(box).x, box.y + HEADING_HEIGHT + 3};
    text_draw(with.target, with.face, at, style, label_count(shown).text);
    uint32_t color = 0;
    label words = verdict(&self->run, &color);
    widget_text_centered(with, (hl_point){at.x, at.y + 31}, color, words.text);
}

static void draw(app *self, pen with) {
    play_draw_field(self, milliseconds_open(self));
    if (milliseconds_open(self) < CRASH_FREEZE_MS) {
        return;
    }
    hl_box box = panel_box(self);
    widget_page(with, box, self->game->run.crashed ? "CRASHED" : "RUN ENDED");
    widget_text_right(with, (hl_point){box.x + box.w - MARGIN, box.y + 17}, INK_DIM,
                      label_upper(run_mode_name(self->run.plan.mode)).text);
    draw_score(self, with, box);
    draw_facts(self, with, (hl_box){box.x + MARGIN, box.y + 90, box.w - 2 * MARGIN, FACT_HEIGHT});
    screen_draw_menu(self, with);
}

const screen SCREEN_RESULTS = {.take_press = take_press,
                               .lay_out = lay_out,
                               .choose = choose,
                               .advance = advance,
                               .is_moving = is_moving,
                               .draw = draw};
