#include "app/screen.h"

enum { PLAY, MODES, LAB, SCORES, REPLAYS, OPTIONS, QUIT };

/* Everything keeps to the right, since the autopilot flies on the left. */
enum { MIDDLE = 464, SHADE_FROM = 220, SHADE_RAMP = 130, SHADE = 150 };
static const hl_box MENU_PANEL = {MIDDLE - 156, 156, 126, 138};
static const hl_box KEYS_PANEL = {MIDDLE - 24, 156, 180, 138};

void title_open(app *self) {
    screen_switch(self, &SCREEN_TITLE);
    /* Not the very field that --seed is about to deal. */
    demo_start(&self->attract, screen_next_seed(self) + 1);
}

static void lay_out(const app *self, menu *items) {
    hl_box row = {MENU_PANEL.x + 6, MENU_PANEL.y + 6, MENU_PANEL.w - 12, ROW_HEIGHT};
    menu_add(items, PLAY, ITEM_BUTTON, &row, "PLAY");
    menu_add(items, MODES, ITEM_BUTTON, &row, "MODES");
    menu_add(items, LAB, ITEM_BUTTON, &row, "LAB");
    menu_add(items, SCORES, ITEM_BUTTON, &row, "SCORES");
    menu_add(items, REPLAYS, ITEM_BUTTON, &row, "REPLAYS");
    menu_add(items, OPTIONS, ITEM_BUTTON, &row, "OPTIONS");
#ifndef __EMSCRIPTEN__
    menu_add(items, QUIT, ITEM_BUTTON, &row, "QUIT");
#endif
    int selected = menu_find(items, screen_shown(self)->selected)->id;
    items->items[selected].value = screen_fixed_label(self, "ENTER", SDL_CONTROLLER_BUTTON_A);
}

static void choose(app *self, int id, int step) {
    (void)step;
    if (id == PLAY) {
        play_start(self, MODE_ENDLESS);
    } else if (id == MODES) {
        screen_push(self, &SCREEN_MODES);
    } else if (id == LAB && !playground_open(self, NULL, NULL)) {
        screen_report(self, SDL_GetError());
    } else if (id == SCORES) {
        scores_open(self);
    } else if (id == REPLAYS) {
        replays_open(self);
    } else if (id == OPTIONS) {
        screen_push(self, &SCREEN_OPTIONS);
    } else if (id == QUIT) {
        self->done = true;
    }
}

static bool take_press(app *self, press pressed) {
    if (pressed.intent == INTENT_BACK) {
        screen_top(self)->selected = QUIT;
    }
    return pressed.intent == INTENT_BACK;
}

static void draw_steering(const app *self, pen with, hl_point at) {
    static const action order[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    if (self->devices.last_device == DEVICE_PAD) {
        widget_keycap(with, at, "STICK");
        return;
    }
    canvas inside = canvas_clipped(with.target, hl_box_grown(KEYS_PANEL, -2));
    for (int slot = 0; slot < BINDING_SLOTS; slot++, at.x += 5) {
        for (size_t i = 0; i < SDL_arraysize(order); i++) {
            int code = self->data.options.controls.codes[DEVICE_KEYBOARD][order[i]][slot];
            if (code != UNBOUND) {
                at.x +=
                    widget_keycap((pen){&inside, with.face}, at, label_key(with.face, code).text);
                at.x += 1;
            }
        }
    }
}

static void draw_controls(const app *self, pen with) {
    const struct {
        const char *name;
        label key;
        const char *meaning;
    } rows[] = {
        {"FOCUS", screen_action_label(self, ACTION_FOCUS), "creep"},
        {"PULSE", screen_action_label(self, ACTION_PULSE), "cut rock"},
        {"PAUSE", screen_fixed_label(self, "ESC", SDL_CONTROLLER_BUTTON_START), ""},
        {"MASKS", screen_fixed_label(self, "F1", SDL_CONTROLLER_BUTTON_BACK), "see what hits"},
    };
    hl_point at = {KEYS_PANEL.x + 10, KEYS_PANEL.y + 11};
    int keys_x = at.x + 40;
    theme_panel(with.target, KEYS_PANEL);
    widget_text(with, at, INK_TEXT, "STEER");
    draw_steering(self, with, (hl_point){keys_x, at.y});
    for (size_t i = 0; i < SDL_arraysize(rows); i++) {
        at.y += ROW_HEIGHT;
        widget_text(with, at, INK_TEXT, rows[i].name);
        int width = widget_keycap(with, (hl_point){keys_x, at.y}, rows[i].key.text);
        widget_text(with, (hl_point){keys_x + width + 6, at.y}, INK_DIM, rows[i].meaning);
    }
    widget_rule(with, (hl_point){at.x, at.y + 17}, KEYS_PANEL.w - 20, INK_BORDER);
    text_draw_wrapped(with.target, with.face, (hl_point){at.x, at.y + 25}, KEYS_PANEL.w - 20,
                      (text_style){.color = INK_MINT},
                      "Skim the rock to earn the blast that cuts your way out.");
}

static void draw(app *self, pen with) {
    scene_view view = screen_view(self);
    view.debug = self->debug;
    scene_draw(self->stage, with.target, self->game, &view);
    for (int x = SHADE_FROM; x < FRAME_WIDTH && !self->debug; x += 4) {
        canvas_tint(with.target, (hl_box){x, 0, 4, FRAME_HEIGHT}, INK_NIGHT,
                    SHADE * int_min(x - SHADE_FROM, SHADE_RAMP) / SHADE_RAMP);
    }
    theme_logo(with.target, (hl_point){MIDDLE, 82}, screen_milliseconds_since(self, 0));
    text_style caption = {.color = INK_TEXT, .align = ALIGN_CENTER, .outlined = true};
    text_draw(with.target, with.face, (hl_point){MIDDLE, 124}, caption,
              "WHAT YOU SEE IS WHAT HITS");
    theme_panel(with.target, MENU_PANEL);
    screen_draw_menu(self, with);
    draw_controls(self, with);
    score_table table = scores_table(&self->data.tables, rules_current()->version, MODE_ENDLESS);
    if (table.count > 0) {
        caption.color = INK_GOLD;
        text_print(with.target, with.face, (hl_point){MIDDLE, 306}, caption, "BEST  %s",
                   label_count(table.runs[0].score).text);
    }
}

const screen SCREEN_TITLE = {
    .take_press = take_press, .lay_out = lay_out, .choose = choose, .draw = draw};
