#include "app/screen.h"

#include <time.h>

enum { SECTOR = MODE_COUNT, SPEED, BACK };
enum { CARD_HEIGHT = 46, SLOWEST = 50, SPEED_STEP = 10 };

static const hl_box PAGE = {140, 46, 360, 250};

run_summary daily_of_today(void) {
    return (run_summary){
        .mode = MODE_DAILY,
        .rules_version = rules_current()->version,
        .setup.seed = date_seed(date_from_time((int64_t)time(NULL))),
    };
}

static hl_box card_box(run_mode mode) {
    return (hl_box){PAGE.x + 8, PAGE.y + HEADING_HEIGHT + (int)mode * CARD_HEIGHT, PAGE.w - 16,
                    CARD_HEIGHT};
}

static void lay_out(const app *self, menu *items) {
    hl_box row = card_box(MODE_ENDLESS);
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        menu_add(items, mode, ITEM_BUTTON, &row, "");
    }
    row = (hl_box){row.x + 16, row.y, row.w - 16, ROW_HEIGHT};
    menu_add(items, SECTOR, ITEM_CHOICE, &row, "FROM SECTOR")->value =
        label_of("%d OF %d", self->practice_sector + 1, self->data.tables.sector_reached + 1);
    menu_add(items, SPEED, ITEM_CHOICE, &row, "SPEED")->value =
        label_of("%d%%", self->practice_speed);
    row = (hl_box){PAGE.x + 8, row.y + 14, PAGE.w - 16, ROW_HEIGHT};
    menu_add(items, BACK, ITEM_BUTTON, &row, "BACK");
}

static int cycled(int index, int step, int count) {
    return (index + step + count) % count;
}

static void choose(app *self, int id, int step) {
    if (id == BACK) {
        screen_pop(self);
    } else if (id == SECTOR && step != 0) {
        self->practice_sector =
            cycled(self->practice_sector, step, self->data.tables.sector_reached + 1);
    } else if (id == SPEED && step != 0) {
        self->practice_speed =
            int_clamp(self->practice_speed + step * SPEED_STEP, SLOWEST, FULL_SPEED);
    } else if (id != ITEM_SIDEWAYS) {
        play_start(self, (run_mode)int_min(id, MODE_PRACTICE));
    }
}

static void draw_card(const app *self, pen with, run_mode mode, const char *about) {
    hl_box box = card_box(mode);
    run_summary wanted = daily_of_today();
    wanted.mode = mode;
    const run_summary *best = scores_best(&self->data.tables, &wanted);
    bool selected = int_max(screen_shown(self)->selected, 0) == (int)mode;
    text_style name = {.color = selected ? INK_MINT : INK_TEXT, .scale = 2};
    int width = text_draw(with.target, with.face, (hl_point){box.x + 10, box.y + 8}, name,
                          label_upper(run_mode_name(mode)).text);
    if (mode == MODE_DAILY) {
        widget_text(with, (hl_point){box.x + 20 + width, box.y + 15}, INK_SKY,
                    label_date(date_from_seed(wanted.setup.seed)).text);
    }
    widget_text(with, (hl_point){box.x + 10, box.y + 29}, INK_DIM, about);
    if (best) {
        widget_text_right(with, (hl_point){box.x + box.w - 10, box.y + 15}, INK_GOLD,
                          label_of("BEST  %s", label_count(best->score).text).text);
    }
}

static void draw(app *self, pen with) {
    screen_draw_page(self, with, PAGE, "MODES");
    screen_draw_menu(self, with);
    draw_card(self, with, MODE_ENDLESS, "A new field every run. One hit ends it.");
    draw_card(self, with, MODE_DAILY, "One field for everyone today. Your best run flies along.");
    draw_card(self, with, MODE_PRACTICE,
              "Any sector that you have reached, at your pace. No scores.");
    screen_draw_hints(self, with, screen_top(self)->selected == BACK ? "select" : "fly", "back");
}

const screen SCREEN_MODES = {.lay_out = lay_out, .choose = choose, .draw = draw};
