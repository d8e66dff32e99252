#include "app/screen.h"

enum { RESUME, RESTART, OPTIONS, END_RUN, ITEM_COUNT };
enum { VEIL = 110, CELL_WIDTH = 60 };

static const hl_box PAGE = {236, 112, 168, 116};

/* Under F1 the field is what the player has paused for, so the menu shrinks to a strip. */
static const hl_box STRIP = {164, FIELD_TOP + 4, 314, 25};

static void lay_out(const app *self, menu *items) {
    static const char *const names[ITEM_COUNT] = {"RESUME", "RESTART", "OPTIONS", "END RUN"};
    hl_box row = {PAGE.x + 6, PAGE.y + HEADING_HEIGHT, PAGE.w - 12, ROW_HEIGHT};
    for (int id = 0; id < ITEM_COUNT; id++) {
        if (self->debug) {
            row =
                (hl_box){STRIP.x + 62 + id * (CELL_WIDTH + 2), STRIP.y + 4, CELL_WIDTH, ROW_HEIGHT};
        }
        menu_add(items, id, self->debug ? ITEM_CELL : ITEM_BUTTON, &row, names[id]);
    }
}

static void choose(app *self, int id, int step) {
    (void)step;
    if (id == RESUME) {
        play_resume(self);
    } else if (id == RESTART) {
        play_start(self, self->run.plan.mode);
    } else if (id == OPTIONS) {
        screen_push(self, &SCREEN_OPTIONS);
    } else if (id == END_RUN) {
        play_finish(self);
        screen_switch(self, &SCREEN_RESULTS);
    }
}

static bool take_press(app *self, press pressed) {
    if (pressed.intent == INTENT_BACK || (pressed.action == ACTION_PAUSE && !pressed.repeated)) {
        play_resume(self);
        return true;
    }
    return play_use_tool(self, pressed);
}

static void draw(app *self, pen with) {
    play_draw_field(self, 0);
    if (self->debug) {
        theme_panel(with.target, STRIP);
        widget_text(with, (hl_point){STRIP.x + 12, STRIP.y + 9}, INK_WHITE, "PAUSED");
    } else {
        widget_veil(with, VEIL);
        widget_page(with, PAGE, "PAUSED");
        screen_draw_hints(self, with, "select", "resume");
    }
    screen_draw_menu(self, with);
}

const screen SCREEN_PAUSE = {
    .take_press = take_press, .lay_out = lay_out, .choose = choose, .draw = draw};
