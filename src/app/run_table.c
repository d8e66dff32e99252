#include "app/run_table.h"

const hl_box TABLE_PAGE = {96, 46, 448, 266};

/* From the page's left edge. The figures end at theirs. */
enum { NAME_X = 18, NAME_WIDTH = 150, SCORE_X = 236, TIME_X = 290, SHAVE_X = 344, DATE_X = 430 };
enum { HEADS_TOP = HEADING_HEIGHT + 3, ROWS_TOP = HEADS_TOP + 13 };

static int page_count(int count) {
    return int_max(1, (count + TABLE_ROWS - 1) / TABLE_ROWS);
}

int run_table_end(const app *self, int count) {
    return int_min(count, (screen_shown(self)->page + 1) * TABLE_ROWS);
}

void run_table_lay_out(const app *self, menu *items, int count) {
    int page = screen_shown(self)->page;
    hl_box row = {TABLE_PAGE.x + 8, TABLE_PAGE.y + ROWS_TOP, TABLE_PAGE.w - 16, ROW_HEIGHT};
    for (int i = page * TABLE_ROWS; i < run_table_end(self, count); i++) {
        menu_add(items, i, ITEM_BUTTON, &row, "");
    }
    row.y = TABLE_PAGE.y + TABLE_PAGE.h - ROW_HEIGHT - 8;
    hl_box turner = {row.x + row.w - 120, row.y - 1, 120, ROW_HEIGHT};
    row.w = 120;
    menu_add(items, TABLE_BACK, ITEM_BUTTON, &row, "BACK");
    if (page_count(count) > 1) {
        menu_add(items, TABLE_TURN_PAGE, ITEM_CHOICE, &turner, "")->value =
            label_of("PAGE %d OF %d", page + 1, page_count(count));
    }
}

void run_table_choose(app *self, int id, int step, int count) {
    open_screen *top = screen_top(self);
    if (id == TABLE_BACK) {
        screen_pop(self);
    } else if (page_count(count) > 1) {
        top->page = (top->page + (step < 0 ? -1 : 1) + page_count(count)) % page_count(count);
    }
}

static hl_point cell(int x, int y) {
    return (hl_point){TABLE_PAGE.x + x, TABLE_PAGE.y + y};
}

void run_table_draw_heads(pen with, const char *first, const char *if_empty, int count) {
    if (count == 0) {
        widget_text_centered(with, cell(TABLE_PAGE.w / 2, 124), INK_DIM, if_empty);
        return;
    }
    widget_text(with, cell(NAME_X, HEADS_TOP), INK_DIM, first);
    widget_text_right(with, cell(SCORE_X, HEADS_TOP), INK_DIM, "SCORE");
    widget_text_right(with, cell(TIME_X, HEADS_TOP), INK_DIM, "TIME");
    widget_text_right(with, cell(SHAVE_X, HEADS_TOP), INK_DIM, "SHAVE");
    widget_text_right(with, cell(DATE_X, HEADS_TOP), INK_DIM, "FLOWN");
}

void run_table_draw_row(pen with, int index, const char *name, const run_summary *run,
                        const char *note) {
    int y = ROWS_TOP + index % TABLE_ROWS * ROW_HEIGHT + 5;
    hl_point at = cell(NAME_X, y);
    canvas column = canvas_clipped(with.target, (hl_box){at.x, at.y - 4, NAME_WIDTH, ROW_HEIGHT});
    widget_text((pen){&column, with.face}, at, INK_TEXT, name);
    if (!run) {
        widget_text_right(with, cell(DATE_X, y), INK_ALARM, note);
        return;
    }
    label flown = run->played_at > 0 ? label_date(date_from_time(run->played_at)) : label_of("-");
    widget_text_right(with, cell(SCORE_X, y), INK_GOLD, label_count(run->score).text);
    widget_text_right(with, cell(TIME_X, y), INK_TEXT, label_time(run->ticks).text);
    widget_text_right(with, cell(SHAVE_X, y), INK_MINT, label_gap(run->closest_shave).text);
    widget_text_right(with, cell(DATE_X, y), INK_DIM, flown.text);
}

void run_table_watch(app *self, const char *name) {
    char path[PATH_SIZE];
    store_replay_path(&self->data, name, path);
    if (!viewer_open_file(self, path)) {
        screen_report(self, SDL_GetError());
    }
}
