#include "app/run_table.h"

void scores_open(app *self) {
    store_refresh_scores(&self->data);
    screen_push(self, &SCREEN_SCORES);
}

static run_mode shown_mode(const app *self) {
    return screen_shown(self)->tab == 0 ? MODE_ENDLESS : MODE_DAILY;
}

static score_table shown_table(const app *self) {
    return scores_table(&self->data.tables, rules_current()->version, shown_mode(self));
}

static void lay_out(const app *self, menu *items) {
    run_table_lay_out(self, items, shown_table(self).count);
    hl_box tabs = {TABLE_PAGE.x + TABLE_PAGE.w - 128, TABLE_PAGE.y + 8, 120, ROW_HEIGHT};
    menu_add(items, TABLE_OWN_ITEM, ITEM_CHOICE, &tabs, "")->value =
        label_upper(run_mode_name(shown_mode(self)));
}

static void choose(app *self, int id, int step) {
    score_table table = shown_table(self);
    if (id == TABLE_OWN_ITEM || id == ITEM_SIDEWAYS) {
        screen_top(self)->tab = !screen_top(self)->tab;
        screen_top(self)->page = 0;
    } else if (id < 0) {
        run_table_choose(self, id, step, table.count);
    } else {
        char name[RUN_FILE_NAME_SIZE];
        run_file_name(&table.runs[id], name);
        run_table_watch(self, name);
    }
}

static void draw(app *self, pen with) {
    score_table table = shown_table(self);
    bool daily = shown_mode(self) == MODE_DAILY;
    screen_draw_page(self, with, TABLE_PAGE, "SCORES");
    screen_draw_menu(self, with);
    run_table_draw_heads(with, daily ? "DAY" : "PLACE",
                         daily ? "No Daily flown yet. Today's is under Modes."
                               : "No scores yet. Fly close: only skimming pays well.",
                         table.count);
    for (int i = screen_top(self)->page * TABLE_ROWS; i < run_table_end(self, table.count); i++) {
        const run_summary *run = &table.runs[i];
        label name = daily ? label_date(date_from_seed(run->setup.seed)) : label_of("%d", i + 1);
        run_table_draw_row(with, i, name.text, run, NULL);
    }
    bool on_row = table.count > 0 && screen_top(self)->selected >= NO_ITEM;
    screen_draw_hints(self, with, on_row ? "watch" : "select", "back");
}

const screen SCREEN_SCORES = {.lay_out = lay_out, .choose = choose, .draw = draw};
