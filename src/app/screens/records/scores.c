#include "app/screens/records/run_table.h"
#include "app/screens/records/score_pages.h"
#include "app/screens/run_labels.h"

typedef struct leafing {
    score_pages all;
    int page, row;
    label title;
} leafing;

static const score_page *shown_page(const screen *self) {
    const leafing *state = self->state;
    return &state->all.pages[state->page];
}

static const score_row *shown_row(const screen *self, int place) {
    return &((const leafing *)self->state)->all.rows[shown_page(self)->first + place];
}

static run_table shown_table(const screen *self) {
    return (run_table){self->app, shown_page(self)->count, ((const leafing *)self->state)->row};
}

static void turn_to(screen *self, int page) {
    leafing *state = self->state;
    state->page = int_wrap(page, state->all.count);
    state->row = 0;
    state->title = label_title_of(&self->app->data, &shown_page(self)->like);
}

/* One on the table of what Play starts. While that is empty, the newest of any: whoever has only
 * flown Classic must not think that the scores are gone. */
static run_summary run_to_open_at(app *host) {
    const scores *tables = &host->data.tables;
    run_summary played = mode_next_run(&host->choices.play, host->choices, &host->pictures);
    if (tables->count == 0 || scores_table(tables, &played).count > 0) {
        return played;
    }
    const run_summary *newest = tables->runs;
    for (int i = 1; i < tables->count; i++) {
        newest = tables->runs[i].played_at > newest->played_at ? &tables->runs[i] : newest;
    }
    return *newest;
}

static bool enter(screen *self, const void *argument) {
    leafing *state = self->state;
    (void)argument;
    store_refresh(&self->app->data);
    run_summary wanted = run_to_open_at(self->app);
    if (!score_pages_read(&state->all, self->app)) {
        return false;
    }
    turn_to(self, score_pages_find(&state->all, &wanted));
    return true;
}

static void leave(screen *self) {
    score_pages_clear(&((leafing *)self->state)->all);
}

static void read_again(screen *self) {
    leafing *state = self->state;
    const run_summary like = shown_page(self)->like;
    const int row = state->row;
    if (!score_pages_read(&state->all, self->app)) {
        screen_pop(self->app);
        return;
    }
    turn_to(self, score_pages_find(&state->all, &like));
    state->row = row < shown_page(self)->count ? row : 0;
}

static void lay_out(const screen *self, menu *controls) {
    const leafing *state = self->state;
    run_table_lay_out(shown_table(self), controls);
    int width = int_clamp(text_width(self->app->face, state->title.text, 1) + 44, 120, 320);
    hl_box tabs = run_table_own_box(self->app, width);
    menu_add(controls, TABLE_OWN_CONTROL, CONTROL_CHOICE, &tabs, "")->value = state->title;
}

static void choose(screen *self, int id, int step) {
    leafing *state = self->state;
    if (id == TABLE_OWN_CONTROL || id == CONTROL_SIDEWAYS) {
        turn_to(self, state->page + (step < 0 ? -1 : 1));
    } else if (id < 0) {
        state->row = run_table_choose(shown_table(self), id, step);
    } else {
        char name[RUN_FILE_NAME_SIZE];
        const run_summary *run = &shown_row(self, id % TABLE_SHARE)->run;
        run_file_name(run, name);
        run_table_open(self->app, id, name, run);
    }
}

static label place_name(const score_row *row) {
    const run_summary *run = &row->run;
    if (run->ranking == RANKING_DAILY) {
        return label_date(date_from_seed(run->id.seed));
    }
    label version = row->version > 0 ? label_of(" · VERSION %d", row->version) : (label){""};
    return label_of("%d%s%s%s", row->place, version.text, run->end == END_WON ? " · WON" : "",
                    run->chosen_seed ? " · CHOSEN SEED" : "");
}

static void draw(screen *self, ui_context ui) {
    const score_page *page = shown_page(self);
    run_table table = shown_table(self);
    page_draw(self, ui, run_table_page(self->app), "SCORES");
    run_table_draw_heads(table, ui, page->like.ranking == RANKING_DAILY ? "DAY" : "PLACE",
                         page->if_empty);
    for (int i = run_table_first(table); i < run_table_end(table); i++) {
        const score_row *row = shown_row(self, i);
        run_table_draw_row(table, ui, i, place_name(row).text, &row->run, NULL);
    }
    run_table_draw_hints(table, self, ui);
}

const screen_kind SCREEN_SCORES = {.state_size = sizeof(leafing),
                                   .enter = enter,
                                   .leave = leave,
                                   .uncover = read_again,
                                   .take_press = run_table_take_press,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .draw = draw,
                                   .is_page = true};
