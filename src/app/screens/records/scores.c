#include "app/screens/records/run_table.h"
#include "app/screens/run_labels.h"

typedef struct shown_place {
    int tab, row;
} shown_place;

/* One table. `like` is a run that would stand on it. */
typedef struct tab {
    run_summary like;
    const char *if_empty;
} tab;

static bool is_table_of_a_mode(app *host, const run_summary *run) {
    for (int i = 0; i < MODE_COUNT; i++) {
        run_summary next = mode_next_run(&MODES[i], host->choices, &host->pictures);
        if (scores_share_table(&next, run)) {
            return true;
        }
    }
    return false;
}

/* First the modes' tables, even if empty, and then every other that holds a run. Returns how many
 * there are. */
static int find_tab(app *host, int index, tab *found) {
    const scores *tables = &host->data.tables;
    int count = 0;
    for (int i = 0; i < MODE_COUNT; i++) {
        if (MODES[i].ranking != RANKING_NONE && count++ == index) {
            *found = (tab){mode_next_run(&MODES[i], host->choices, &host->pictures),
                           MODES[i].if_no_scores};
        }
    }
    for (int i = 0; i < tables->count; i += scores_table(tables, &tables->runs[i]).count) {
        if (!is_table_of_a_mode(host, &tables->runs[i]) && count++ == index) {
            *found = (tab){tables->runs[i], ""};
        }
    }
    return count;
}

typedef struct sheet {
    tab heading;
    int tab_count;
    const run_summary *runs;
    run_table rows;
} sheet;

static sheet shown_sheet(const screen *self) {
    const shown_place *place = self->state;
    sheet shown = {.heading.if_empty = ""};
    shown.tab_count = find_tab(self->app, place->tab, &shown.heading);
    score_table table = scores_table(&self->app->data.tables, &shown.heading.like);
    shown.runs = table.runs;
    shown.rows = (run_table){self->app, table.count, place->row};
    return shown;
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
    app *host = self->app;
    (void)argument;
    store_refresh(&host->data);
    run_summary wanted = run_to_open_at(host);
    tab each;
    for (int i = 0; i < find_tab(host, i, &each); i++) {
        if (scores_share_table(&each.like, &wanted)) {
            ((shown_place *)self->state)->tab = i;
        }
    }
    return true;
}

static void lay_out(const screen *self, menu *controls) {
    sheet shown = shown_sheet(self);
    run_table_lay_out(shown.rows, controls);
    label title = mode_title_of_run(&shown.heading.like);
    int width = int_clamp(text_width(self->app->face, title.text, 1) + 44, 120, 320);
    hl_box tabs = run_table_own_box(self->app, width);
    menu_add(controls, TABLE_OWN_CONTROL, CONTROL_CHOICE, &tabs, "")->value = title;
}

static void choose(screen *self, int id, int step) {
    shown_place *place = self->state;
    sheet shown = shown_sheet(self);
    if (id == TABLE_OWN_CONTROL || id == CONTROL_SIDEWAYS) {
        *place = (shown_place){.tab = int_wrap(place->tab + (step < 0 ? -1 : 1), shown.tab_count)};
    } else if (id < 0) {
        place->row = run_table_choose(shown.rows, id, step);
    } else {
        char name[RUN_FILE_NAME_SIZE];
        const run_summary *run = &shown.runs[id % TABLE_SHARE];
        run_file_name(run, name);
        run_table_open(self->app, id, name, run);
    }
}

static label place_name(int place, const run_summary *run) {
    return label_of("%d%s%s", place, run->end == END_WON ? " · WON" : "",
                    run->chosen_seed ? " · CHOSEN SEED" : "");
}

static void draw(screen *self, ui_context ui) {
    sheet shown = shown_sheet(self);
    bool daily = shown.heading.like.ranking == RANKING_DAILY;
    page_draw(self, ui, run_table_page(self->app), "SCORES");
    run_table_draw_heads(shown.rows, ui, daily ? "DAY" : "PLACE", shown.heading.if_empty);
    for (int i = run_table_first(shown.rows); i < run_table_end(shown.rows); i++) {
        const run_summary *run = &shown.runs[i];
        label name = daily ? label_date(date_from_seed(run->id.seed)) : place_name(i + 1, run);
        run_table_draw_row(shown.rows, ui, i, name.text, run, NULL);
    }
    run_table_draw_hints(shown.rows, self, ui);
}

const screen_kind SCREEN_SCORES = {.state_size = sizeof(shown_place),
                                   .enter = enter,
                                   .take_press = run_table_take_press,
                                   .lay_out = lay_out,
                                   .choose = choose,
                                   .draw = draw,
                                   .is_page = true};
