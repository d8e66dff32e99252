#include "app/play/career.h"
#include "app/play/demo.h"
#include "app/play/lessons.h"
#include "app/screens/page.h"
#include "app/screens/run_labels.h"
#include "app/screens/screens.h"

/* A row's id is its place here. Play comes first, and Quit last. */
static const struct {
    const char *name;
    const screen_kind *opens;
} ROWS[] = {
    {"PLAY", &SCREEN_PLAY},
    {"THE DEEP", &SCREEN_PLAY},
    {"DRAW", &SCREEN_DRAW},
    {"MODES", &SCREEN_MODES},
    {"LAB", &SCREEN_LAB},
    {"SCORES", &SCREEN_SCORES},
    {"REPLAYS", &SCREEN_REPLAYS},
    {"OPTIONS", &SCREEN_OPTIONS},
#ifndef __EMSCRIPTEN__
    {"QUIT", NULL},
#endif
};

enum { PLAY, DEEP, ROW_COUNT = SDL_arraysize(ROWS), LEAVE_SEED = ROW_COUNT };

/* Everything keeps to the right, since the autopilot flies on the left. */
enum { MIDDLE = 464, SHADE_FROM = 220, SHADE_RAMP = 130, SHADE = 150, LIFT = 44 };
static const hl_box MENU_PANEL = {MIDDLE - 156, 134, 126, 174};
static const hl_box KEYS_PANEL = {MIDDLE - 24, 134, 180, 174};

/* For thumbs the menu takes the room of both. */
static const hl_box THUMBS_PANEL = {MIDDLE - 156, 128, 312, 5 * THUMB_HEIGHT + 26};

static mode what_play_starts(const app *host) {
    return career_resume(&host->data, host->choices.play);
}

static void select_latest(screen *self) {
    if (self->selected == NO_CONTROL && career_prefers_deep(&self->app->data) &&
        !self->app->choices.has_seed) {
        self->selected = DEEP;
    }
}

static bool enter(screen *self, const void *argument) {
    app *host = self->app;
    (void)argument;
    select_latest(self);
    /* Not the very field that --seed is about to deal. */
    mode shown = what_play_starts(host);
    game_setup setup = mode_setup(&shown, app_next_seed(host) + 1, host->choices);
    const art *pictures = art_shelf_get(&host->pictures, setup.stage->rules);
    return pictures && demo_start(self->state, art_kit(pictures), setup, host->scene);
}

static void leave(screen *self) {
    demo_release(self->state);
}

/* Under F1 the panels take the place of the logo, and so are clear of the legend on both sides. */
static hl_box placed(const app *host, hl_box panel) {
    return hl_box_moved(panel, (hl_point){0, host->debug.shown ? -LIFT : 0});
}

static hl_box menu_panel(const app *host) {
    return placed(host, host->devices.for_thumbs ? THUMBS_PANEL : MENU_PANEL);
}

/* Under the panels: a fixed seed, and the best score. */
static hl_box bottom_line(const app *host) {
    hl_box above = menu_panel(host);
    return (hl_box){above.x, above.y + above.h + 6, THUMBS_PANEL.w, page_row_height(host)};
}

static label seed_name(const app *host) {
    return label_of("LEAVE SEED %llu", (unsigned long long)host->choices.seed);
}

static hl_box seed_box(const app *host) {
    hl_box box = bottom_line(host);
    box.w = int_max(MENU_PANEL.w, text_width(host->face, seed_name(host).text, 1) + 16);
    return box;
}

/* Two by two. Play has its row to itself until the Deep joins it. */
static hl_box thumb_row(int id, bool has_deep) {
    int width = THUMBS_PANEL.w - 12;
    int half = (width - COLUMN_GAP) / 2;
    bool is_alone = id == PLAY ? !has_deep : id == ROW_COUNT - 1 && id % 2 == 0;
    return (hl_box){THUMBS_PANEL.x + 6 + id % 2 * (half + COLUMN_GAP),
                    THUMBS_PANEL.y + 6 + id / 2 * THUMB_HEIGHT, is_alone ? width : half,
                    THUMB_HEIGHT};
}

static void lay_out(const screen *self, menu *controls) {
    const app *host = self->app;
    hl_box row = {MENU_PANEL.x + 6, menu_panel(host).y + 6, MENU_PANEL.w - 12, ROW_HEIGHT};
    const bool has_deep = career_offers_deep(&host->data);
    for (int id = 0; id < ROW_COUNT; id++) {
        if (id == DEEP && !has_deep) {
            continue;
        }
        row = host->devices.for_thumbs ? placed(host, thumb_row(id, has_deep)) : row;
        bool continues = id == PLAY && what_play_starts(host).start > 0;
        control *added =
            menu_add(controls, id, CONTROL_ROW, &row, continues ? "CONTINUE" : ROWS[id].name);
        added->value = id == int_max(self->selected, PLAY) ? hint_for_confirm(host)
                       : id == DEEP                        ? hint_for_share(host)
                                                           : added->value;
    }
    if (host->choices.has_seed) {
        row = seed_box(host);
        menu_add(controls, LEAVE_SEED, CONTROL_CELL, &row, seed_name(host).text);
    }
}

/* Whoever has named a seed knows what they want. */
static void play(app *host) {
    mode started = what_play_starts(host);
    bool is_usual =
        started.asks == ASKS_FIRST_WORLD && started.start == 0 && !host->choices.has_seed;
    if (!is_usual || !lessons_begin(host)) {
        screen_switch(host, &SCREEN_PLAY, &started);
    }
}

static void choose(screen *self, int id, int step) {
    (void)step;
    if (id == LEAVE_SEED) {
        self->app->choices.has_seed = false;
        self->app->choices.play = MODES[MODE_VOYAGE];
        screen_switch(self->app, &SCREEN_TITLE, NULL);
    } else if (id == PLAY) {
        play(self->app);
    } else if (id == DEEP) {
        screen_switch(self->app, &SCREEN_PLAY, &MODES[MODE_DEEP]);
    } else if (id > PLAY && ROWS[id].opens) {
        screen_push(self->app, ROWS[id].opens, NULL);
    } else if (id > PLAY) {
        self->app->done = true;
    }
}

static bool take_press(screen *self, const input_event *press) {
    if (hints_is_share(press) && career_offers_deep(&self->app->data)) {
        choose(self, DEEP, 0);
        return true;
    }
    if (press->intent == INTENT_BACK) {
        self->selected = ROWS[ROW_COUNT - 1].opens ? PLAY : ROW_COUNT - 1;
    }
    return press->intent == INTENT_BACK;
}

static void draw_steering(const screen *self, ui_context ui, hl_point at) {
    static const action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    if (self->app->devices.last_device != DEVICE_KEYBOARD) {
        widget_keycap(ui, at, self->app->devices.last_device == DEVICE_PAD ? "STICK" : "MOUSE");
        return;
    }
    canvas inside = canvas_clipped(ui.target, hl_box_grown(placed(self->app, KEYS_PANEL), -2));
    for (int slot = 0; slot < BINDING_SLOTS; slot++, at.x += 5) {
        for (size_t i = 0; i < SDL_arraysize(order); i++) {
            int code = self->app->data.options.controls.codes[DEVICE_KEYBOARD][order[i]][slot];
            if (code != UNBOUND) {
                at.x += widget_keycap((ui_context){&inside, ui.face}, at,
                                      hint_for_scancode(self->app, code).text);
                at.x += 1;
            }
        }
    }
}

static void draw_controls(const screen *self, ui_context ui) {
    game_view view = game_view_of(((const demo *)self->state)->game);
    const struct {
        const char *name;
        label key;
        const char *meaning, *without_key;
    } rows[] = {
        {"FOCUS", hint_for_action(self->app, ACTION_FOCUS), "creep", "move slowly"},
        {view.charge.name ? view.charge.name : "FIRE", hint_for_action(self->app, ACTION_FIRE),
         view.charge.is_cut ? "hold to aim" : "cut rock", ""},
        {"PAUSE", hint_for_pause(self->app), "", ""},
        {"MASKS", hint_for_masks(self->app), "see what hits", "button at top right"},
    };
    hl_box panel = placed(self->app, KEYS_PANEL);
    hl_point at = {panel.x + 10, panel.y + 11};
    int keys_x = at.x + 40;
    theme_panel(ui.target, panel);
    widget_text(ui, at, INK_TEXT, "STEER");
    draw_steering(self, ui, (hl_point){keys_x, at.y});
    for (size_t i = 0; i < SDL_arraysize(rows); i++) {
        at.y += ROW_HEIGHT;
        widget_text(ui, at, INK_TEXT, rows[i].name);
        const char *key = rows[i].key.text;
        int width = *key ? widget_keycap(ui, (hl_point){keys_x, at.y}, key) + 6 : 0;
        widget_text(ui, (hl_point){keys_x + width, at.y}, INK_DIM,
                    *key ? rows[i].meaning : rows[i].without_key);
    }
    widget_rule(ui, (hl_point){at.x, at.y + 17}, KEYS_PANEL.w - 20, INK_BORDER);
    text_draw_wrapped(ui.target, ui.face, (hl_point){at.x, at.y + 25}, KEYS_PANEL.w - 20,
                      (text_style){.color = INK_MINT},
                      view.charge.is_cut
                          ? "Skim to charge. Cut through. Lose only what you touch."
                          : "Skim the rock to earn the blast that cuts your way out.");
}

static void draw_demo(screen *self, canvas *target, bool with_masks) {
    scene_options options = app_scene_options(self->app);
    options.debug = with_masks;
    scene_draw(self->app->scene, target, ((demo *)self->state)->game, &options);
}

/* What Play starts, unless that is the usual thing; and where it goes on, or the score to beat. */
static void draw_standing(const screen *self, ui_context ui) {
    app *host = self->app;
    mode started = self->selected == DEEP ? MODES[MODE_DEEP] : what_play_starts(host);
    run_summary next = mode_next_run(&started, host->choices, &host->pictures);
    const run_summary *best = scores_best(&host->data.tables, &next);
    label title = label_title_of(&host->data, &next);
    bool is_usual = SDL_strcasecmp(title.text, MODES[MODE_VOYAGE].title) == 0;
    label words = best ? label_best(best) : (label){""};
    if (started.start > 0) {
        words = label_upper(
            label_of("Next: %s", career_world(started.start / SECTORS_PER_WORLD)->title).text);
    }
    words =
        is_usual ? words : label_of("%s%s%s", title.text, words.text[0] ? " · " : "", words.text);
    hl_box line = bottom_line(host);
    line.y += host->choices.has_seed ? line.h : 0;
    text_draw(ui.target, ui.face, (hl_point){MIDDLE, box_center(line).y - 4},
              (text_style){INK_GOLD, 1, ALIGN_CENTER, true}, words.text);
}

static void draw_logo(const screen *self, ui_context ui) {
    for (int x = SHADE_FROM; x < FRAME_WIDTH; x += 4) {
        canvas_tint(ui.target, (hl_box){x, 0, 4, FRAME_HEIGHT}, INK_NIGHT,
                    SHADE * int_min(x - SHADE_FROM, SHADE_RAMP) / SHADE_RAMP);
    }
    theme_logo(ui.target, (hl_point){MIDDLE, 70}, app_milliseconds_since(self->app, 0));
    text_style caption = {.color = INK_TEXT, .align = ALIGN_CENTER, .outlined = true};
    text_draw(ui.target, ui.face, (hl_point){MIDDLE, 110}, caption, "WHAT YOU SEE IS WHAT HITS");
}

static void draw(screen *self, ui_context ui) {
    draw_demo(self, ui.target, self->app->debug.shown);
    if (!self->app->debug.shown) {
        draw_logo(self, ui);
    }
    hl_box panel = menu_panel(self->app);
    theme_panel(ui.target, panel);
    if (self->app->choices.has_seed) {
        canvas_fill(ui.target, seed_box(self->app), INK_PANEL);
    }
    screen_draw_menu(self, ui);
    if (self->app->devices.for_thumbs) {
        widget_text_centered(ui, (hl_point){MIDDLE, panel.y + panel.h - 16}, INK_MINT,
                             "Drag anywhere to steer. Swipe a second finger to cut.");
    } else {
        draw_controls(self, ui);
    }
    draw_standing(self, ui);
}

static void draw_backdrop(screen *self, canvas *target) {
    draw_demo(self, target, false);
}

static void advance_backdrop(screen *self, int64_t microseconds) {
    demo_advance(self->state, microseconds);
}

static void rest_backdrop(screen *self) {
    demo_rest(self->state);
}

const screen_kind SCREEN_TITLE = {.state_size = sizeof(demo),
                                  .enter = enter,
                                  .leave = leave,
                                  .uncover = select_latest,
                                  .take_press = take_press,
                                  .lay_out = lay_out,
                                  .choose = choose,
                                  .draw = draw,
                                  .is_page = true,
                                  .backdrop = {draw_backdrop, advance_backdrop, rest_backdrop}};
