#include "app/screens/records/run_table.h"

#include "app/screens/run_labels.h"

/* From the page's left edge. The figures end at theirs. */
enum { NAME_X = 18, NAME_WIDTH = 150, SCORE_X = 236, TIME_X = 290, SHAVE_X = 344, DATE_X = 430 };
enum { PAGE_WIDTH = 500, SHARE_WIDTH = 48, FOOT_WIDTH = 120 };
enum { HEADS_TOP = HEADING_HEIGHT + 5, ROWS_TOP = HEADS_TOP + 13 };

static int rows_on_page(const app *host) {
    return host->devices.for_thumbs ? 6 : TABLE_MOST_ROWS;
}

static int page_count(run_table self) {
    return int_max(1, (self.count + rows_on_page(self.host) - 1) / rows_on_page(self.host));
}

static int page_shown(run_table self) {
    return self.shown / rows_on_page(self.host);
}

hl_box run_table_page(const app *host) {
    return page_centered(PAGE_WIDTH, ROWS_TOP - HEADING_HEIGHT + 6 +
                                         (rows_on_page(host) + 1) * page_row_height(host));
}

int run_table_first(run_table self) {
    return page_shown(self) * rows_on_page(self.host);
}

int run_table_end(run_table self) {
    return int_min(self.count, run_table_first(self) + rows_on_page(self.host));
}

static hl_box row_box(const app *host, int place) {
    hl_box row = page_first_row(host, run_table_page(host));
    return hl_box_moved(row, (hl_point){0, ROWS_TOP - HEADING_HEIGHT + place * row.h});
}

void run_table_lay_out(run_table self, menu *controls) {
    for (int i = run_table_first(self); i < run_table_end(self); i++) {
        hl_box row = row_box(self.host, i - run_table_first(self));
        hl_box cell = {row.x + row.w - SHARE_WIDTH, row.y, SHARE_WIDTH, row.h};
        row.w -= SHARE_WIDTH + COLUMN_GAP;
        menu_add(controls, i, CONTROL_ROW, &row, "");
        control *share = menu_add(controls, TABLE_SHARE + i, CONTROL_CELL, &cell, "SHARE");
        share->is_shortcut = true;
    }
    hl_box foot = hl_box_moved(row_box(self.host, rows_on_page(self.host)), (hl_point){0, 6});
    hl_box turner = {foot.x + foot.w - FOOT_WIDTH, foot.y - 1, FOOT_WIDTH, foot.h};
    foot.w = FOOT_WIDTH;
    menu_add(controls, TABLE_BACK, CONTROL_ROW, &foot, "BACK");
    if (page_count(self) > 1) {
        menu_add(controls, TABLE_TURN_PAGE, CONTROL_CHOICE, &turner, "")->value =
            label_of("PAGE %d OF %d", page_shown(self) + 1, page_count(self));
    }
}

hl_box run_table_own_box(const app *host, int width) {
    hl_box page = run_table_page(host);
    int height = page_row_height(host);
    return (hl_box){page.x + page.w - PAGE_MARGIN - width,
                    page.y + (HEADING_HEIGHT - height) / 2 + (height > ROW_HEIGHT ? 1 : -1), width,
                    height};
}

int run_table_choose(run_table self, int id, int step) {
    if (id == TABLE_BACK) {
        screen_pop(self.host);
        return 0;
    }
    return int_wrap(page_shown(self) + (step < 0 ? -1 : 1), page_count(self)) *
           rows_on_page(self.host);
}

/* -1 if what is selected is no row. */
static int selected_row(const screen *owner) {
    menu controls;
    screen_lay_out(owner, &controls);
    int id = menu_find(&controls, owner->selected)->id;
    return id >= 0 ? id % TABLE_SHARE : -1;
}

bool run_table_take_press(screen *owner, const input_event *press) {
    bool shares = hints_is_share(press) && selected_row(owner) >= 0;
    if (shares) {
        owner->kind->choose(owner, TABLE_SHARE + selected_row(owner), 0);
    }
    return shares;
}

static hl_point cell(run_table self, int x, int y) {
    hl_box page = run_table_page(self.host);
    return (hl_point){page.x + x, page.y + y};
}

void run_table_draw_heads(run_table self, ui_context ui, const char *first, const char *if_empty) {
    if (self.count == 0) {
        widget_text_centered(ui, cell(self, PAGE_WIDTH / 2, 124), INK_DIM, if_empty);
        return;
    }
    widget_text(ui, cell(self, NAME_X, HEADS_TOP), INK_DIM, first);
    widget_text_right(ui, cell(self, SCORE_X, HEADS_TOP), INK_DIM, "SCORE");
    widget_text_right(ui, cell(self, TIME_X, HEADS_TOP), INK_DIM, "TIME");
    widget_text_right(ui, cell(self, SHAVE_X, HEADS_TOP), INK_DIM, "SHAVE");
    widget_text_right(ui, cell(self, DATE_X, HEADS_TOP), INK_DIM, "FLOWN");
}

void run_table_draw_row(run_table self, ui_context ui, int index, const char *name,
                        const run_summary *run, const char *note) {
    int height = page_row_height(self.host);
    int y =
        ROWS_TOP + (index - run_table_first(self)) * height + (height - TEXT_CAPITAL_HEIGHT) / 2;
    widget_text(ui, cell(self, NAME_X, y), INK_TEXT, label_fitted(ui.face, name, NAME_WIDTH).text);
    if (!run) {
        widget_text_right(ui, cell(self, DATE_X, y), INK_ALARM, note);
        return;
    }
    widget_text_right(ui, cell(self, SCORE_X, y), INK_GOLD, label_score(&run->id, run->score).text);
    widget_text_right(ui, cell(self, TIME_X, y), INK_TEXT, label_time(run->ticks).text);
    widget_text_right(ui, cell(self, SHAVE_X, y), INK_MINT, label_gap(run->closest_shave).text);
    widget_text_right(ui, cell(self, DATE_X, y), INK_DIM, label_day_of(run->played_at).text);
}

void run_table_draw_hints(run_table self, const screen *owner, ui_context ui) {
    if (selected_row(owner) < 0 || input_pointer_leads(&self.host->devices)) {
        hints_draw(self.host, ui, selected_row(owner) >= 0 ? "watch" : "select", "back");
        return;
    }
    hint hints[] = {{hint_for_confirm(self.host), "watch"},
                    {hint_for_share(self.host), "share"},
                    {hint_for_back(self.host), "back"}};
    widget_hints(ui, hints, SDL_arraysize(hints));
}

void run_table_open(app *host, int id, const char *name, const run_summary *run) {
    data_path path = store_replay_path(&host->data, name);
    if (id >= TABLE_SHARE && run) {
        screen_push(host, &SCREEN_SHARE, &(shared_run){.run = run, .path = path.text});
    } else {
        screen_push(host, &SCREEN_VIEWER, &(viewing){.path = path.text, .name = name});
    }
}
