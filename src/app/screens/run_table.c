#include "app/screens/run_table.h"

#include "app/run_labels.h"

const hl_box TABLE_PAGE = {96, 46, 448, 266};

/* From the page's left edge. The figures end at theirs. */
enum { NAME_X = 18, NAME_WIDTH = 150, SCORE_X = 236, TIME_X = 290, SHAVE_X = 344, DATE_X = 430 };
enum { HEADS_TOP = HEADING_HEIGHT + 3, ROWS_TOP = HEADS_TOP + 13 };

static int page_count(int count) {
    return int_max(1, (count + TABLE_ROWS - 1) / TABLE_ROWS);
}

int run_table_first(run_table self) {
    return self.page * TABLE_ROWS;
}

int run_table_end(run_table self) {
    return int_min(self.count, (self.page + 1) * TABLE_ROWS);
}

void run_table_lay_out(run_table self, menu *controls) {
    hl_box row = {TABLE_PAGE.x + 8, TABLE_PAGE.y + ROWS_TOP, TABLE_PAGE.w - 16, ROW_HEIGHT};
    for (int i = run_table_first(self); i < run_table_end(self); i++) {
        menu_add(controls, i, CONTROL_ROW, &row, "");
    }
    row.y = TABLE_PAGE.y + TABLE_PAGE.h - ROW_HEIGHT - 8;
    hl_box turner = {row.x + row.w - 120, row.y - 1, 120, ROW_HEIGHT};
    row.w = 120;
    menu_add(controls, TABLE_BACK, CONTROL_ROW, &row, "BACK");
    if (page_count(self.count) > 1) {
        menu_add(controls, TABLE_TURN_PAGE, CONTROL_CHOICE, &turner, "")->value =
            label_of("PAGE %d OF %d", self.page + 1, page_count(self.count));
    }
}

int run_table_choose(run_table self, app *host, int id, int step) {
    if (id == TABLE_BACK) {
        screen_pop(host);
    }
    return int_wrap(self.page + (step < 0 ? -1 : 1), page_count(self.count));
}

static hl_point cell(int x, int y) {
    return (hl_point){TABLE_PAGE.x + x, TABLE_PAGE.y + y};
}

void run_table_draw_heads(ui_context ui, const char *first, const char *if_empty, int count) {
    if (count == 0) {
        widget_text_centered(ui, cell(TABLE_PAGE.w / 2, 124), INK_DIM, if_empty);
        return;
    }
    widget_text(ui, cell(NAME_X, HEADS_TOP), INK_DIM, first);
    widget_text_right(ui, cell(SCORE_X, HEADS_TOP), INK_DIM, "SCORE");
    widget_text_right(ui, cell(TIME_X, HEADS_TOP), INK_DIM, "TIME");
    widget_text_right(ui, cell(SHAVE_X, HEADS_TOP), INK_DIM, "SHAVE");
    widget_text_right(ui, cell(DATE_X, HEADS_TOP), INK_DIM, "FLOWN");
}

void run_table_draw_row(ui_context ui, int index, const char *name, const run_summary *run,
                        const char *note) {
    int y = ROWS_TOP + index % TABLE_ROWS * ROW_HEIGHT + 5;
    hl_point at = cell(NAME_X, y);
    canvas column = canvas_clipped(ui.target, (hl_box){at.x, at.y - 4, NAME_WIDTH, ROW_HEIGHT});
    widget_text((ui_context){&column, ui.face}, at, INK_TEXT, name);
    if (!run) {
        widget_text_right(ui, cell(DATE_X, y), INK_ALARM, note);
        return;
    }
    label flown = run->played_at > 0 ? label_date(date_from_time(run->played_at)) : label_of("-");
    widget_text_right(ui, cell(SCORE_X, y), INK_GOLD, label_count(run->score).text);
    widget_text_right(ui, cell(TIME_X, y), INK_TEXT, label_time(run->ticks).text);
    widget_text_right(ui, cell(SHAVE_X, y), INK_MINT, label_gap(run->closest_shave).text);
    widget_text_right(ui, cell(DATE_X, y), INK_DIM, flown.text);
}

void run_table_draw_hints(run_table self, const screen *owner, ui_context ui) {
    bool on_row = self.count > 0 && owner->selected >= NO_CONTROL;
    hints_draw(owner->app, ui, on_row ? "watch" : "select", "back");
}

void run_table_watch(app *host, const char *name) {
    data_path path = store_replay_path(&host->data, name);
    screen_push(host, &SCREEN_VIEWER, &(viewing){.path = path.text});
}
